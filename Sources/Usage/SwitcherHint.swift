import Fluid

struct SwitcherHint {
    var pause = PauseRecognizer()
    var isShown = false

    mutating func touched(_ touch: Touch) {
        if pause.handle(touch) != nil { isShown = true }
    }

    // A still finger sends nothing, so wake at `pause.deadline`.
    mutating func woke(at time: Seconds) {
        if pause.advance(to: time) != nil { isShown = true }
    }
}
