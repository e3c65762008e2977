/// Many values on springs, stepped together: the cells of a grid, the rows of a list, a field of particles.
///
/// ```swift
/// var dots = SpringBatch(repeating: Vector2.zero, count: 5000)
/// dots.move(17, to: touch.position, at: now, with: .bouncy)
/// dots.advance(to: frameTime)
/// for dot in dots { print(dot.x, dot.y) }
/// ```
///
/// Each value moves as a ``MovingValue`` would, at any frame rate. Unlike one, a batch is read only at the latest time
/// that it was advanced to. A frame costs nothing for the values at rest, and least when the others share one spring.
///
/// A call that holds a NaN, an infinite target, a time beyond ±10¹² s or an index out of range is ignored.
/// Such an index reads as zero.
public struct SpringBatch<Value: Movable>: RandomAccessCollection, Sendable {
    /// The largest distance from its target at which a spring may end, in the value's own unit.
    public var precision: Double
    /// Whether moves that start from now on arrive without a bounce or an overshoot.
    public var reducesMotion = false

    @usableFromInline var targets: [Value]
    @usableFromInline var flights: Flights
    @usableFromInline var time = -Double.infinity
    @usableFromInline var waits = Waits<Value>()
    @usableFromInline package var journal = BatchJournal()

    /// Creates a batch of values at rest. One that is not finite becomes zero.
    @inlinable public init(_ values: some Sequence<Value>, precision: Double = Value.precision) {
        targets = values.map { $0.usable ?? Self.zero }
        flights = Flights(capacity: targets.count, width: Self.width)
        self.precision = precision
    }

    /// Creates a batch of equal values at rest. A negative count gives an empty one.
    @inlinable public init(repeating value: Value, count: Int, precision: Double = Value.precision) {
        self.init(repeatElement(value, count: Swift.max(count, 0)), precision: precision)
    }

    @inlinable public var startIndex: Int { 0 }
    @inlinable public var endIndex: Int { targets.count }

    /// Whether any value is in flight or has a delayed move to come, so that the batch needs frames.
    @inlinable public var isMoving: Bool { flights.count > 0 || waits.count > 0 }

    /// Whether one value is in flight, or has a delayed move to come.
    @inlinable public func isMoving(_ index: Int) -> Bool {
        holds(index) && (flights.slot(of: index) != nil || (waits.count > 0 && waits.target(of: index) != nil))
    }

    /// A value, as of the latest time that the batch was given. At rest it is exactly its target.
    @inlinable public subscript(index: Int) -> Value {
        guard holds(index) else { return Self.zero }
        guard let slot = flights.slot(of: index) else { return targets[index] }
        return Value(components: targets[index].components + Self.gather { flights.offset(slot, lane: $0) })
    }

    /// Where a value rests, or is heading, or will head after a delay.
    @inlinable public func target(of index: Int) -> Value {
        guard holds(index) else { return Self.zero }
        return waits.count > 0 ? waits.target(of: index) ?? targets[index] : targets[index]
    }

    /// A value's velocity, in its unit a second.
    @inlinable public func velocity(of index: Int) -> Value {
        guard holds(index), let slot = flights.slot(of: index) else { return Self.zero }
        return Value(components: Self.gather { flights.velocity(slot, lane: $0) })
    }

    /// Brings every value to a time. A time that the batch has already passed changes nothing.
    @inlinable public mutating func advance(to time: Seconds) {
        guard time.isUsableTime, time > self.time else { return }
        if flights.count > 0 { flights.advance(by: time - self.time, precision: precision) }
        self.time = time
        if waits.count > 0 { startDueMoves() }
    }

