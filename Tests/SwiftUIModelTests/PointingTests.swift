import FluidSwiftUI
import FluidTesting
import FluidUIKit
import SwiftUI
import Testing

@testable import UIKit

/// Trackpads, wheels, keys and the pointer.
@MainActor struct PointingTests {
    struct Scroll: Sendable {
        let part: Toolkit.Part
        let y: Double
        let way: Vector2
        let place: String

        /// None is long enough to get there without its projection.
        static let all = [
            Scroll(part: .pager, y: 400, way: Vector2(x: -90, y: 8), place: "1"),
            Scroll(part: .sheet, y: 460, way: Vector2(x: 5, y: -90), place: "full"),
            Scroll(part: .presentedSheet, y: 440, way: Vector2(x: 5, y: 90), place: "hidden"),
            Scroll(part: .row, y: 450, way: Vector2(x: -60, y: 4), place: "trailing"),
            Scroll(part: .album, y: 400, way: Vector2(x: -90, y: 0), place: "1"),
            Scroll(part: .album, y: 400, way: Vector2(x: 0, y: 90), place: "nil"),
            Scroll(part: .drawer, y: 760, way: Vector2(x: 0, y: -120), place: "open"),
            Scroll(part: .menu, y: 400, way: Vector2(x: -90, y: 0), place: "closed"),
        ]
    }

    @Test("A quick scroll throws a part as a flick does", arguments: Toolkit.allCases, Scroll.all)
    func throwing(toolkit: Toolkit, scroll: Scroll) {
        for (duration, places) in [(0.08, [scroll.place]), (1.5, [])] {
            let (phone, log) = toolkit.show(scroll.part, .pad)
            let script = phone.finger(x: 195, y: scroll.y).move(x: scroll.way.x, y: scroll.way.y, over: duration)
            phone.scroll(
                places.isEmpty
                    ? script.move(x: -scroll.way.x / 2, y: -scroll.way.y / 2, over: 0.5).drop() : script.lift())
            phone.settle()
            #expect(log.entries == places)
        }
    }

    @Test("In a pager it takes a tap to delete a row", arguments: [true, false])
    func rowInPager(byTrackpad: Bool) throws {
        let deletes = Tally()
        let phone = Phone.showing {
            FluidPager(count: 2) { page in
                Text("Row \(page)").frame(height: 300).fluidSwipeActions(trailing: [
                    .init("Delete", removesRow: true) { deletes.add() }
                ])
            }
        }
        phone.settle()
        for _ in 0..<2 {
            let swipe = phone.finger(x: 290, y: 420).move(x: -280, over: 0.3).lift()
            if byTrackpad { phone.scroll(swipe) } else { phone.play(swipe) }
            phone.settle()
            #expect(deletes.count == 0)
        }
        try phone.tap("Delete")
        #expect(deletes.count == 1)
    }

    @Test("Content follows a scroll point for point, and coasts", arguments: Toolkit.allCases) func scrolling(
        toolkit: Toolkit
    ) throws {
        let phone = toolkit.show(.scroll, .pad).phone
        let top = try phone.frame(of: "Content").minY
        phone.scroll(phone.finger(x: 195, y: 400).move(y: -100, over: 0.5).drop())
        phone.settle()
        #expect(try phone.frame(of: "Content").minY.isNear(top - 100, within: 0.5))
        phone.scroll(phone.finger(x: 195, y: 400).move(y: -100, over: 0.1).lift())
        phone.settle()
        // 1,000 points a second coast for about 500 points.
        #expect(try phone.frame(of: "Content").minY.isNear(top - 700, within: 60))
    }

