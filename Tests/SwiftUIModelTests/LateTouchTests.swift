import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import SwiftUI
@testable import UIKit

/// What a finger meant holds, whenever the app hears of it and whatever has changed meanwhile.
@MainActor struct LateTouchTests {
    private func song(_ toolkit: Toolkit, _ habits: Habits, _ log: Log<String>) -> Phone {
        guard toolkit == .uikit else {
            return Phone.showing(habits) { Button("Song") { log.add("play") }.fluidHold { log.add("\($0)") } }
        }
        let phone = Phone.fresh(habits)
        let button = phone.add(UIButton(primaryAction: UIAction { _ in log.add("play") }), at: box(100, 400, 200, 44))
        button.setTitle("Song", for: .normal)
        FluidHoldBehavior(on: button) { log.add("\($0)") }
        return phone
    }

    @Test("A hold doesn't press the button that it is on", arguments: Toolkit.allCases, Habits.all)
    func hold(toolkit: Toolkit, habits: Habits) throws {
        let log = Log<String>()
        let phone = song(toolkit, habits, log)
        phone.settle()
        phone.play(phone.finger(on: try phone.view(saying: "Song")).wait(0.4).lift())
        phone.settle()
        #expect(log.entries == ["true", "false"])
    }

    @Test("A stall makes no hold of a tap", arguments: Toolkit.allCases, [0.0, 0.03])
    func stalledTap(toolkit: Toolkit, start: Seconds) throws {
        let log = Log<String>()
        let phone = song(toolkit, Habits(), log)
        phone.settle()
        phone.send(phone.finger(on: try phone.view(saying: "Song")).wait(0.08).lift().touches)
        phone.run(for: start)
        phone.stall(for: 0.4)
        phone.settle()
        #expect(log.entries == ["play"])
    }

    @Test("A tap in a stall runs no action that a swipe in that stall has uncovered", arguments: [true, false])
    func unseenAction(stalls: Bool) {
        let (phone, deletes, row) = (Phone.fresh(), Tally(), FluidSwipeActionsView(UIView()))
        row.trailingActions = [.init("Delete") { deletes.add() }]
        phone.add(row, at: box(0, 100, 390, 60))
        phone.settle()
        phone.send(
            phone.finger(x: 350, y: 130).move(x: -120, over: 0.15).lift().touches
                + phone.finger(x: 350, y: 130, after: 0.5).tap().touches)
        if stalls { phone.stall(for: 0.7) }
        phone.run(for: 1.5)
        #expect(deletes.count == (stalls ? 0 : 1))
    }

    @Test("The item that lifts is the one that the finger landed on") func insertionUnderHold() {
        let (phone, lifted) = (Phone.fresh(), Log<AnyHashable?>())
        let list = phone.add(FluidReorderView(Note.list(0..<4)) { _ in UIView() })
        list.onEvent = { if $0.kind == .lifted { lifted.add($0.itemID) } }
        phone.settle()
        phone.send(phone.finger(on: list.view(for: 1)!).wait(0.8).lift().touches)
        phone.run(for: 0.1)
        list.items.insert(Note(id: 50), at: 1)
        phone.run(for: 1)
        #expect(lifted.entries == [1])
    }

    @Test("A tap on a photo that is all but home leaves it open and in sight, or closed")
    func tapOnClosingPhoto() {
        for milliseconds in stride(from: 160.0, through: 600, by: 17) {
            let (phone, picture) = (Phone.fresh(), UIView())
            let thumbnail = phone.add(UIView(), at: box(20, 100, 80, 80))
            let album = FluidAlbumView(
                Note.list([0]), aspectRatio: { _ in 0.75 }, thumbnail: { _ in thumbnail }, picture: { _ in picture })
            album.open(0, over: phone.screen)
            phone.settle()
            phone.play(phone.finger(x: 195, y: 300).move(y: 150, over: 0.1).lift())
            phone.play(phone.finger(x: 60, y: 140, after: milliseconds / 1000).wait(0.1).lift())
            phone.settle()
            let isOpen = album.selection != nil
            #expect((picture.window != nil) == isOpen && (thumbnail.alpha == 0) == isOpen, "\(milliseconds)")
        }
    }

