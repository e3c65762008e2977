import Fluid

struct SlidingKnob {
    let spring = SpringCurve(response: 0.6, dampingRatio: 0.6)
    var knob = MovingValue(0.0)

    // A new target keeps the velocity, so there is never a kink.
    mutating func toggle(at time: Seconds) {
        knob.move(to: knob.target == 0 ? 195 : 0, at: time, with: spring)
    }

    func x(at time: Seconds) -> Double { knob.value(at: time) }
}
