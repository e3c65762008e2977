import Fluid

extension Rehearsal {
    /// Expects neither the value nor its velocity to change in an instant.
    ///
    /// A touch may move it as far as the finger moved. A catch and a cancel may change its velocity, but a release,
    /// a resize and a command must keep it.
    /// - Parameters:
    ///   - tolerance: The largest step that passes, in points.
    ///   - velocityTolerance: The largest change of velocity that passes, in points a second, on top of a tenth of
    ///     the speed. Pass `.infinity` to check the position alone.
    @discardableResult
    public func expectNoJump(tolerance: Double = 0.5, velocityTolerance: Double = 50) throws(RehearsalFailure) -> Self {
        try walk { (stretch) throws(RehearsalFailure) in
            try checkSmooth(stretch, tolerance: tolerance, velocityTolerance: velocityTolerance)
        } input: { (event, before, after) throws(RehearsalFailure) in
            try checkPosition(across: event, before, after, tolerance: tolerance)
            try checkVelocity(across: event, before, after, tolerance: velocityTolerance)
        }
        return self
    }

    /// Expects no motion that comes to rest to pass its resting place by more than `tolerance` points.
    @discardableResult
    public func expectNoOvershoot(tolerance: Double = 0.1) throws(RehearsalFailure) -> Self {
        try walk { (stretch) throws(RehearsalFailure) in
            guard stretch.endsAtRest, let rest = stretch.values.last else { return }
            for lane in 0..<Value.componentCount {
                let offsets = stretch.values.map { ($0[lane] - rest[lane]) * abs(pointsPerUnit) }
                guard let side = offsets.first(where: { abs($0) > 1e-9 }) else { continue }
                let beyond = offsets.map { side > 0 ? -$0 : $0 }
                guard let peak = beyond.max(), peak > tolerance, let index = beyond.firstIndex(of: peak) else {
                    continue
                }
                throw RehearsalFailure(
                    "it is \(peak.brief) pt past its resting place at \(describe(rest))",
                    time: stretch.start + stretch.step * Double(index), amount: peak)
            }
        } input: { _, _, _ in
        }
        return self
    }

    private func checkPosition(across event: TraceEvent, _ before: Moment, _ after: Moment, tolerance: Double)
        throws(RehearsalFailure)
    {
        let time = max(event.touch?.catchTime ?? event.time, after.clock.now)
        let step = distance(try read(after.clock.interaction, at: time), try read(before.clock.interaction, at: time))
        var travel = 0.0
        if let touch = event.touch, touch.phase == .move || touch.phase == .up {
            travel =
                before.fingers.first { $0.last.id == touch.id }.map { (touch.position - $0.last.position).length } ?? 0
        }
        guard step > travel + tolerance else { return }
        let finger = travel > 0 ? ", where the finger moved \(travel.brief) pt" : ""
        throw RehearsalFailure("it jumps \(step.brief) pt on \(event.summary)\(finger)", time: event.time, amount: step)
    }

    private func checkVelocity(across event: TraceEvent, _ before: Moment, _ after: Moment, tolerance: Double)
        throws(RehearsalFailure)
    {
        var before = before
        if var touch = event.touch {
            guard touch.phase == .up, !touch.isWheel else { return }
            touch.phase = .move
            if before.fingers.contains(where: { $0.last.id == touch.id && $0.last.position != touch.position }) {
                before.send(touch)
            }
        }
        try compare(
            try velocity(before), try velocity(after), tolerance: tolerance, time: event.time,
            cause: " on \(event.summary)")
    }

    /// The velocity that would be seen if every finger carried on as it is going.
    private func velocity(_ moment: Moment) throws(RehearsalFailure) -> Value.Components {
        let (now, instant) = (moment.clock.now, 1e-6)
        var clock = moment.clock
        for (last, tracker) in moment.fingers where !last.isWheel {
            let position = last.position + tracker.velocity(at: now) * instant
            clock.send(Touch(.move, at: position, time: now + instant, id: last.id))
        }
        clock.advance(to: now + instant)
        return (try read(clock.interaction, at: now + instant) - read(moment.clock.interaction, at: now)) / instant
    }

    /// A jump in position is one step unlike both its neighbours. One in velocity is a change unlike those beside it.
    private func checkSmooth(_ stretch: Stretch, tolerance: Double, velocityTolerance: Double) throws(RehearsalFailure)
    {
        let steps = zip(stretch.values, stretch.values.dropFirst()).map { $1 - $0 }
        var velocities: [Value.Components] = []
        for index in steps.indices {
            let middle = min(max(index, 1), steps.count - 2)
            var usual = steps[index]
            for lane in 0..<Value.componentCount {
                let (a, b, c) = (steps[middle - 1][lane], steps[middle][lane], steps[middle + 1][lane])
                usual[lane] = max(min(a, b), min(max(a, b), c))
            }
            let jump = distance(steps[index], usual)
            // On a stiff spring every step differs from the next, and so do the two that this one is judged by.
            let spread = distance(
                steps[index < middle ? middle : middle - 1], steps[index > middle ? middle : middle + 1])
            guard jump <= tolerance + 4 * spread else {
                throw RehearsalFailure(
                    "it jumps \(jump.brief) pt with no input", time: stretch.start + stretch.step * Double(index),
                    amount: jump)
            }
            velocities.append(usual / stretch.step)
        }
        // The first and the last velocity are copies of their neighbours, and would bend the trend.
        for index in 3..<steps.count - 3 {
            let (before, after) = (velocities[index - 1], velocities[index + 1])
            guard distance(after, before) > velocityTolerance else { continue }
            let trend = before - velocities[index - 2] + velocities[index + 2] - after
            guard distance(after - before, trend) > distance(after, before) / 2 else { continue }
            try compare(
                before, after, tolerance: velocityTolerance, time: stretch.start + stretch.step * Double(index),
                cause: " with no input")
        }
    }

    private func compare(
        _ before: Value.Components, _ after: Value.Components, tolerance: Double, time: Seconds, cause: String
    ) throws(RehearsalFailure) {
        let change = distance(after, before)
        guard change > tolerance + 0.1 * max(distance(before), distance(after)) else { return }
        throw RehearsalFailure(
            "its velocity jumps by \(change.brief) pt/s\(cause), from \(describe(before)) to \(describe(after))",
            time: time, amount: change)
    }
}

extension TraceEvent {
    fileprivate var summary: String {
        if let touch { return "a touch's '\(touch.phase.traceName)'" }
        return command.map { "the command \($0.name.cited)" } ?? "a resize"
    }
}