    @Test("A slide that is disabled on its way confirms nothing") func disabledSlide() {
        let (phone, places) = (Phone.fresh(), Log<String>())
        let knob = phone.add(UIView(), at: box(0, 0, 60, 60), to: phone.add(UIView(), at: box(0, 400, 390, 60)))
        FluidStopsBehavior(on: knob, stops: ["Waiting", "Paid"], needsFullDrag: true).onPlaceChange = { places.add($0) }
        phone.settle()
        phone.send(phone.finger(on: knob).move(x: 340, over: 0.5).lift().touches)
        phone.run(for: 0.3)
        knob.isUserInteractionEnabled = false
        phone.run(for: 1.5)
        #expect(places.entries == [] && knob.frameOnScreen.minX == 0)
    }

    @Test(
        "A leaving toast is caught beyond the safe area, and its button is as high as a finger",
        arguments: Toolkit.allCases)
    func leavingToast(toolkit: Toolkit) throws {
        let (log, item) = (Log<String>(), Stored<ToastMessage?>(nil))
        let message = ToastMessage("Gone", action: "Undo") {
            log.add("undo")
        } otherwise: {
            log.add("erase")
        }
        let phone =
            toolkit == .uikit ? Phone.fresh() : Phone.showing { Observing { Color.white.fluidToast(item.binding) } }
        if toolkit == .uikit { phone.add(FluidToastView()).item = message } else { item.value = message }
        phone.run(for: 0.8)
        phone.play(phone.finger(on: try phone.view(saying: "Gone")).move(y: -32, over: 0.1).lift())
        phone.run(for: 0.02)
        let leaving = try phone.frame(of: "Gone")
        try #require(leaving.midY < 47)
        phone.play(phone.finger(x: leaving.midX, y: leaving.midY).move(y: 70, over: 0.2).drop())
        phone.run(for: 0.7)
        let button = try phone.frame(of: "Undo")
        phone.tap(x: button.midX, y: button.midY + 19)
        #expect(log.entries == ["undo"])
    }

    @Test("A second pull on a sheet that has frozen closes nothing behind it", arguments: [true, false])
    func secondPull(stalls: Bool) {
        let (phone, screen) = (Phone.fresh(), UIViewController())
        phone.root?.present(screen, zoomingFrom: { nil })
        phone.settle()
        screen.present(FluidSheetController(UIViewController(), detents: [.medium]), animated: true)
        phone.settle()
        phone.send(
            [0, 0.7].flatMap { phone.finger(x: 100, y: 500, after: $0).move(y: 250, over: 0.12).lift().touches })
        if stalls { phone.stall(for: 1) }
        phone.run(for: 3)
        #expect(screen.presentedViewController == nil && (screen.presentingViewController != nil) == stalls)
    }

    @Test("A force button keeps its tap from a drawer, and its hold through a stall", arguments: [0.05, 0.6])
    func forceButton(duration: Seconds) throws {
        let (isOn, state) = (Stored(false), Stored(OpenState.closed))
        let phone = Phone.showing {
            Observing {
                FluidDrawer(state: state.binding) {
                    VStack {
                        FluidForceButton(isOn: isOn.binding) { Text("Mute").frame(width: 40, height: 40) }
                        Spacer()
                    }
                }
            }
        }
        phone.settle()
        phone.send(phone.finger(on: try phone.view(saying: "Mute")).wait(duration).lift().touches)
        phone.stall(for: 0.7)
        phone.run(for: 2)
        #expect(isOn.value == (duration > 0.4) && state.value == .closed)
    }

    @Test("An app whose value a finger has overruled hears the slider's") func overruledSlider() {
        let phone = Phone.fresh()
        let slider = phone.add(FluidSliderView(value: 0.5), at: box(100, 300, 60, 200))
        var volume = 0.5
        slider.onPlaceChange = { volume = $0 }
        phone.settle()
        phone.send(phone.finger(on: slider).move(y: -70, over: 0.3).wait(0.3).lift().touches)
        phone.run(for: 0.45)
        (volume, slider.value) = (0.1, 0.1)
        phone.run(for: 1)
        #expect(volume == slider.value && volume > 0.7)
    }

    @Test("A cancelled slider goes to a value that the app set while the finger moved", arguments: Toolkit.allCases)
    func cancelledSlider(toolkit: Toolkit) {
        let (value, slider) = (Stored(0.5), FluidSliderView(value: 0.5))
        let phone =
            toolkit == .uikit
            ? Phone.fresh()
            : Phone.showing { Observing { FluidSlider(value: value.binding).frame(width: 90, height: 200) } }
        if toolkit == .uikit { phone.add(slider, at: box(150, 322, 90, 200)).onPlaceChange = { value.value = $0 } }
        phone.settle()
        phone.send(phone.finger(x: 195, y: 430).move(y: -80, over: 0.5).cancel().touches)
        phone.run(for: 0.3)
        (value.value, slider.value) = (0.2, 0.2)
        phone.run(for: 0.15)
        #expect(value.value > 0.7)
        phone.run(for: 2)
        #expect(value.value == 0.2)
    }

