/// Keeps a stall of the main thread from changing what a finger meant. Its samples wait meanwhile, and keep their times.
@MainActor struct StallGuard {
    /// The longest that a sample or a frame waits with no stall, in seconds.
    private static var usualWait: Seconds { 0.06 }

    private var hasSkipped = false
    /// A finger that landed before this could not see what the part shows now.
    private var blindUntil = -Seconds.infinity
    private var hasLateLift = false
    /// The same for every other part, which the latest late lift may have uncovered.
    private static var uncovering: (until: Seconds, part: ObjectIdentifier)?

    static func isLate(_ now: Seconds, for time: Seconds) -> Bool { now - time > usualWait }

    /// Whether to leave out a frame that is late, so that the samples which have waited come first. The next is drawn.
    mutating func skipsFrame(at time: Seconds, due: Seconds) -> Bool {
        hasSkipped = !hasSkipped && Self.isLate(time, for: due)
        return hasSkipped
    }

    mutating func note(_ touch: Touch, at now: Seconds) {
        hasLateLift = touch.phase == .up && Self.isLate(now, for: touch.time)
    }

    /// Call it when a touch or code has changed a part's place or its views.
    mutating func noteChange(of part: any AnyDriver, decides: Bool) {
        if decides { blindUntil = part.now - Self.usualWait }
        if hasLateLift { Self.uncovering = (part.now - Self.usualWait, ObjectIdentifier(part)) }
        hasLateLift = false
    }

    /// Whether a finger lands on what it can't have aimed at. A button stays where it was, and is spared.
    func isBlind(_ landing: Touch, on part: any AnyDriver) -> Bool {
        guard let (until, other) = Self.uncovering, other != ObjectIdentifier(part), until <= part.now, !part.isPress
        else {
            return landing.time < blindUntil
        }
        return landing.time < max(until, blindUntil)
    }
}
