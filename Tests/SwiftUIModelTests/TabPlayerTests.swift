import FluidSwiftUI
import FluidTesting
import FluidUIKit
import SwiftUI
import Testing

@testable import UIKit

/// The player over the system's tabs.
@MainActor struct TabPlayerTests {
    nonisolated static let systems = [Habits(), .glass]

    private struct Screen: View {
        let state: Stored<OpenState>
        let isShown: Stored<Bool>
        let taps: Tally
        @Namespace var space

        var body: some View {
            TabView {
                List(0..<40) { Text("Song \($0)") }.tabItem { Text("Library") }
                List(0..<40) { Text("Station \($0)") }.tabItem { Text("Radio") }
            }
            .fluidPlayer(state: state.binding, isShown: isShown.value) {
                VStack(spacing: 0) {
                    Text("Large").frame(width: 300, height: 300).fluidMatched("art", in: space)
                    List(0..<40) { Text("Next \($0)") }
                }
            } mini: {
                HStack {
                    Text("Mini").frame(width: 40, height: 40).fluidMatched("art", in: space)
                    Button("Pause") { taps.add() }
                }
            }
        }
    }

    @MainActor private struct App {
        let phone: Phone
        let state = Stored(OpenState.closed), isShown = Stored(true), taps = Tally()
        private var player: FluidPlayerView?

        var tabs: UITabBarController { phone.window.subtree.lazy.compactMap { $0.next as? UITabBarController }.first! }

        init(_ toolkit: Toolkit, _ habits: Habits) {
            guard toolkit == .uikit else {
                phone = Phone.fresh(
                    habits, showing: UIHostingController(rootView: Screen(state: state, isShown: isShown, taps: taps)))
                phone.settle()
                return
            }
            let (tabs, mini, full) = (UITabBarController(), UIView(), UIView())
            phone = Phone.fresh(habits, showing: tabs)
            tabs.viewControllers = [UIViewController(), UIViewController()]
            phone.add(label("Mini"), at: box(20, 4, 40, 40), to: mini).fluidMatch = "art"
            phone.add(label("Large"), at: box(45, 47, 300, 300), to: full).fluidMatch = "art"
            phone.add(UIButton(primaryAction: UIAction { [taps] _ in taps.add() }), at: box(80, 4, 60, 40), to: mini)
                .setTitle("Pause", for: .normal)
            phone.add(UIScrollView(frame: .zero), at: box(0, 347, 390, 497), to: full).contentSize.height = 2000
            player = FluidPlayerView(mini: mini, full: full, over: tabs)
            player?.onPlaceChange = { [state] in state.value = $0 }
            phone.settle()
        }

        func hide() {
            isShown.value = false
            player?.removeFromSuperview()
            phone.settle()
        }

        /// The frame of the picture that stands in for the artwork.
        var flyingArtwork: CGRect? {
            phone.window.subtree.first { ($0 as? UIImageView)?.image?.words == ["Large"] }?.frameOnScreen
        }
    }