    @Test("A player that is removed is closed, also under a finger", arguments: [0.3, 2])
    func removedPlayer(wait: Seconds) {
        let (phone, player) = (Phone.fresh(), FluidPlayerView(mini: UIView(), full: UIView()))
        var told = OpenState.closed
        phone.add(player).onPlaceChange = { told = $0 }
        phone.settle()
        phone.send(phone.finger(x: 195, y: 780).move(y: -500, over: 0.6).lift().touches)
        phone.run(for: wait)
        #expect(player.motion.progress > 0.2)
        player.removeFromSuperview()
        phone.run(for: 2)
        phone.add(player)
        phone.settle()
        #expect(player.state == .closed && told == .closed && player.motion.progress == 0)
    }

    @Test("A swipe that a stall has made blind is no tap") func blindSwipe() {
        let log = Log<String>()
        let phone = Phone.showing {
            VStack {
                ForEach(0..<2, id: \.self) { row in
                    Button {
                        log.add("tap")
                    } label: {
                        Text("Row \(row)").frame(width: 390, height: 100)
                    }.fluidSwipeActions(trailing: [.init("Done") { log.add("done \(row)") }])
                }
            }
        }
        phone.settle()
        phone.send(
            [(370.0, 0.0), (480, 0.4)].flatMap {
                phone.finger(x: 370, y: $0, after: $1).move(x: -300, over: 0.15).lift().touches
            })
        phone.stall(for: 0.7)
        phone.run(for: 2)
        #expect(log.entries == ["done 0"])
    }

    @Test("A toast that a stall keeps from coming in still gets its time") func stalledToast() {
        let item = Stored<ToastMessage?>(nil)
        let phone = Phone.showing { Observing { Color.white.fluidToast(item.binding) } }
        phone.settle()
        item.value = ToastMessage("Gone")
        phone.run(for: 0.04)
        phone.stall(for: 10)
        phone.run(for: 2)
        #expect(item.value != nil && phone.texts.contains("Gone"))
        phone.run(for: 4)
        #expect(item.value == nil)
    }

    @Test("A sheet refuses from the update that says so", arguments: Habits.all) func lateRefusal(habits: Habits) {
        let (isShown, refuses) = (Stored(true), Stored(false))
        let phone = Phone.showing(habits) {
            Observing {
                Color.white.fluidSheet(
                    isPresented: isShown.binding, detents: [.medium],
                    options: SheetOptions(refusesDismissal: refuses.value)
                ) { Text("Form") }
            }
        }
        phone.settle()
        refuses.value = true
        phone.commit()
        phone.send(phone.finger(x: 100, y: 500, after: 0.2).move(y: 150, over: 0.1).lift().touches)
        phone.stall(for: 0.4)
        phone.run(for: 2)
        #expect(isShown.value && phone.texts.contains("Form"))
    }

    @Test("A swipe on an open menu closes it, and not a row behind it", arguments: Habits.all) func throughMenu(
        habits: Habits
    ) {
        let (state, deletes) = (Stored(OpenState.open), Tally())
        let row = Text("Row").frame(width: 390, height: 700).fluidSwipeActions(trailing: [
            .init("Delete") { deletes.add() }
        ])
        let phone = Phone.showing(habits) {
            Observing {
                FluidMenu(state: state.binding) {
                    ScrollView { row }
                } menu: {
                    Text("Menu")
                }
            }
        }
        phone.settle()
        phone.play(phone.finger(x: 265, y: 520).move(x: -255, over: 0.15).lift())
        phone.settle()
        #expect(deletes.count == 0 && state.value == .closed)
    }

    @Test("A scrub is committed though a timer has written just before the lift") func scrub() {
        let (value, seeks) = (Stored(0.1), Log<Double>())
        let phone = Phone.showing {
            Observing {
                FluidSlider(value: value.binding).frame(width: 60, height: 200).onFluidEvent {
                    if $0.kind == .committed { seeks.add(value.value) }
                }
            }
        }
        phone.settle()
        phone.send(phone.finger(x: 195, y: 480).move(y: -110, over: 0.3).wait(0.3).lift().touches)
        phone.run(for: 0.5)
        let scrubbed = value.value
        value.value = 0.11
        phone.stall(for: 0.3)
        phone.run(for: 2)
        #expect(scrubbed > 0.5 && seeks.entries == [scrubbed] && value.value == scrubbed)
    }

