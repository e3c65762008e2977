/// A value that rests or is in flight. It can be read at any time, and sent somewhere else with its velocity kept.
///
/// ```swift
/// var scale = MovingValue(1.0)
/// scale.move(to: 2, at: now, with: .bouncy)
/// let shown = scale.value(at: now + 0.1)
/// ```
///
/// Reading changes nothing, so a dropped frame or another refresh rate has no effect on the motion.
/// A call that holds a NaN or an infinite target or time is ignored.
///
/// It holds one move, so the time of a call must be the present. For a delay or a sequence, use ``SequencedValue``.
public struct MovingValue<Value: Movable>: Equatable, Sendable {
    @usableFromInline
    package enum Drive: Equatable, Sendable {
        case spring(SpringCurve)
        case easing(BezierCurve, duration: Seconds)
    }

    /// The largest distance from the target at which a spring may end, in the value's own unit.
    public var precision: Double
    /// Whether moves that start from now on arrive without a bounce or an overshoot.
    ///
    /// A shake, which is a kick from the target with a damping ratio under 0.5, becomes one swing out and back.
    public var reducesMotion = false

    @usableFromInline var destination: Value
    @usableFromInline package var drive = Drive.spring(.smooth)
    @usableFromInline var startTime = -Double.infinity
    @usableFromInline var endTime = -Double.infinity
    @usableFromInline var startOffset = Value.Components.zero
    @usableFromInline var startVelocity = Value.Components.zero

    /// Creates a value at rest. One that is not finite becomes zero.
    @inlinable public init(_ value: Value, precision: Double = Value.precision) {
        destination = value.usable ?? Value(components: .zero)
        self.precision = precision
    }

    /// Where the value rests, or is heading.
    @inlinable public var target: Value { destination }

    /// The time from which the value is exactly its target. Infinite on a spring with no damping.
    @inlinable public var restTime: Seconds { endTime }

    /// Whether the value is still in flight at a time.
    @inlinable public func isMoving(at time: Seconds) -> Bool { time < endTime }

    /// The value at a time. A time before the current move reads as the start of that move.
    @inlinable public func value(at time: Seconds) -> Value {
        guard time < endTime else { return destination }
        let elapsed = (time - startTime).clamped(0, .largestUsable)
        switch drive {
        case .spring(let spring):
            let step = spring.step(over: elapsed)
            let offset = startOffset * step.positionFromPosition + startVelocity * step.positionFromVelocity
            return Value(components: destination.components + offset)
        case .easing(let curve, let duration):
            return Value(components: destination.components + startOffset * (1 - curve.value(at: elapsed / duration)))
        }
    }

    /// The velocity at a time, in the value's unit a second.
    @inlinable public func velocity(at time: Seconds) -> Value {
        guard time < endTime else { return Value(components: .zero) }
        let elapsed = (time - startTime).clamped(0, .largestUsable)
        switch drive {
        case .spring(let spring):
            let step = spring.step(over: elapsed)
            return Value(
                components: startOffset * step.velocityFromPosition + startVelocity * step.velocityFromVelocity)
        case .easing(let curve, let duration):
            return Value(components: startOffset * (-curve.slope(at: elapsed / duration) / duration))
        }
    }

    /// Springs to a target from wherever the value is at `time`.
    ///
    /// It starts at `velocity`, such as a finger's, or else at the velocity that it already has.
    /// - Important: A `time` in the future is not a delay. The move under way is forgotten at once, so the value leaps to
    ///   where that would have been by then. ``SequencedValue`` takes a future time, and a delay.
    @inlinable public mutating func move(
        to target: Value, at time: Seconds, with spring: SpringCurve = .smooth, velocity: Value? = nil
    ) {
        if retarget(to: target, at: time, with: spring, velocity: velocity) { findRestTime() }
    }

    /// Springs as `move` does, but leaves the time of rest unknown, which costs a tenth as much. Returns whether it has.
    ///
    /// Read it with ``advance(to:)`` until ``findRestTime()`` has been called.
    @inlinable @discardableResult
    package mutating func retarget(to target: Value, at time: Seconds, with spring: SpringCurve, velocity: Value?)
        -> Bool
    {
        guard let target = target.usable, time.isUsableTime else { return false }
        let isKick = velocity != nil && spring.shakes
        let spring = reducesMotion ? spring.withoutBounce : spring
        var launch = (velocity?.usable ?? self.velocity(at: time)).components
        aim(at: target, from: time)
        if reducesMotion, !(isKick && startOffset == .zero) {
            for lane in launch.indices {
                launch[lane] = spring.velocityWithoutOvershoot(launch[lane], displacement: startOffset[lane])
            }
        }
        startVelocity = launch
        drive = .spring(spring)
        endTime = isWithinPrecision(startOffset, launch, on: spring) ? time : .infinity
        return true
    }

    @inlinable package mutating func findRestTime() {
        guard endTime == .infinity, case .spring(let spring) = drive else { return }
        let (offset, launch) = (startOffset, startVelocity)
        endTime =
            startTime
            + spring.settlingDuration(
                xx: (offset * offset).sum(), xv: (offset * launch).sum(), vv: (launch * launch).sum(),
                precision: precision)
    }

    /// The value at the time of a frame. It notices a rest whose time was left unknown.
    @inlinable package mutating func advance(to time: Seconds) -> Value {
        guard endTime == .infinity, case .spring(let spring) = drive else { return value(at: time) }
        let step = spring.step(over: (time - startTime).clamped(0, .largestUsable))
        let offset = startOffset * step.positionFromPosition + startVelocity * step.positionFromVelocity
        let velocity = startOffset * step.velocityFromPosition + startVelocity * step.velocityFromVelocity
        guard isWithinPrecision(offset, velocity, on: spring) else {
            return Value(components: destination.components + offset)
        }
        endTime = time
        return destination
    }

    @inlinable func isWithinPrecision(_ offset: Value.Components, _ velocity: Value.Components, on spring: SpringCurve)
        -> Bool
    {
        spring.rests(xx: (offset * offset).sum(), vv: (velocity * velocity).sum(), precision: precision)
    }

    /// Eases to a target over a fixed time, in seconds. Unlike a spring, a curve drops the velocity that the value had.
    @inlinable public mutating func move(to target: Value, at time: Seconds, over duration: Seconds, curve: BezierCurve)
    {
        guard let target = target.usable, time.isUsableTime else { return }
        guard let duration = duration.usable, duration > 1e-9 else { return jump(to: target) }
        aim(at: target, from: time)
        drive = .easing(curve, duration: duration)
        endTime = startOffset == .zero ? time : time + duration
    }

    /// Puts the value somewhere at once, and at rest. Call it for each move of a finger that holds the value.
    @inlinable public mutating func jump(to value: Value) {
        guard let value = value.usable else { return }
        destination = value
        endTime = -.infinity
    }

    /// Catches the value where it is at `time`, and holds it still.
    @inlinable public mutating func stop(at time: Seconds) { if !time.isNaN { jump(to: value(at: time)) } }

    @inlinable mutating func aim(at target: Value, from time: Seconds) {
        startOffset = value(at: time).components - target.components
        destination = target
        startTime = time
    }
}