    /// Advances to `time`, and springs one value to a target from wherever it then is.
    ///
    /// It starts at `velocity`, such as a finger's, or else at the velocity that it already has.
    /// While anything moves, a time that the batch has already passed counts as the latest one.
    /// - Important: A `time` in the future takes the whole batch there, except inside a driver's `update`, which knows
    ///   the present. To put a move off, use ``move(_:to:at:with:velocity:delay:)``.
    @inlinable public mutating func move(
        _ index: Int, to target: Value, at time: Seconds, with spring: SpringCurve = .smooth, velocity: Value? = nil
    ) {
        guard holds(index) else { return }
        guard velocity == nil, takesShortcuts(at: time), target.isUsable, let slot = flights.slot(of: index),
            flights.springs[index].moves(like: spring)
        else { return launch(index, to: target, at: time, with: spring, velocity: velocity) }
        journal.note(index)
        // On the same spring, the velocity and the matrix stay as they are.
        let offset = targets[index].components - target.components + Self.gather { flights.offset(slot, lane: $0) }
        targets[index] = target
        for lane in 0..<Self.width { flights[Flights.Column.offset(lane), slot] = offset[lane] }
        if Self.mayRest(at: offset, precision: precision) { flights.endIfSettled(slot, precision: precision) }
    }

    /// Whether a move at a time that keeps its spring and its velocity changes nothing but the target.
    @inlinable func takesShortcuts(at time: Seconds) -> Bool {
        time <= self.time && time.isUsableTime && !reducesMotion && waits.count == 0
    }

    /// Any move. It is kept out of line, so that the usual one is small enough to go into the caller's loop.
    @inlinable @inline(never) mutating func launch(
        _ index: Int, to target: Value, at time: Seconds, with spring: SpringCurve, velocity: Value?
    ) {
        guard let target = target.usable, time.isUsableTime else { return }
        if time > journal.present, time > self.time {
            return move(index, to: target, at: time, with: spring, velocity: velocity, delay: 0)
        }
        advance(to: time)
        if !isMoving { self.time = time }
        supersede(index)
        let offset = self[index].components - target.components
        let isCalmed = reducesMotion && !(velocity != nil && spring.shakes && offset == .zero)
        let spring = reducesMotion ? spring.withoutBounce : spring
        let launch = (velocity?.usable ?? self.velocity(of: index)).components
        targets[index] = target
        let slot = flights.start(index, with: spring)
        for lane in 0..<Self.width {
            let velocity =
                isCalmed ? spring.velocityWithoutOvershoot(launch[lane], displacement: offset[lane]) : launch[lane]
            flights.set(slot, lane: lane, to: MotionState(position: offset[lane], velocity: velocity))
        }
        flights.endIfSettled(slot, precision: precision)
    }

    /// Puts one value somewhere at once, and at rest.
    @inlinable public mutating func jump(_ index: Int, to value: Value) {
        guard holds(index), let value = value.usable else { return }
        supersede(index)
        rest(index, on: value)
    }

    /// Advances to `time`, and holds one value still where it then is.
    @inlinable public mutating func stop(_ index: Int, at time: Seconds) {
        guard holds(index), time.isUsableTime else { return }
        advance(to: time)
        supersede(index)
        rest(index, on: self[index].usable ?? targets[index])
    }

    @inlinable mutating func rest(_ index: Int, on value: Value) {
        targets[index] = value
        if let slot = flights.slot(of: index) { flights.end(slot) }
    }

    /// Calls off a value's delayed move, and tells the driver, if there is one, what takes its place.
    @inlinable mutating func supersede(_ index: Int) {
        if waits.count > 0 { waits.remove(index) }
        journal.note(index)
    }

    /// A quick test before the exact one for rest. It is false only for an offset that is too long to rest.
    @inlinable static func mayRest(at offset: Value.Components, precision: Double) -> Bool {
        var squaredLength = offset[0] * offset[0]
        for lane in 1..<width { squaredLength += offset[lane] * offset[lane] }
        return !(squaredLength > precision * precision + .leastNormalMagnitude)
    }

    @inlinable func holds(_ index: Int) -> Bool { index >= 0 && index < targets.count }

    @inlinable static var zero: Value { Value(components: .zero) }

    @inlinable static var width: Int { Swift.max(1, Swift.min(Value.componentCount, Value.Components.scalarCount)) }

    @inlinable static func gather(_ number: (_ lane: Int) -> Double) -> Value.Components {
        var components = Value.Components.zero
        for lane in 0..<width { components[lane] = number(lane) }
        return components
    }
}