    @Test(
        "A swipe at a menu that a stall keeps on the screen deletes no row behind it", arguments: Toolkit.allCases,
        [-0.2, 0, 0.04, nil])
    func frozenMenu(toolkit: Toolkit, stallAfterTap: Seconds?) {
        let (deletes, state, menu) = (Tally(), Stored(OpenState.open), UIView())
        let phone: Phone
        if toolkit == .uikit {
            phone = Phone.fresh()
            let (screen, row) = (UIView(), FluidSwipeActionsView(UIView()))
            row.trailingActions = [.init("Delete") { deletes.add() }]
            phone.add(row, at: box(0, 392, 390, 60), to: screen)
            phone.add(FluidMenuView(screen, menu: menu, state: .open))
        } else {
            phone = Phone.showing {
                Observing {
                    FluidMenu(state: Binding(get: { state.value }, set: { state.value = $0 })) {
                        Color.orange.frame(height: 60).fluidSwipeActions(trailing: [.init("Delete") { deletes.add() }])
                    } menu: {
                        Color.white
                    }
                }
            }
        }
        phone.settle()
        let tap = phone.finger(x: 340, y: 700, after: 0.3).tap()
        phone.send(
            tap.touches + phone.finger(x: 340, y: 425, id: 1, after: 0.8).move(x: -280, over: 0.15).lift().touches)
        var isSeenToLeave = true
        if let stallAfterTap {
            phone.renderTree = RenderTree(of: phone.window)
            phone.run(until: tap.time + stallAfterTap)
            // Once UIKit's flight is under way, the menu leaves in spite of the stall.
            isSeenToLeave = phone.renderTree?.look(of: menu, at: tap.time + 0.45)?.corners[3].x ?? 280 < 20
            #expect(isSeenToLeave == (toolkit == .uikit && stallAfterTap >= 0))
            phone.stall(for: 1)
        }
        phone.run(for: 2)
        #expect(deletes.count == (isSeenToLeave ? 1 : 0))
    }

    @Test(
        "A tap in a stall presses nothing on a page that a swipe in that stall has turned to",
        arguments: Toolkit.allCases, [true, false])
    func unseenPage(toolkit: Toolkit, stalls: Bool) {
        let (presses, page) = (Log<Int>(), Stored(0))
        let phone: Phone
        if toolkit == .uikit {
            phone = Phone.fresh()
            phone.add(FluidPagerView(count: 3) { page in UIButton(primaryAction: UIAction { _ in presses.add(page) }) })
        } else {
            phone = Phone.showing {
                Observing {
                    FluidPager(page: Binding(get: { page.value }, set: { page.value = $0 }), count: 3) { page in
                        Color.orange.onTapGesture { presses.add(page) }
                    }
                }
            }
        }
        phone.settle()
        phone.send(
            phone.finger(x: 350, y: 400).move(x: -250, over: 0.15).lift().touches
                + phone.finger(x: 195, y: 400, after: 1).tap().touches)
        if stalls { phone.stall(for: 1.2) }
        phone.run(for: 2)
        #expect(presses.entries.contains(1) == !stalls)
    }

    @Test(
        "A press on an album's tool is dropped if the app turns to another photo under it", arguments: [1, 2, 5],
        [false, true])
    func toolOfAnotherPhoto(next: Int, isFluid: Bool) {
        let (phone, deleted, tools) = (Phone.fresh(), Log<Int?>(), UIView())
        let album = FluidAlbumView(
            Note.list(0..<9), aspectRatio: { _ in 1.3 }, thumbnail: { _ in nil }, picture: { _ in UIView() })
        let delete = UIAction { [weak album] _ in deleted.add(album?.selection) }
        let button: UIControl = isFluid ? FluidButtonControl(UIView()) : UIButton()
        button.addAction(delete, for: .primaryActionTriggered)
        phone.add(button, at: box(40, 750, 80, 44), to: tools)
        album.overlay = tools
        album.open(1, over: phone.screen)
        phone.settle()
        phone.send(phone.finger(x: 80, y: 770).wait(0.15).lift().touches)
        phone.run(for: 0.04)
        album.open(next, over: phone.screen)
        phone.run(for: 1.5)
        #expect(deleted.entries == (next == 1 ? [1] : []))
    }

