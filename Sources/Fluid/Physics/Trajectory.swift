/// The whole path of a released thing along one axis, worked out at the release so that any time can be read exactly.
///
/// The longest path has three legs: back in over one edge, a coast across, and a bounce off the other edge.
struct Trajectory: Equatable, Sendable {
    struct Leg: Equatable, Sendable {
        enum Force: Equatable, Sendable {
            case friction(Decay)
            case spring(SpringCurve, target: Double)
        }

        var start: MotionState
        var force: Force
        var duration: Seconds

        func state(at time: Seconds) -> MotionState {
            switch force {
            case .friction(let decay): decay.state(at: time, from: start.position, velocity: start.velocity)
            case .spring(let spring, let target):
                spring.state(at: time, from: start.position, to: target, velocity: start.velocity)
            }
        }
    }

    private var first: Leg?
    private var second: Leg?
    private var third: Leg?
    /// Where it ends.
    private(set) var target: Double
    private(set) var duration: Seconds = 0

    init(restingAt position: Double) { target = position }

    /// A spring that runs until it is within `precision` of its target, or until it hits a target that `isWall`.
    init(from start: MotionState, to target: Double, spring: SpringCurve, precision: Double, isWall: Bool = false) {
        let offset = MotionState(position: start.position - target, velocity: start.velocity)
        var duration = spring.settlingDuration(of: offset, precision: precision)
        if isWall {
            duration = offset.position == 0 ? 0 : min(duration, spring.firstCrossing(from: offset) ?? duration)
        }
        self.init(restingAt: target)
        prepend(Leg(start: start, force: .spring(spring, target: target), duration: duration))
    }

    /// Puts a leg before the path so far, which is why paths are built from their end.
    mutating func prepend(_ leg: Leg) {
        (first, second, third) = (leg, first, second)
        duration += leg.duration
    }

    /// The state at `time` seconds after the release.
    func state(at time: Seconds) -> MotionState {
        var time = time < 0 ? 0 : time
        guard time < duration, let first else { return MotionState(position: target) }
        guard time >= first.duration, let second else { return first.state(at: time) }
        time -= first.duration
        guard time >= second.duration, let third else { return second.state(at: time) }
        return third.state(at: time - second.duration)
    }
}