    @Test(
        "A scroll goes to the list, the row or the pager that it was meant for, and taps nothing", arguments: Habits.all
    )
    func rivals(habits: Habits) throws {
        let (page, side, taps) = (Stored(0), Stored<SwipeSide?>(nil), Tally())
        let phone = Phone.showing(habits) {
            Observing {
                FluidPager(page: page.binding, count: 2) { index in
                    List(0..<40) { number in
                        Button("Row \(number)") { taps.add() }.buttonStyle(.fluidCard)
                            .fluidSwipeActions(
                                openSide: (index, number) == (0, 5) ? side.binding : nil, leading: [.init("Read") {}])
                    }
                }
            }
        }
        phone.settle()
        let row = try phone.frame(of: "Row 5")
        func scroll(x: Double, y: Double) {
            phone.scroll(phone.finger(x: row.midX, y: row.midY).move(x: x, y: y, over: 0.3).drop())
            phone.settle()
        }
        scroll(x: 90, y: 10)
        #expect(side.value == .leading && page.value == 0)
        side.value = nil
        phone.settle()
        scroll(x: 10, y: -80)
        #expect(try phone.frame(of: "Row 5").minY.isNear(row.minY - 80) && side.value == nil)
        scroll(x: -250, y: 10)
        #expect(page.value == 1 && taps.count == 0)
    }

    @Test("A scroll in a sheet's list raises the sheet, and then scrolls the list") func sharedList() {
        let (phone, content) = (Phone.fresh(.pad), UIViewController())
        let list = phone.add(UIScrollView(frame: .zero), to: content.view)
        list.contentSize.height = 3000
        let sheet = FluidSheetController(content, detents: [.medium, .large])
        phone.root?.present(sheet, animated: true)
        phone.settle()
        phone.scroll(phone.finger(x: 195, y: 700).move(y: -465, over: 1).drop())
        phone.settle()
        #expect(sheet.detent == .large && list.contentOffset.y.isNear(100, within: 12))
    }

    @Test(
        "Escape closes a part", arguments: Toolkit.allCases,
        [Toolkit.Part.sheet, .presentedSheet, .menu, .toast, .album])
    func escape(toolkit: Toolkit, part: Toolkit.Part) {
        let (phone, log) = toolkit.show(part, .pad)
        phone.press(.keyboardEscape)
        phone.settle()
        #expect(log.entries.count == 1 && ["hidden", "closed", "nil"].contains(log.entries[0]), "\(log.entries)")
    }

    @Test("Escape closes only what is on top, and not what the app guards") func order() {
        let phone = Phone.fresh(.pad)
        let drawer = phone.add(FluidDrawerView(UIView(), state: .open))
        let (screen, form) = (UIViewController(), UIViewController())
        phone.root?.present(screen, zoomingFrom: { nil })
        phone.settle()
        form.isModalInPresentation = true
        screen.present(FluidSheetController(form), animated: true)
        func press() -> [Bool] {
            phone.settle()
            phone.press(.keyboardEscape)
            phone.settle()
            return [
                screen.presentedViewController != nil, phone.root?.presentedViewController != nil,
                drawer.state == .open,
            ]
        }
        #expect(press() == [true, true, true])
        form.isModalInPresentation = false
        #expect([press(), press(), press()] == [[false, true, true], [false, false, true], [false, false, false]])
        drawer.removeFromSuperview()
        phone.settle()
        #expect(phone.responderWithoutKeyboard == nil && phone.window.subviews.count == 1)
    }