    @Test("A press on a tool of SwiftUI's album is dropped if the app turns to another photo", arguments: [1, 2, 5])
    func buttonOfAnotherPhoto(next: Int) throws {
        let (photo, deleted) = (Stored<Int?>(1), Log<Int>())
        let phone = Phone.showing {
            Observing {
                Color.white.fluidAlbum(
                    Note.list(0..<9), selection: photo.binding, aspectRatio: { _ in 1.3 }, content: { _ in Color.gray },
                    overlay: { shown in Button("Delete") { deleted.add(shown.id) } })
            }
        }
        phone.settle()
        phone.send(phone.finger(on: try phone.view(saying: "Delete")).wait(0.15).lift().touches)
        phone.run(for: 0.04)
        photo.value = next
        phone.run(for: 1.5)
        #expect(deleted.entries == (next == 1 ? [1] : []))
    }

    @Test("A slider is let go when the app closes the player that it is in", arguments: Toolkit.allCases)
    func sliderInClosingPlayer(toolkit: Toolkit) {
        let (volume, state) = (Stored(0.5), Stored(OpenState.open))
        let phone: Phone
        var close = { @MainActor in state.value = .closed }
        if toolkit == .uikit {
            phone = Phone.fresh()
            let full = UIView()
            phone.add(FluidSliderView(value: 0.5), at: box(150, 322, 90, 200), to: full).onPlaceChange = {
                volume.value = $0
            }
            let player = phone.add(FluidPlayerView(mini: UIView(), full: full))
            player.state = .open
            close = { player.state = .closed }
        } else {
            phone = Phone.showing {
                Observing {
                    FluidPlayer(state: state.binding) {
                        FluidSlider(value: volume.binding).frame(width: 90, height: 200)
                    } mini: {
                        Text("Song").frame(height: 60)
                    }
                }
            }
        }
        phone.settle()
        phone.send(
            phone.finger(x: 195, y: 430).move(y: -30, over: 0.2).wait(0.9).move(y: -150, over: 0.3).lift().touches)
        phone.run(for: 0.3)
        #expect(volume.value > 0.55)
        close()
        phone.run(for: 2)
        #expect(volume.value == 0.5)
    }

    @Test("A swipe or a pull does nothing once its cell has been put aside", arguments: [true, false], [true, false])
    func spareCell(isReply: Bool, isPutAside: Bool) {
        let (phone, acts, row) = (Phone.fresh(), Tally(), FluidSwipeActionsView(UIView()))
        let cell = phone.add(UIView(), at: box(0, 100, 390, 60))
        (row.itemID, row.trailingActions) = (1, [.init("Delete") { acts.add() }])
        phone.add(isReply ? UIView() : row, at: box(0, 0, 390, 60), to: cell)
        if isReply { FluidReplyBehavior(on: cell.subviews[0]) { acts.add() }.itemID = 1 }
        phone.settle()
        phone.send(phone.finger(x: isReply ? 40 : 350, y: 130).move(x: isReply ? 310 : -310, over: 0.5).lift().touches)
        phone.run(for: 0.2)
        cell.isHidden = isPutAside
        phone.run(for: 2)
        #expect(acts.count == (isPutAside ? 0 : 1))
    }

    @Test(
        "A drag on a slider in a screen that is nearly in place moves the slider", arguments: [true, false],
        [0.22, 0.3])
    func sliderOnArrivingScreen(isZoom: Bool, wait: Seconds) throws {
        let (phone, screen) = (Phone.fresh(), UIViewController())
        let slider = phone.add(FluidSliderView(value: 0.5), at: box(150, 120, 90, 200), to: screen.view)
        let tile = phone.add(UIView(), at: box(200, 100, 160, 100))
        phone.settle()
        if isZoom {
            phone.root?.present(screen, zoomingFrom: { tile })
        } else {
            phone.root?.present(FluidSheetController(screen, detents: [.medium]), animated: true)
        }
        phone.run(for: wait)
        phone.play(phone.finger(on: slider).move(x: 6, y: 200, over: 0.3).lift())
        phone.settle()
        #expect(slider.value == 0 && phone.root?.presentedViewController != nil)
    }

