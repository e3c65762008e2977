import Fluid

extension Rehearsal {
    /// The interaction and the fingers on it at one instant. It is a copy, so it can be asked what would happen next.
    struct Moment {
        fileprivate(set) var clock: ManualClock<Subject>
        fileprivate(set) var fingers: [(last: Touch, tracker: VelocityTracker)] = []

        mutating func send(_ touch: Touch) {
            clock.send(touch)
            if touch.phase == .down {
                fingers.removeAll { $0.last.id == touch.id }
                fingers.append((touch, VelocityTracker()))
            }
            guard let index = fingers.firstIndex(where: { $0.last.id == touch.id }) else { return }
            fingers[index].last = touch
            fingers[index].tracker.add(touch.position, time: touch.time)
            if touch.phase == .up || touch.phase == .cancel { fingers.remove(at: index) }
        }
    }

    /// The values from one input to the next, or from the last to rest, evenly spaced in time.
    struct Stretch {
        let start: Seconds
        let step: Seconds
        let values: [Value.Components]
        let endsAtRest: Bool
    }

    /// Plays the trace far more finely than a screen would, and shows each stretch and each input to an expectation.
    func walk(
        stretch visitStretch: (Stretch) throws(RehearsalFailure) -> Void,
        input visitInput: (TraceEvent, _ before: Moment, _ after: Moment) throws(RehearsalFailure) -> Void
    ) throws(RehearsalFailure) {
        let end = try playToRest().time
        var moment = Moment(clock: ManualClock(interaction))
        for event in Tape.input(from: trace) {
            if let stretch = try advance(&moment, to: event.time) { try visitStretch(stretch) }
            let before = moment
            if let touch = event.touch { moment.send(touch) } else { handler(&moment.clock.interaction, event) }
            try visitInput(event, before, moment)
        }
        if let stretch = try advance(&moment, to: end) { try visitStretch(stretch) }
    }

    private func advance(_ moment: inout Moment, to end: Seconds) throws(RehearsalFailure) -> Stretch? {
        let start = moment.clock.now
        guard end - start > 1e-6 else { return nil }
        let wasIdle = moment.clock.interaction.schedule == .idle
        let count = wasIdle ? 8 : Int(((end - start) * 2000).clamped(8, 1e6))
        let step = (end - start) / Double(count)
        var values: [Value.Components] = []
        for index in 0...count {
            moment.clock.advance(to: index == count ? end : start + step * Double(index))
            values.append(try read(moment.clock.interaction, at: moment.clock.now))
        }
        return Stretch(start: start, step: step, values: values, endsAtRest: moment.clock.interaction.schedule == .idle)
    }
}

/// Writes down what a ``Playback`` delivers: times from zero, a wheel as a finger, and the closing cancels.
private struct Tape: Interaction {
    var reducesMotion = false
    private var events: [TraceEvent] = []

    static func input(from trace: Trace) -> [TraceEvent] {
        var playback = Playback(trace, into: Tape(), framesPerSecond: 1) { $0.events.append($1) }
        while playback.nextFrame() {}
        return playback.interaction.events
    }

    var schedule: Schedule { .idle }
    func claim(on touch: Touch) -> Claim { .ignoring }
    mutating func handle(_ touch: Touch) { events.append(.touch(touch)) }
    mutating func advance(to time: Seconds) {}
    mutating func nextEvent() -> InteractionEvent? { nil }
}
