import Fluid
import Foundation
import Testing

/// Integrates m x″ + c x′ + k x = 0 by fourth-order Runge–Kutta.
func integrate(_ spring: SpringCurve, from start: MotionState, for duration: Double, steps: Int = 4000) -> MotionState {
    let h = duration / Double(steps)
    func acceleration(_ x: Double, _ v: Double) -> Double { -(spring.stiffness * x + spring.damping * v) / spring.mass }
    var (x, v) = (start.position, start.velocity)
    for _ in 0..<steps {
        let (v1, a1) = (v, acceleration(x, v))
        let (v2, a2) = (v + h / 2 * a1, acceleration(x + h / 2 * v1, v + h / 2 * a1))
        let (v3, a3) = (v + h / 2 * a2, acceleration(x + h / 2 * v2, v + h / 2 * a2))
        let (v4, a4) = (v + h * a3, acceleration(x + h * v3, v + h * a3))
        x += h / 6 * (v1 + 2 * v2 + 2 * v3 + v4)
        v += h / 6 * (a1 + 2 * a2 + 2 * a3 + a4)
    }
    return MotionState(position: x, velocity: v)
}

struct SpringTests {
    @Test("A spring agrees with numerical integration", arguments: [0, 7, 39.999_999, 40, 40.000_001, 90, 900])
    func matchesIntegration(damping: Double) {
        let spring = SpringCurve(mass: 2, stiffness: 200, damping: damping)
        let expected = integrate(spring, from: MotionState(position: 70, velocity: -300), for: 0.3)
        let state = spring.state(at: 0.3, from: 82, to: 12, velocity: -300)
        #expect(abs(state.position - 12 - expected.position) < 1e-8)
        #expect(abs(state.velocity - expected.velocity) < 1e-7)
    }

    @Test("A heavily overdamped spring creeps at k / c, with no cancellation")
    func heavyDamping() {
        // With ζ = 10⁶ inertia is negligible, so c x′ = −k x, and the time constant is 2ζ / ω.
        let spring = SpringCurve(response: 2 * .pi, dampingRatio: 1e6)
        #expect(isNear(spring.state(at: 2e6, from: 50, to: 0).position, 50 / M_E, within: 1e-9))
    }

    @Test("Nothing overflows after any time", arguments: [0, 0.3, 1, 5, 1e6])
    func longTimes(ratio: Double) {
        for time in [1e3, 1e9, 1e300, .infinity] {
            let state = SpringCurve(response: 0.3, dampingRatio: ratio).state(at: time, from: 40, to: 7, velocity: 90)
            #expect(abs(state.position - 7) < 34 && state.velocity.isFinite)
        }
    }

    @Test("Notations convert as Apple documents them")
    func notations() {
        #expect(isNear(SpringCurve.bouncy.stiffness, 157.9, within: 0.05))
        #expect(isNear(SpringCurve.bouncy.damping, 17.6, within: 0.05))
        let physical = SpringCurve(mass: 4, stiffness: 400, damping: 40)
        #expect(isNear(physical.duration, 0.63, within: 0.005) && isNear(physical.bounce, 0.5))
        #expect(isNear(SpringCurve(duration: 0.7, bounce: -0.2).dampingRatio, 1.25))
        #expect(isNear(SpringCurve(response: 0.7, dampingRatio: 1.25).bounce, -0.2))
    }

    @Test("A settling duration solves as in UIKit, and an overdamped one leaves a thousandth")
    func settlingNotation() {
        #expect(isNear(SpringCurve(settlingDuration: 0.5, dampingRatio: 0.8).stiffness, 323.59, within: 0.04))
        #expect(isNear(SpringCurve(settlingDuration: 0.5, dampingRatio: 1).stiffness, 341.02, within: 0.04))
        let creeping = SpringCurve(settlingDuration: 0.8, dampingRatio: 3)
        #expect(isNear(integrate(creeping, from: MotionState(position: 1), for: 0.8).position, 0.001))
    }

    @Test(
        "Overshoot is the farthest that an integration passes the target", arguments: [0.25, 0.78, 1, 1.6],
        [0.0, 900, -900, 6000])
    func overshoot(ratio: Double, velocity: Double) throws {
        let spring = SpringCurve(response: 0.5, dampingRatio: ratio)
        var (state, farthest) = (MotionState(position: -80, velocity: velocity), 0.0)
        for _ in 0..<5000 {
            state = integrate(spring, from: state, for: 2e-4, steps: 1)
            farthest = max(farthest, state.position / 80)
        }
        #expect(isNear(try #require(spring.overshoot(from: 20, to: 100, velocity: velocity)), farthest, within: 1e-5))
    }

    @Test(
        "After its settling duration a spring stays within the precision, and not much before",
        arguments: [0.1, 0.7, 1, 4])
    func settling(ratio: Double) throws {
        let spring = SpringCurve(response: 0.4, dampingRatio: ratio)
        let duration = try #require(spring.settlingDuration(from: 300, to: 0, velocity: -800, precision: 0.1))
        func farthest(after start: Double) -> Double {
            (0..<400).map { abs(spring.state(at: start + Double($0) / 400, from: 300, to: 0, velocity: -800).position) }
                .max()!
        }
        #expect(farthest(after: duration) <= 0.1)
        #expect(farthest(after: duration - 0.25) > 0.1)
        #expect(SpringCurve(response: 0.4, dampingRatio: 0).settlingDuration() == nil)
    }

    @Test("Relative velocity keeps the speed, even over no distance")
    func relativeVelocity() {
        #expect(SpringCurve.relativeVelocity(500, from: 300, to: 100) == (300, -2.5))
        let nudged = SpringCurve.relativeVelocity(-500, from: 100, to: 100)
        #expect(
            isNear(nudged.velocity * (100 - nudged.start), -500, within: 1e-6) && abs(nudged.start - 100) <= 0.1 + 1e-9)
        #expect(SpringCurve.relativeVelocity(0, from: 100, to: 100) == (100, 0))
    }

    @Test("Bad parameters give a spring whose numbers are finite")
    func badParameters() {
        for first in badNumbers {
            for second in badNumbers {
                for spring in [
                    SpringCurve(response: first, dampingRatio: second), SpringCurve(duration: first, bounce: second),
                    SpringCurve(mass: first, stiffness: second, damping: first),
                    SpringCurve(settlingDuration: first, dampingRatio: second),
                ] {
                    let state = spring.state(at: 0.1, from: first, to: second, velocity: second)
                    #expect(state.position.isFinite && state.velocity.isFinite && spring.stiffness.isFinite)
                    #expect(spring.overshoot(from: first, to: second, velocity: first)?.isFinite != false)
                    #expect(
                        spring.settlingDuration(from: first, to: second, velocity: first, precision: second)?.isFinite
                            != false)
                }
            }
        }
    }
}
