import Fluid

/// A finger written as a script, which makes the touches that a screen would send. While it is still it sends nothing.
///
/// ```swift
/// let flick = ScriptedFinger(x: 320, y: 734).move(y: -60, over: 0.06).lift()
/// ```
public struct ScriptedFinger: Equatable, Sendable {
    /// The touches so far, starting with the `down`.
    public private(set) var touches: [Touch]
    /// Where the finger is now, in points.
    public private(set) var position: Vector2
    /// The time that the script has reached.
    public private(set) var time: Seconds

    private let id: Int
    private let rate: Double

    /// Lands a finger.
    /// - Parameters:
    ///   - x: Points from the left.
    ///   - y: Points from the top.
    ///   - time: When it lands.
    ///   - id: Tells it from other fingers that are down with it.
    ///   - rate: Samples a second while it moves.
    ///   - force: Its pressure from 0 to 1, or nil for a screen with no sensor.
    public init(x: Double, y: Double, at time: Seconds = 0, id: Int = 0, rate: Double = 120, force: Double? = nil) {
        position = Vector2(x: x, y: y)
        touches = [Touch(.down, at: position, time: time, id: id, force: force)]
        self.time = time
        self.id = id
        self.rate = rate
    }

    /// Moves by an offset at a steady speed, so that a lift straight after it is a flick.
    public func move(x: Double = 0, y: Double = 0, over duration: Seconds) -> ScriptedFinger {
        follow(over: duration) { Vector2(x: x, y: y) * $0 }
    }

    /// Moves by an offset from rest to rest, as an arm reaches: on the path of least jerk.
    public func reach(x: Double = 0, y: Double = 0, over duration: Seconds) -> ScriptedFinger {
        follow(over: duration) { Vector2(x: x, y: y) * ($0 * $0 * $0 * (10 - 15 * $0 + 6 * $0 * $0)) }
    }

    /// Moves along a path, which gives the offset from the present position for each progress from 0 to 1.
    public func follow(over duration: Seconds, path: (Double) -> Vector2) -> ScriptedFinger {
        var finger = self
        let steps = Int((duration * rate).rounded().clamped(1, 1e7))
        for step in 1...steps {
            let progress = Double(step) / Double(steps)
            (finger.position, finger.time) = (position + path(progress), time + duration * progress)
            finger.send(.move)
        }
        return finger
    }

    /// Changes its pressure, from 0 to 1, after a short time.
    public func press(_ force: Double, after delay: Seconds = 0.03) -> ScriptedFinger {
        wait(delay).sending(.move, force: force)
    }

    /// Stays still.
    public func wait(_ duration: Seconds) -> ScriptedFinger {
        var finger = self
        finger.time += duration
        return finger
    }

    /// Lifts.
    public func lift() -> ScriptedFinger { sending(.up) }

    /// Lifts after a twentieth of a second, as a tap does.
    public func tap() -> ScriptedFinger { wait(0.05).lift() }

    /// Stays still long enough to lose all speed, and lifts.
    public func drop() -> ScriptedFinger { wait(0.2).lift() }

    /// Is taken away by the system.
    public func cancel() -> ScriptedFinger { sending(.cancel) }

    private func sending(_ phase: Touch.Phase, force: Double? = nil) -> ScriptedFinger {
        var finger = self
        finger.send(phase, force: force)
        return finger
    }

    private mutating func send(_ phase: Touch.Phase, force: Double? = nil) {
        touches.append(Touch(phase, at: position, time: time, id: id, force: force))
    }
}

extension Trace {
    /// Creates a trace of fingers and any other events, in order of time.
    public init(_ fingers: [ScriptedFinger], and others: [TraceEvent] = []) {
        let events = fingers.flatMap { $0.touches.map { TraceEvent.touch($0) } } + others
        self.init(
            events: events.enumerated().sorted { ($0.element.time, $0.offset) < ($1.element.time, $1.offset) }.map {
                $0.element
            })
    }

    /// Creates a trace of fingers, in order of time.
    public init(_ finger: ScriptedFinger, _ others: ScriptedFinger...) { self.init([finger] + others) }
}
