/// An interaction's unread events. It sees to it that every motion ends in exactly one of them.
///
/// Keep one in an interaction of your own that has its own events or moving values, and forward
/// ``Interaction/advance(to:)`` and ``Interaction/nextEvent()`` to it.
///
/// ```swift
/// var scale = MovingValue(1.0)
/// var log = EventLog()
/// scale.move(to: 2, at: now)
/// log.beginMotion(at: now, until: scale.restTime)
/// ```
public struct EventLog: Equatable, Sendable {
    /// A host that never reads loses the oldest events beyond this many, and so leaks nothing.
    private static let capacity = 32

    private var events: [InteractionEvent] = []
    private var latest = -Double.infinity
    /// When the motion under way will settle. Nil if there is none.
    private(set) var motionEnd: Seconds?

    /// Creates a log with no events.
    public init() { events.reserveCapacity(Self.capacity) }

    /// Frames until the motion under way has settled, and otherwise nothing.
    public var schedule: Schedule { motionEnd == nil ? .idle : .frames }

    /// Reports an event, no earlier than the one before it. Advance to its time first, so that a `settled` keeps its own.
    public mutating func add(_ kind: InteractionEvent.Kind, at time: Seconds, haptic: Haptic? = nil) {
        // A catch is stamped with a frame's time, which the touches after it can precede.
        if time.isFinite { latest = max(latest, time) }
        guard latest.isFinite else { return }
        if events.count == Self.capacity { events.removeFirst() }
        events.append(InteractionEvent(kind, at: latest, haptic: haptic))
    }

    /// Takes over a part's unread events, and puts them among the others in order of time.
    ///
    /// Call it after each call that changes the part.
    public mutating func collect(from part: inout some Interaction) {
        while let event = part.nextEvent() {
            guard event.time.isFinite else { continue }
            advance(to: event.time)
            latest = max(latest, event.time)
            if events.count == Self.capacity { events.removeFirst() }
            events.insert(event, at: events.firstIndex { $0.time > event.time } ?? events.count)
        }
    }

    /// Removes and returns the oldest event that has not been read.
    public mutating func next() -> InteractionEvent? { events.isEmpty ? nil : events.removeFirst() }

    /// Reports a motion that will settle at `end`, and interrupts any that is under way. With no `end`, it only interrupts.
    public mutating func beginMotion(at time: Seconds, until end: Seconds?) {
        guard time.isFinite else { return }
        interruptMotion(at: time)
        prolongMotion(at: time, until: end)
    }

    /// Gives the motion under way a new end, or reports a new motion if there is none.
    mutating func prolongMotion(at time: Seconds, until end: Seconds?) {
        guard let end, !end.isNaN else { return }
        if motionEnd == nil { add(.started, at: time) }
        motionEnd = end
    }

    mutating func interruptMotion(at time: Seconds) {
        advance(to: time)
        if motionEnd != nil { add(.interrupted, at: time) }
        motionEnd = nil
    }

    /// Reports the motion as settled if its end has come, and returns the time of that.
    @discardableResult
    public mutating func advance(to time: Seconds) -> Seconds? {
        guard let end = motionEnd, end <= time else { return nil }
        add(.settled, at: end)
        motionEnd = nil
        return end
    }
}

/// The later of two ends, where nil is a part that doesn't move.
func later(_ first: Seconds?, _ second: Seconds?) -> Seconds? { first.map { max($0, second ?? $0) } ?? second }
