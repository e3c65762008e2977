/// How a thing moves when it is thrown with nowhere in particular to go: it slows, and bounces off its edges.
struct Coast: Equatable, Sendable {
    /// An iPhone's bounce, 0.99ᵗ (x₀ + 0.499 v (1 − 0.998ᵗ)) with t in milliseconds.
    ///
    /// That is a sum of two decays, and so exactly a spring that is a little overdamped.
    static let iPhoneBounce: SpringCurve = {
        let (slow, fast) = (Decay.fast.friction, Decay.fast.friction + Decay.normal.friction)
        return SpringCurve(stiffness: slow * fast, damping: slow + fast)
    }()

    var decay: Decay
    var bounce: SpringCurve
    /// The speed at which a coast ends, in units a second.
    var stopSpeed: Double
    var precision: Double
    var reducesMotion: Bool
    /// Whether it stops dead at an edge.
    var hasWalls: Bool

    /// The distance that a throw covers before it stops, if nothing is in its way.
    func distance(forVelocity velocity: Double) -> Double {
        velocity.unitSign * max(abs(velocity) - stopSpeed, 0) / decay.friction
    }

    func trajectory(from start: MotionState, lower: Double, upper: Double) -> Trajectory {
        let edge = start.position.clamped(lower, upper)
        guard edge != start.position else { return fromInside(start, lower: lower, upper: upper) }
        let offset = MotionState(position: start.position - edge, velocity: start.velocity)
        guard let entry = bounce.firstCrossing(from: offset) else {
            return Trajectory(from: start, to: edge, spring: bounce, precision: precision)
        }
        // Thrown back hard enough to get inside, it goes on coasting from the edge.
        let leg = Trajectory.Leg(start: start, force: .spring(bounce, target: edge), duration: entry)
        let entering = MotionState(position: edge, velocity: leg.state(at: entry).velocity)
        var path = fromInside(entering, lower: lower, upper: upper)
        path.prepend(leg)
        return path
    }

    /// The coast as far as `edge`, and the velocity left on arrival. Nil if it stops short.
    func run(from start: MotionState, to edge: Double) -> (leg: Trajectory.Leg, velocity: Double)? {
        let gap = edge - start.position
        guard gap * start.velocity >= 0, abs(distance(forVelocity: start.velocity)) > abs(gap) else { return nil }
        let arrival = start.velocity - gap * decay.friction
        let duration = decay.duration(from: abs(start.velocity), to: max(abs(arrival), stopSpeed))
        return (Trajectory.Leg(start: start, force: .friction(decay), duration: duration), arrival)
    }

    /// A throw that keeps its speed and ends exactly on `target`, because its friction is chosen to suit.
    ///
    /// A critical spring that starts at ω times its distance is a pure decay. Nil if the throw points elsewhere.
    func glide(from start: MotionState, to target: Double) -> Trajectory? {
        let friction = start.velocity / (target - start.position)
        guard friction.isFinite, friction > decay.friction / 2, friction < 1e6 else { return nil }
        let spring = SpringCurve(response: 2 * .pi / friction, dampingRatio: 1)
        return Trajectory(from: start, to: target, spring: spring, precision: precision)
    }

    private func fromInside(_ start: MotionState, lower: Double, upper: Double) -> Trajectory {
        let edge = start.velocity > 0 ? upper : lower
        guard let (leg, arrival) = run(from: start, to: edge) else {
            var path = Trajectory(restingAt: start.position + distance(forVelocity: start.velocity))
            let duration = decay.duration(from: abs(start.velocity), to: stopSpeed)
            path.prepend(Trajectory.Leg(start: start, force: .friction(decay), duration: duration))
            return path
        }
        if reducesMotion { return glide(from: start, to: edge) ?? Trajectory(restingAt: edge) }
        let hitting = MotionState(position: edge, velocity: arrival)
        var path = Trajectory(from: hitting, to: edge, spring: bounce, precision: precision, isWall: hasWalls)
        path.prepend(leg)
        return path
    }
}
