import FluidTesting
import FluidUIKit
@_spi(Model) import QuartzCore
import Testing

@testable import UIKit

/// Flights go on while the main thread is stalled. The closed form is read from a second run with no stall.
@MainActor struct HandOverTests {
    enum Flight: CaseIterable {
        case spring, steps, card, pictureInPicture, stack, pager, menu, drawer, toast, row
        case albumOpening, albumClosing, sheetOpening, sheetClosing, sheetInScreen, zoomOpening, zoomClosing, follower
    }

    /// Starts a flight, and returns the view to watch and the events so far. `force` speeds a flick up.
    func start(_ flight: Flight, on phone: Phone, force: Double = 1) -> (view: UIView, events: Log<String>) {
        let (view, log) = (UIView(), Log<String>())
        func listen(to part: some FluidPart) {
            part.onEvent = { log.add("\($0.kind.name) \(Int((($0.time - phone.startTime) * 1e3 + 0.123).rounded()))") }
        }
        func flick(_ x: Double, _ y: Double, by way: (Double, Double)) {
            phone.settle()
            phone.startTime = phone.now
            phone.play(phone.finger(x: x, y: y).move(x: way.0, y: way.1, over: 0.1 / force).lift())
        }
        phone.run(for: 0.05)
        phone.startTime = phone.now
        switch flight {
        case .spring, .steps:
            phone.add(view, at: box(20, 100, 200, 300)).spring(.bouncy, delay: flight == .steps ? 0.2 : 0) {
                ($0.center, $0.scale, $0.rotation, $0.alpha) = (CGPoint(x: 300, y: 700), 1.6, Degrees(200), 0.3)
                if flight == .steps { $0.then(.snappy, after: 0.15) { $0.scale = 0.5 } }
            }
        case .card:
            listen(to: FluidCardBehavior(on: phone.add(view, at: box(100, 300, 200, 200))))
            flick(200, 400, by: (120, 150))
        case .pictureInPicture:
            listen(to: phone.add(FluidPictureInPictureView(view, size: CGSize(width: 110, height: 170))))
            flick(315, 705, by: (-60, -190))
        case .stack:
            listen(
                to: phone.add(FluidCardStackView(count: 5) { $0 == 0 ? view : UIView() }, at: box(45, 200, 300, 400)))
            flick(195, 300, by: (110, 20))
        case .pager:
            listen(to: phone.add(FluidPagerView([UIView(), view, UIView()])))
            flick(300, 400, by: (-90, 0))
        case .menu:
            listen(to: phone.add(FluidMenuView(UIView(), menu: view)))
            flick(40, 400, by: (90, 0))
        case .drawer, .follower:
            let drawer = phone.add(FluidDrawerView(flight == .drawer ? view : UIView()))
            if flight == .follower {
                drawer.addFollower(phone.add(view, at: box(300, 0, 44, 44))) {
                    ViewPose(offset: Vector2(x: 0, y: $0.position.y - 56), opacity: 1 - $0.progress / 2)
                }
            }
            listen(to: drawer)
            flick(195, 790, by: (0, -150))
        case .toast:
            let toast = phone.add(FluidToastView<String>(announcement: { $0 }, view: { _ in view }))
            listen(to: toast)
            toast.item = "Saved"
        case .row:
            let row = phone.add(FluidSwipeActionsView(view), at: box(0, 300, 390, 60))
            row.trailingActions = ["Flag", "Delete"].map { .init($0) {} }
            listen(to: row)
            flick(300, 330, by: (-60, 0))
        case .albumOpening, .albumClosing:
            let thumbnail = phone.add(UIView(), at: box(20, 100, 80, 80))
            let album = FluidAlbumView(
                Note.list([0]), aspectRatio: { _ in 0.75 }, thumbnail: { _ in thumbnail }, picture: { _ in view })
            listen(to: album)
            album.open(0, over: phone.screen)
            if flight == .albumClosing { flick(195, 300, by: (20, 150)) }
        case .sheetOpening, .sheetClosing:
            let sheet = FluidSheetController(UIViewController(), detents: [.medium])
            listen(to: sheet)
            phone.root?.present(sheet, animated: true)
            if flight == .sheetClosing { flick(195, 450, by: (0, 70)) }
            return (sheet.surface, log)
        case .sheetInScreen:
            let sheet = FluidSheetController(UIViewController(), detents: [.medium])
            listen(to: sheet)
            sheet.show(in: phone.root!)
            // It sets off at its first layout.
            phone.screen.layoutIfNeeded()
            return (sheet.surface, log)
        case .zoomOpening, .zoomClosing:
            let (card, screen) = (phone.add(UIView(), at: box(20, 500, 160, 200)), UIViewController())
            listen(to: phone.root!.present(screen, zoomingFrom: { card }))
            if flight == .zoomClosing { flick(195, 200, by: (0, 150)) }
            return ((phone.window.subtree.first { $0 is SnapshotView } ?? screen.view).superview!.superview!, log)
        }
        return (view, log)
    }

