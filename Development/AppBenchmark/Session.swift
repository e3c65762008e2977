import FluidUIKit

@testable import UIKit

/// A part to drag, and where and how far to drag it, in points.
@MainActor struct Screen {
    let name: String
    /// The numbers of items, views or detents to try.
    var sizes = [1]
    var start = Vector2(x: 195, y: 500)
    let way: Vector2
    /// How long the finger rests before it moves, in seconds.
    var hold = 0.0
    var flies = true
    /// Shows the part at a size. It may return a change of its items, which can be made again and again.
    let show: @MainActor (UIViewController, Int) -> (@MainActor () -> Void)?
}

/// Makes a part, and drags it three times. The first drag fills the storage that the counted ones reuse.
@MainActor final class Session: Counter {
    private let screen: Screen
    private let size: Int

    init(_ screen: Screen, size: Int) {
        self.screen = screen
        self.size = size
        super.init(name: screen.name, size: size)
    }

    func run() {
        var change: (@MainActor () -> Void)?
        count("creation") {
            change = screen.show(root, size)
            draw(1)
        }
        settle()
        drag { _, _, work in work() }
        drag { count($0, units: $1, $2) }
        // What a release costs beyond this is its hand-over.
        FluidHandOver.isOn = false
        drag { stage, _, work in stage == "release" ? count("bare-release", work) : work() }
        FluidHandOver.isOn = true
        guard let change else { return }
        change()
        settle()
        count("change") {
            change()
            draw(1)
        }
        settle()
    }

    /// The finger is lifted so near its start that the part springs back.
    private func drag(through stage: (String, Int, () -> Void) -> Void) {
        func touch(_ phase: UITouch.Phase, at share: Double) {
            phone.send([
                Phone.Sample(
                    finger: 0, phase: phase, point: CGPoint(screen.start + screen.way * share), time: phone.now)
            ])
            draw(1)
        }
        stage("touch-down", 1) { touch(.began, at: 0) }
        if screen.hold > 0 {
            stage("pick-up", 1) {
                wait(screen.hold)
                // The first frame after a stall waits for touches.
                draw(1)
            }
            wait(1)
        }
        for step in 1...4 { touch(.moved, at: Double(step) / 4) }
        stage("move", 5) { for step in 1...5 { touch(.moved, at: 1 - Double(step) / 50) } }
        wait(0.2)
        stage("release", 1) { touch(.ended, at: 0.9) }
        guard screen.flies else { return }
        draw(2)
        precondition(phone.isDrawing, "The finger set nothing in motion in \(screen.name).")
        stage("frame", 5) { draw(5) }
        settle()
    }
}