    @Test(
        "The arrow keys turn pages and step detents, and step a slider once it has been touched",
        arguments: Toolkit.allCases)
    func arrows(toolkit: Toolkit) {
        func places(
            of part: Toolkit.Part, after keys: UIKeyboardHIDUsage..., modifiers: UIKeyModifierFlags = [],
            taps: Bool = false
        ) -> [String] {
            let (phone, log) = toolkit.show(part, .pad)
            if taps { phone.tap(x: 195, y: 422) }
            for key in keys {
                phone.press(key, with: modifiers)
                phone.settle()
            }
            return log.entries
        }
        #expect(
            places(of: .pager, after: .keyboardRightArrow, .keyboardRightArrow, .keyboardUpArrow, .keyboardLeftArrow)
                == ["1", "2", "1"])
        #expect(places(of: .pager, after: .keyboardRightArrow, modifiers: .command).isEmpty)
        #expect(places(of: .sheet, after: .keyboardUpArrow, .keyboardDownArrow) == ["full", "half"])
        #expect(places(of: .album, after: .keyboardRightArrow) == ["1"])
        #expect(places(of: .slider, after: .keyboardUpArrow).isEmpty)
        #expect(places(of: .slider, after: .keyboardUpArrow, taps: true).last.flatMap(Double.init) ?? 0 > 0.5)
    }

    @Test("A text field keeps its arrow keys, and the pager gets them back afterwards", arguments: Toolkit.allCases)
    func typing(toolkit: Toolkit) {
        let (phone, log) = toolkit.show(.pager, .pad)
        let field = phone.add(UITextField(), at: box(0, 60, 100, 40))
        field.becomeFirstResponder()
        phone.tap(x: 195, y: 300)
        phone.press(.keyboardRightArrow)
        #expect(field.isFirstResponder && log.entries.isEmpty)
        field.endEditing(true)
        phone.settle()
        phone.press(.keyboardRightArrow)
        phone.settle()
        #expect(log.entries == ["1"])
    }

    @Test(
        "No arrow key and no tiny scroll dismisses", arguments: Toolkit.allCases,
        [Toolkit.Part.sheet, .presentedSheet, .toast])
    func accidents(toolkit: Toolkit, part: Toolkit.Part) throws {
        let (phone, log) = toolkit.show(part, .pad)
        phone.press(.keyboardDownArrow)
        phone.settle()
        let start = try phone.frame(of: "Content")
        phone.scroll(phone.finger(x: start.midX, y: start.midY).move(y: part == .toast ? -14 : 14, over: 0.01).lift())
        phone.settle()
        #expect(try log.entries.isEmpty && phone.frame(of: "Content") == start)
    }

    @Test("Escape first ends editing, then takes a toast, and then the sheet") func escapeInTurn() {
        let (phone, form) = (Phone.fresh(.pad), UIViewController())
        let (field, toast) = (
            phone.add(UITextField(), at: box(0, 60, 100, 40), to: form.view),
            phone.add(FluidToastView(configuration: ToastConfiguration(duration: .infinity)))
        )
        toast.item = ToastMessage("Saved")
        phone.root?.present(FluidSheetController(form), animated: true)
        phone.settle()
        field.becomeFirstResponder()
        let states = (0..<3).map { _ in
            phone.settle()
            phone.press(.keyboardEscape)
            phone.settle()
            // An app may do this at any time.
            phone.window.endEditing(true)
            return [toast.item != nil, phone.root?.presentedViewController != nil]
        }
        #expect(states == [[true, true], [false, true], [false, false]])
    }

    @Test("No key reaches a pager under an open menu") func covered() {
        let (page, menu) = (Stored(0), Stored(OpenState.open))
        let phone = Phone.showing(.pad) {
            Observing {
                FluidMenu(state: menu.binding) {
                    FluidPager(page: page.binding, count: 3) { Text("\($0)") }
                } menu: {
                    Color.red
                }
            }
        }
        for key in [UIKeyboardHIDUsage.keyboardRightArrow, .keyboardEscape, .keyboardRightArrow] {
            phone.settle()
            phone.press(key)
        }
        phone.settle()
        #expect(page.value == 1 && menu.value == .closed, "\(page.value) \(menu.value)")
    }

    @Test("A stroke that turns far off a row's line deletes nothing", arguments: Toolkit.allCases) func offTheLine(
        toolkit: Toolkit
    ) {
        let (phone, log) = toolkit.show(.row, .pad)
        phone.play(phone.finger(x: 380, y: 450).move(x: -15, over: 0.05).move(x: -260, y: -700, over: 0.4).lift())
        phone.settle()
        #expect(!log.entries.contains("deleted"))
    }

    @Test("On an iPhone no part becomes the first responder", arguments: Toolkit.allCases) func iPhone(toolkit: Toolkit)
    {
        #expect(toolkit.show(.pager, Habits()).phone.responderWithoutKeyboard == nil)
    }

    @Test("Grabbers and buttons show the pointer's effect", arguments: Toolkit.allCases) func hover(toolkit: Toolkit) {
        let sheet = toolkit.show(.sheet, .pad).phone
        #expect(
            sheet.window.subtree.contains {
                $0.hoverStyle != nil && $0.frameOnScreen.contains(CGPoint(x: 195, y: toolkit == .uikit ? 431 : 455))
            }
        )
        let phone =
            toolkit == .uikit ? Phone.fresh(.pad) : Phone.showing(.pad) { Button("Go") {}.buttonStyle(.fluidCard) }
        if toolkit == .uikit { phone.add(FluidButtonControl(label("Go"))) }
        #expect(phone.window.subtree.contains { $0.hoverStyle != nil })
    }
}
