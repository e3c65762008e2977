/// An interaction's unread events. It sees to it that every motion ends in exactly one of them.
struct EventLog: Equatable, Sendable {
    /// A host that never reads loses the oldest events beyond this many, and so leaks nothing.
    private static let capacity = 32

    private var events: [InteractionEvent] = []
    private var latest = -Double.infinity
    /// When the motion under way will settle. Nil if there is none.
    private(set) var motionEnd: Seconds?

    init() { events.reserveCapacity(Self.capacity) }

    mutating func add(_ kind: InteractionEvent.Kind, at time: Seconds, haptic: Haptic? = nil) {
        // A catch is stamped with a frame's time, which the touches after it can precede.
        latest = max(latest, time)
        if events.count == Self.capacity { events.removeFirst() }
        events.append(InteractionEvent(kind, at: latest, haptic: haptic))
    }

    mutating func next() -> InteractionEvent? { events.isEmpty ? nil : events.removeFirst() }

    /// Reports a new motion, which replaces any that is under way. With no `end`, it only ends the old one.
    mutating func beginMotion(at time: Seconds, until end: Seconds?) {
        interruptMotion(at: time)
        prolongMotion(at: time, until: end)
    }

    /// Gives the motion under way a new end, or reports a new motion if there is none.
    mutating func prolongMotion(at time: Seconds, until end: Seconds?) {
        guard let end else { return }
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
    mutating func advance(to time: Seconds) -> Seconds? {
        guard let end = motionEnd, end <= time else { return nil }
        add(.settled, at: end)
        motionEnd = nil
        return end
    }
}

/// The later of two ends, where nil is a part that doesn't move.
func later(_ first: Seconds?, _ second: Seconds?) -> Seconds? { first.map { max($0, second ?? $0) } ?? second }
