import Fluid

struct ShareSheet {
    var rise = Draggable.transition(
        distance: 360, spring: SpringCurve(stiffness: 200, damping: 22))

    mutating func show(at time: Seconds) { rise.move(to: .open, at: time) }

    // A finger can catch it on the way up, and take it back down.
    mutating func touched(_ touch: Touch) { rise.handle(touch) }

    func offset(at time: Seconds) -> Double {
        360 * (1 - rise.position(at: time))
    }
}
