/// Runs a moving value on the screen's clock.
///
/// It follows Reduce Motion, and any of its methods may be called from its callbacks.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class MovingValueDriver<Value: Movable> {
    /// Draws the value. It is called after each change, and for each frame.
    public var onRender: (@MainActor (Value) -> Void)?

    // An app may run a thousand of these, so a frame is inlinable, and is compiled for the type of the value.
    @usableFromInline var moving: MovingValue<Value>
    @usableFromInline var order: CallbackOrder
    @usableFromInline let request: FrameRequest
    /// Whether `sequence` is set, for a frame to ask.
    @usableFromInline private(set) var hasSteps = false
    private var isUnderWay = false
    /// The groups that wait for the motion under way.
    private var tickets: [MotionTicket] = []
    private var ended = EndedTickets()
    /// Takes the place of `moving` from a delay or a sequence until the next plain move.
    private var sequence: SequencedValue<Value>? { didSet { hasSteps = sequence != nil } }

    @usableFromInline init(_ moving: MovingValue<Value>, scheduler: FrameScheduler) {
        self.moving = moving
        order = CallbackOrder(time: scheduler.now)
        request = FrameRequest(scheduler: scheduler)
    }

    @inlinable package convenience init(_ value: Value, precision: Double = Value.precision, scheduler: FrameScheduler)
    {
        self.init(MovingValue(value, precision: precision), scheduler: scheduler)
        request.onFrame = { [weak self] time in
            guard self?.drawFrame(at: time) == true else { return }
            // The driver is not held between callbacks, so a callback that releases it is its last.
            while self?.runNextCallback() == true {}
        }
    }

    /// The value as it was last drawn.
    public var value: Value { motion(at: order.time).value(at: order.time) }

    /// The velocity as it was last drawn, in the value's unit a second.
    public var velocity: Value { motion(at: order.time).velocity(at: order.time) }

    /// Where the value rests, or where its last step ends.
    public var target: Value { sequence?.target ?? moving.target }

    /// Whether the value is in flight, or has a step to come.
    public var isMoving: Bool { order.time < restTime }

    /// Springs to a target. It starts at `velocity`, in units a second, or else at the velocity that it already has.
    ///
    /// Until a `delay` in seconds is over, the value goes on as it was. Any other move, a jump or a stop calls the move off.
    public func move(to target: Value, with spring: SpringCurve = .smooth, velocity: Value? = nil, delay: Seconds = 0) {
        if delay > 0 { return play([.spring(to: target, with: spring, velocity: velocity)], delay: delay) }
        replaceMotion(toward: target) { $0.move(to: target, at: $1, with: spring, velocity: velocity) }
    }

    /// Eases to a target over a fixed time, in seconds. Unlike a spring, a curve drops the velocity that the value had.
    public func move(to target: Value, over duration: Seconds, curve: BezierCurve) {
        replaceMotion(toward: target) { $0.move(to: target, at: $1, over: duration, curve: curve) }
    }

    /// Takes steps in turn, after a delay in seconds. Together they are one motion, with one ending.
    ///
    /// Any other move, a jump or a stop drops the steps that are left.
    public func play(_ steps: [MotionStep<Value>], delay: Seconds = 0) {
        guard steps.contains(where: { $0.isUsable }) else { return }
        plan { $0.play(steps, at: $1, delay: delay) }
    }

    /// Puts the value somewhere at once, and at rest.
    public func jump(to value: Value) {
        // A jump is no motion, so it interrupts even one that its own block started.
        MotionGroup.run(in: nil) { replaceMotion(toward: value) { moving, _ in moving.jump(to: value) } }
    }

    /// Holds the value still where it was last drawn.
    public func stop() { jump(to: value) }

    private var restTime: Seconds { sequence?.restTime ?? moving.restTime }

    private func motion(at time: Seconds) -> MovingValue<Value> { sequence?.motion(at: time) ?? moving }

    private var isMotionReduced: Bool { request.scheduler.device.reducesMotion }

    private func replaceMotion(toward target: Value, _ replace: (inout MovingValue<Value>, Seconds) -> Void) {
        change { now in
            guard target.hasFiniteComponents else { return nil }
            let hadSteps = hasSteps
            (moving, sequence) = (motion(at: now), nil)
            moving.reducesMotion = isMotionReduced
            let before = moving
            replace(&moving, now)
            return hadSteps || moving != before
        }
    }

    private func plan(_ plan: (inout SequencedValue<Value>, Seconds) -> Void) {
        change { now in
            var planned = sequence ?? SequencedValue(continuing: moving)
            planned.reducesMotion = isMotionReduced
            plan(&planned, now)
            sequence = planned
            return true
        }
    }

    /// Makes a change and draws it. `change` returns whether the motion is now another, or nil if it was refused.
    private func change(_ change: (Seconds) -> Bool?) {
        let now = max(request.scheduler.now, order.time)
        noticeRest(at: now)
        let isNew = change(now)
        if isNew == true {
            for ticket in tickets { ended.add(ticket, arrived: ticket.isCurrent) }
            tickets.removeAll(keepingCapacity: true)
            isUnderWay = now < restTime
        }
        if isNew != nil, isUnderWay, let group = MotionGroup.current { tickets.append(group.join()) }
        if order.begin(at: now) { MotionGroup.run(in: nil) { while runNextCallback() {} } }
    }

    /// Draws a frame. Returns whether there is more to do, which there isn't in the middle of a flight.
    @inlinable func drawFrame(at time: Seconds) -> Bool {
        guard order.begin(at: time) else { return false }
        if hasSteps { return true }
        _ = order.nextTurn()
        onRender?(moving.value(at: order.time))
        return !(moving.isMoving(at: order.time) && order.endIfDrawn())
    }

    /// Makes one callback. Returns false when there are no more.
    @usableFromInline func runNextCallback() -> Bool {
        switch order.nextTurn() {
        case .draw:
            onRender?(value)
            return true
        case .report:
            noticeRest(at: order.time)

            if let (ticket, arrived) = ended.next() {
                ticket.end(arrived: arrived)
                return true
            }
            guard order.endIfDrawn() else { return true }
            request.schedule = schedule
        case nil:
            request.schedule = .frames
        }
        return false
    }

    private var schedule: FrameSchedule {
        isUnderWay ? .frames(from: sequence?.nextChange(from: order.time) ?? order.time, at: order.time) : .idle
    }

    private func noticeRest(at time: Seconds) {
        guard isUnderWay, time >= restTime else { return }
        isUnderWay = false
        for ticket in tickets { ended.add(ticket, arrived: true) }
        tickets.removeAll(keepingCapacity: true)
    }
}