    @Test(
        "A drag on a slider in a screen that SwiftUI has nearly brought in moves the slider", arguments: [true, false],
        [0.25, 0.33])
    func sliderOnArrivingView(isZoom: Bool, wait: Seconds) throws {
        struct Screen: View {
            let isZoom: Bool
            @Binding var item: Note?
            @Binding var value: Double
            @Namespace var zoom

            var body: some View {
                let tile = Color.orange.frame(width: 160, height: 100).fluidZoomSource(0, in: zoom)
                let slider = FluidSlider(value: $value).frame(width: 90, height: 200).background { Text("Volume") }
                if isZoom {
                    tile.fluidZoom(item: $item, in: zoom) { _ in slider }
                } else {
                    tile.fluidSheet(item: $item, detents: [.medium]) { _ in slider }
                }
            }
        }
        let (item, value) = (Stored<Note?>(nil), Stored(0.5))
        let phone = Phone.showing { Observing { Screen(isZoom: isZoom, item: item.binding, value: value.binding) } }
        phone.settle()
        item.value = Note(id: 0)
        phone.run(for: wait)
        phone.play(phone.finger(on: try phone.view(saying: "Volume")).move(x: 6, y: 180, over: 0.3).lift())
        phone.settle()
        #expect(value.value == 0 && item.value != nil)
    }

    @Test(
        "A double tap in a stall acts once on a button that dismisses its screen", arguments: Habits.all, [true, false])
    func dismissingButton(habits: Habits, isSheet: Bool) {
        let (phone, screen, calls) = (Phone.fresh(habits), UIViewController(), Tally())
        let apply = UIAction { [weak phone] _ in
            calls.add()
            phone?.root?.dismiss(animated: true)
        }
        phone.add(UIButton(primaryAction: apply), at: box(100, 400, 190, 44), to: screen.view)
        if isSheet {
            phone.root?.present(FluidSheetController(screen), animated: true)
        } else {
            phone.root?.present(screen, zoomingFrom: { nil })
        }
        phone.settle()
        let y = Double(screen.view.subviews.last?.frameOnScreen.midY ?? 0)
        phone.send(phone.finger(x: 195, y: y).tap().touches + phone.finger(x: 195, y: y, after: 0.2).tap().touches)
        phone.stall(for: 0.4)
        phone.settle()
        #expect(calls.count == 1)
    }

    @Test(
        "A press on a tab never turns to another item that takes its place", arguments: Toolkit.allCases, [true, false])
    func pressedTab(toolkit: Toolkit, removes: Bool) throws {
        let (items, page, motion) = (Stored(Note.list(0..<4)), Stored<Int?>(0), LiveMotion())
        let phone: Phone
        var remove = { @MainActor in _ = items.value.remove(at: 1) }
        if toolkit == .uikit {
            phone = Phone.fresh()
            let pager = phone.add(FluidPagerView(items.value) { _ in UIView() })
            phone.add(FluidPageStripView(tabsOf: pager) { "Tab \($0.id)" }, at: box(0, 100, 390, 44))
            pager.onSelect = { page.value = $0.id }
            remove = { pager.items.remove(at: 1) }
        } else {
            phone = Phone.showing {
                Observing {
                    FluidPageStrip(tabs: items.value, selection: page.binding, motion: motion) { Text("Tab \($0.id)") }
                }
            }
        }
        phone.settle()
        phone.send(phone.finger(on: try phone.view(saying: "Tab 2")).wait(0.15).lift().touches)
        phone.run(for: 0.08)
        if removes { remove() }
        phone.run(for: 1.5)
        #expect(page.value == (removes ? 0 : 2))
    }

    @Test(
        "A drop keeps a change that the app has made and no body has read",
        arguments: [([9, 0, 1, 2, 3], [9, 1, 0, 2, 3]), ([0, 3, 1, 2], [3, 1, 0, 2]), ([3, 1, 2], [3, 1, 2])])
    func dropAfterChange(changed: [Int], end: [Int]) throws {
        let notes = Stored(Note.list(0..<4))
        let phone = Phone.showing {
            Observing { FluidReorder(notes.binding) { Text("Note \($0.id)").frame(height: 60) } }
        }
        phone.settle()
        let finger = phone.finger(on: try phone.view(saying: "Note 0")).wait(0.7).move(y: 65, over: 0.3).wait(0.3)
        phone.play(finger)
        notes.value = changed.map { Note(id: $0) }
        phone.resume(finger) { $0.lift() }
        phone.settle()
        #expect(notes.value.map(\.id) == end)
        #expect(try end.sorted { try phone.frame(of: "Note \($0)").minY < phone.frame(of: "Note \($1)").minY } == end)
    }
}
