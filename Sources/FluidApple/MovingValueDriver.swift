import Fluid

/// Runs a moving value on the screen's clock.
///
/// It follows Reduce Motion, and any of its methods may be called from its callbacks.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class MovingValueDriver<Value: Movable> {
    /// Draws the value. It is called after each change, and for each frame.
    public var onRender: (@MainActor (Value) -> Void)?

    private let driver: InteractionDriver<ValueMotion<Value>>

    package init(_ value: Value, precision: Double = Value.precision, scheduler: FrameScheduler) {
        driver = InteractionDriver(ValueMotion(MovingValue(value, precision: precision)), scheduler: scheduler)
        driver.onRender = { [weak self] motion, time in self?.onRender?(motion.moving.value(at: time)) }
    }

    /// Called with `started` for each motion, and then with exactly one `settled` or `interrupted`.
    public var onEvent: (@MainActor (InteractionEvent) -> Void)? {
        get { driver.onEvent }
        set { driver.onEvent = newValue }
    }

    /// Overrules the system's Reduce Motion setting. Nil follows it.
    public var reducesMotion: Bool? {
        get { driver.reducesMotion }
        set { driver.reducesMotion = newValue }
    }

    /// The value as it was last drawn.
    public var value: Value { driver.interaction.moving.value(at: driver.time) }

    /// The velocity as it was last drawn, in the value's unit a second.
    public var velocity: Value { driver.interaction.moving.velocity(at: driver.time) }

    /// Where the value rests, or is heading.
    public var target: Value { driver.interaction.moving.target }

    /// Whether the value is in flight.
    public var isMoving: Bool { driver.interaction.moving.isMoving(at: driver.time) }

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
        driver.update { motion, now in motion.change(at: now, change) }
    }
}

/// A moving value as an interaction that takes no touches.
private struct ValueMotion<Value: Movable>: Interaction {
    private(set) var moving: MovingValue<Value>
    private var isUnderWay = false
    private var events: [InteractionEvent] = []

    init(_ moving: MovingValue<Value>) { self.moving = moving }

    var reducesMotion: Bool {
        get { moving.reducesMotion }
        set { moving.reducesMotion = newValue }
    }

    var schedule: Schedule { isUnderWay ? .frames : .idle }

    mutating func change(at time: Seconds, _ change: (inout MovingValue<Value>, Seconds) -> Void) {
        advance(to: time)
        let before = moving
        change(&moving, time)
        guard moving != before else { return }
        if isUnderWay { events.append(InteractionEvent(.interrupted, at: time)) }
        isUnderWay = moving.isMoving(at: time)
        if isUnderWay { events.append(InteractionEvent(.started, at: time)) }
    }

    func claim(on touch: Touch) -> Claim { .ignoring }

    mutating func handle(_ touch: Touch) {}

    mutating func advance(to time: Seconds) {
        guard isUnderWay, !moving.isMoving(at: time) else { return }
        isUnderWay = false
        events.append(InteractionEvent(.settled, at: moving.restTime))
    }

    mutating func nextEvent() -> InteractionEvent? { events.isEmpty ? nil : events.removeFirst() }
}
