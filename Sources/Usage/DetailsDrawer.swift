import Fluid

struct DetailsDrawer {
    // A tap moves it calmly. Only a throw earns a bounce.
    var drawer = Draggable.drawer(closed: 600, open: 100, viewLength: 844)

    mutating func touched(_ touch: Touch) { drawer.handle(touch) }

    func top(at time: Seconds) -> Double { drawer.position(at: time) }

    func dimming(at time: Seconds) -> Double {
        0.4 * drawer.progress(from: .closed, to: .open, at: time)
    }
}