    @Test(
        "The mini player is the accessory where there is one, and follows the bar", arguments: Toolkit.allCases, systems
    )
    func placing(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        let (phone, tabs, hasAccessory) = (app.phone, app.tabs, habits.systemVersion >= 26)
        #expect((tabs.bottomAccessory != nil) == hasAccessory)
        func check(floor: CGFloat, left: CGFloat = 0) throws {
            phone.settle()
            let mini = try phone.frame(of: "Mini")
            #expect(mini.maxY < floor && mini.minY > floor - 70 && mini.minX > left, "\(mini)")
            let screen = try #require(tabs.selectedViewController?.view)
            #expect(844 - screen.safeAreaInsets.bottom <= mini.minY)
        }
        try check(floor: 761)
        if toolkit == .uikit { tabs.selectedIndex = 1 } else { try phone.tap("Radio") }
        try check(floor: 761)
        tabs.setTabBarHidden(true, animated: false)
        try check(floor: 810)
        tabs.setTabBarHidden(false, animated: false)
        for place in [UITabBarController.BarPlace.top, .side] + (hasAccessory ? [.minimized] : []) {
            tabs.barPlace = place
            try check(floor: 810, left: place == .top ? 0 : 70)
        }
        tabs.barPlace = .bottom
        app.hide()
        #expect(
            tabs.bottomAccessory == nil && !phone.texts.contains("Mini")
                && tabs.selectedViewController?.view.safeAreaInsets.bottom == 83)
    }

    @Test("A sheet of the full player goes when the player is hidden") func hiding() {
        let (isShown, hasSheet) = (Stored(true), Stored(false))
        let phone = Phone.showing {
            Observing {
                TabView { Color.red.tabItem { Text("One") } }.fluidPlayer(
                    state: .constant(.open), isShown: isShown.value
                ) {
                    Observing { Color.blue.fluidSheet(isPresented: hasSheet.binding) { Text("Queue") } }
                } mini: {
                    Text("Mini")
                }
            }
        }
        phone.settle()
        hasSheet.value = true
        phone.settle()
        #expect(phone.texts.contains("Queue"))
        isShown.value = false
        phone.settle()
        #expect(phone.root?.presentedViewController == nil && !phone.texts.contains("Queue"))
    }

    @Test(
        "A tap opens it, its own button doesn't, and its list hands a pull down on", arguments: Toolkit.allCases,
        systems)
    func opening(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        let phone = app.phone
        try phone.tap("Pause")
        #expect(app.taps.count == 1 && app.state.value == .closed && !phone.texts.contains("Large"))
        try phone.tap("Mini")
        #expect(
            try app.state.value == .open && phone.frame(of: "Large").midY.isNear(197) && app.flyingArtwork == nil
                && phone.texts.contains("Large"))
        phone.play(phone.finger(x: 195, y: 600).move(y: -100, over: 0.4).drop())
        phone.settle()
        #expect(app.state.value == .open)
        phone.play(phone.finger(x: 195, y: 380).move(y: 400, over: 0.3).lift())
        phone.settle()
        #expect(
            app.state.value == .closed && phone.texts.contains("Mini") && !phone.texts.contains("Large")
                && app.flyingArtwork == nil)
    }

    @Test(
        "A drag carries the artwork between its two frames, and a finger catches it in flight",
        arguments: Toolkit.allCases, systems)
    func dragging(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        let (phone, mini) = (app.phone, try app.phone.frame(of: "Mini"))
        // The mini player is 56 points high above the bar, or 48 as an accessory. The finger goes half the way, and the slop.
        let top: Double = habits.systemVersion >= 26 ? 705 : 697
        let finger = phone.finger(x: mini.midX, y: mini.midY).reach(y: -10 - top / 2, over: 0.4).wait(0.05)
        phone.play(finger)
        let half = try #require(app.flyingArtwork)
        #expect(
            half.width.isNear(170) && half.midY.isNear((mini.midY + 197) / 2)
                && half.midX.isNear((mini.midX + 195) / 2), "\(half)")
        #expect(!phone.texts.contains("Mini") && !phone.texts.contains("Large"))
        phone.resume(finger) { $0.move(y: -40, over: 0.05).lift() }
        phone.run(for: 0.03)
        let catcher = phone.finger(x: 195, y: 420).wait(0.03)
        phone.play(catcher)
        let caught = app.flyingArtwork
        phone.run(for: 0.3)
        #expect(app.flyingArtwork == caught && caught?.width ?? 0 > 170)
        phone.resume(catcher) { $0.move(y: 200, over: 0.1).lift() }
        phone.settle()
        #expect(app.state.value == .closed && phone.texts.contains("Mini"))
    }

    @Test("A tap on the bar's button as the player lands never opens that", arguments: Toolkit.allCases, systems)
    func tapAsItLands(toolkit: Toolkit, habits: Habits) throws {
        for wait in stride(from: 0.3, to: 0.62, by: 0.05) {
            let app = App(toolkit, habits)
            let (phone, button) = (app.phone, try app.phone.frame(of: "Pause"))
            try phone.tap("Mini")
            phone.play(phone.finger(x: 195, y: 200).move(y: 250, over: 0.12).lift())
            phone.run(for: wait)
            phone.tap(x: button.midX, y: button.midY)
            #expect(app.state.value == .closed && (wait < 0.42 || app.taps.count == 1), "\(wait)")
        }
    }
}
