import Fluid

struct NowPlaying {
    var transition = Draggable.transition(distance: 700)
    let top = Track(from: 700.0, to: 0, overshoots: true)
    let fade = Track(from: 0.0, to: 1, during: 0...0.5, curve: .easeIn)

    mutating func touched(_ touch: Touch) { transition.handle(touch) }

    // One progress drives every track, so they can't drift apart.
    func look(at time: Seconds) -> (top: Double, opacity: Double) {
        let progress = transition.position(at: time)
        return (top.value(at: progress), fade.value(at: progress))
    }
}