    @Test(
        "What is seen in a stall is within 0.25 points of the flight, and the events are the same",
        arguments: Flight.allCases, [0.4, 1, 2, 3])
    func stall(flight: Flight, force: Double) throws {
        // With no stall, each frame is drawn from the closed form, and is shown a frame later.
        FluidHandOver.isOn = false
        var phone = Phone.fresh(Habits(frameRate: 240))
        var (view, events) = start(flight, on: phone, force: force)
        var exact: [(corners: [CGPoint], opacity: Double)?] = [nil, nil]
        for _ in 0..<200 {
            phone.drawFrame()
            exact.append(RenderTree(of: phone.window).look(of: view, at: 0))
        }
        phone.settle()
        let expectedEvents = events.entries
        FluidHandOver.isOn = true

        for firstFrame in [0, 1, 9, 30, 70] {
            phone = Phone.fresh(Habits(frameRate: 240))
            phone.renderTree = RenderTree(of: phone.window)
            (view, events) = start(flight, on: phone, force: force)
            for _ in 0..<firstFrame { phone.drawFrame() }
            phone.commit()
            var (worst, compared) = (0.0, 0)
            for frame in firstFrame + 1...firstFrame + 72 {
                phone.stall(for: 1 / 240)
                guard let wanted = exact[frame] else { continue }
                let seen = try #require(phone.renderTree?.look(of: view, at: phone.now))
                // A card that has faded out is drawn no further.
                let corners = zip(seen.corners, wanted.opacity > 0 ? wanted.corners : [])
                worst = corners.reduce(worst) { max($0, hypot($1.0.x - $1.1.x, $1.0.y - $1.1.y)) }
                worst = max(worst, 25 * abs(seen.opacity - wanted.opacity))
                compared += 1
            }
            #expect(worst <= 0.25 && (compared > 30 || firstFrame > 9), "\(worst) from frame \(firstFrame)")
            phone.settle()
            #expect(events.entries == expectedEvents)
            #expect(phone.window.subtree.allSatisfy { $0.layer.animationKeys() == nil })
        }
    }

