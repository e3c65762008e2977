import Fluid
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
}
