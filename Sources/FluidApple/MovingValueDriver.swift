import Fluid

/// Runs a moving value on the screen's clock.
///
/// It follows Reduce Motion, and any of its methods may be called from its callbacks.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class MovingValueDriver<Value: Movable> {
    @usableFromInline let runner: ValueRunner<Value>

    @inlinable package init(_ value: Value, precision: Double = Value.precision, scheduler: FrameScheduler) {
        runner = ValueRunner(MovingValue(value, precision: precision), scheduler: scheduler) {
            unsafeDowncast($0, to: ValueRunner<Value>.self).publish(at: $1)
        }
    }

    deinit { runner.isAbandoned = true }

    /// Draws the value. It is called after each change, and for each frame.
    public var onRender: (@MainActor (Value) -> Void)? {
        get { runner.onRender }
        set { runner.onRender = newValue }
    }

    /// Called with `started` for each motion, and then with exactly one `settled` or `interrupted`.
    public var onEvent: (@MainActor (InteractionEvent) -> Void)? {
        get { runner.onEvent }
        set { runner.onEvent = newValue }
    }

    /// Overrules the system's Reduce Motion setting. Nil follows it.
    public var reducesMotion: Bool?

    /// The value as it was last drawn.
    public var value: Value { runner.state.moving.value(at: runner.state.time) }

    /// The velocity as it was last drawn, in the value's unit a second.
    public var velocity: Value { runner.state.moving.velocity(at: runner.state.time) }

    /// Where the value rests, or is heading.
    public var target: Value { runner.state.moving.target }

    /// Whether the value is in flight.
    public var isMoving: Bool { runner.state.moving.isMoving(at: runner.state.time) }

    /// Springs to a target. It starts at `velocity`, in units a second, or else at the velocity that it already has.
    public func move(to target: Value, with spring: SpringCurve = .smooth, velocity: Value? = nil) {
        change { $0.move(to: target, at: $1, with: spring, velocity: velocity) }
    }

    /// Eases to a target over a fixed time, in seconds. Unlike a spring, a curve drops the velocity that the value had.
    public func move(to target: Value, over duration: Seconds, curve: BezierCurve) {
        change { $0.move(to: target, at: $1, over: duration, curve: curve) }
    }

    /// Puts the value somewhere at once, and at rest.
    public func jump(to value: Value) { change { moving, _ in moving.jump(to: value) } }

    /// Holds the value still where it was last drawn.
    public func stop() { jump(to: value) }

    private func change(_ change: (inout MovingValue<Value>, Seconds) -> Void) {
        runner.change(reducesMotion: reducesMotion ?? runner.scheduler.device.reducesMotion, change)
    }
}