    @Test(
        "A touch in a stall, or just after it, catches the thing where it is seen",
        arguments: [Flight.card, .pictureInPicture, .drawer, .pager], [0.0, 0.05])
    func catching(flight: Flight, early: Seconds) throws {
        let phone = Phone.fresh()
        phone.renderTree = RenderTree(of: phone.window)
        let view = start(flight, on: phone).view
        func middle(at time: Seconds) throws -> CGPoint {
            let corners = try #require(phone.renderTree?.look(of: view, at: time)).corners
            let seen = CGRect(
                x: corners[0].x, y: corners[0].y, width: corners[3].x - corners[0].x,
                height: corners[3].y - corners[0].y)
            return CGPoint(x: seen.midX, y: seen.midY)
        }
        phone.stall(for: 0.12)
        let (aim, seen) = (try middle(at: phone.now - early), try middle(at: phone.now + 1 / 60))
        let finger = phone.finger(x: min(aim.x, 380), y: min(aim.y, 830), after: -early).wait(0.3)
        phone.play(finger)
        let held = try middle(at: phone.now)
        #expect(
            hypot(held.x - seen.x, held.y - seen.y) <= 0.25
                && view.lineage.allSatisfy { $0.layer.animationKeys() == nil })
        phone.resume(finger) { $0.lift() }
        phone.settle()
    }

    @Test("A touch that has waited through a long stall makes nothing jump back", arguments: [0.3, 1.5]) func lateTouch(
        stall: Seconds
    ) throws {
        let (phone, content) = (Phone.fresh(), UIView())
        let drawer = phone.add(FluidDrawerView(content))
        phone.renderTree = RenderTree(of: phone.window)
        drawer.state = .open
        phone.run(for: 0.05)
        phone.stall(for: stall)
        let seen = try #require(phone.renderTree?.look(of: content, at: phone.now)).corners[0].y
        phone.play(phone.finger(x: 195, y: 800, after: 0.03 - stall).wait(stall + 0.1))
        // It is caught in the next frame, by when it has gone a little further.
        #expect((seen - 15...seen + 0.25).contains(content.frameOnScreen.minY))
    }

    @Test("A slow handler of the release doesn't delay the flight") func slowHandler() throws {
        let (phone, card) = (Phone.fresh(), UIView())
        phone.renderTree = RenderTree(of: phone.window)
        var seen: CGFloat?
        FluidCardBehavior(on: phone.add(card, at: box(100, 300, 200, 200))).onEvent = { event in
            guard event.kind == .started else { return }
            phone.stall(for: 0.6)
            seen = phone.renderTree?.look(of: card, at: phone.now)?.corners[0].x
        }
        phone.play(phone.finger(x: 200, y: 400).move(x: 150, over: 0.3).drop())
        #expect(abs(try #require(seen) - 100) < 1)
        phone.settle()
    }

    @Test(
        "A callback that follows the motion, the switch, or a slowed layer keeps a flight on the main thread",
        arguments: 0..<4)
    func staying(reason: Int) {
        let (phone, content) = (Phone.fresh(), UIView())
        let drawer = phone.add(FluidDrawerView(content))
        if reason == 1 { drawer.onMotion = { _ in } }
        FluidHandOver.isOn = reason != 2
        phone.screen.layer.speed = reason == 3 ? 0.5 : 1
        drawer.state = .open
        FluidHandOver.isOn = true
        #expect(content.lineage.contains { $0.layer.animationKeys() != nil } == (reason == 0))
        phone.settle()
    }

    @Test("A target that keeps changing is handed over once it holds, and an assignment takes it back") func following()
    {
        let phone = Phone.fresh()
        let view = phone.add(UIView(), at: box(0, 0, 50, 50))
        for step in 1...10 {
            view.spring { $0.translation.x = CGFloat(30 * step) }
            phone.drawFrame()
            if step != 2 { #expect((view.layer.animationKeys() != nil) == (step == 1)) }
        }
        phone.run(for: 0.05)
        #expect(view.layer.animationKeys() != nil)
        view.transform = .identity
        phone.drawFrame()
        #expect(view.layer.animationKeys() == nil && phone.isIdle)
    }

    @Test("The display link runs under a still finger") func underFinger() {
        let phone = Phone.fresh()
        phone.add(FluidPagerView([UIView(), UIView()]))
        let finger = phone.finger(x: 200, y: 400).wait(0.3)
        phone.play(finger)
        #expect(phone.isDrawing)
        phone.resume(finger) { $0.lift() }
        phone.settle()
    }
}

extension Phone {
    fileprivate static var startTime = 0.0
    /// When the flight's first input came.
    fileprivate var startTime: Seconds {
        get { Self.startTime }
        set { Self.startTime = newValue }
    }
}
