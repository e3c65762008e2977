/// Keeps a stall of the main thread from changing what a finger meant. Its samples wait meanwhile, and keep their times.
struct StallGuard {
    /// The longest that a sample or a frame waits with no stall, in seconds.
    private static var usualWait: Seconds { 0.06 }

    private var hasSkipped = false
    /// A finger that landed before this could not see what the one before it had done.
    private var blindUntil = -Seconds.infinity

    static func isLate(_ now: Seconds, for time: Seconds) -> Bool { now - time > usualWait }

    /// Whether to leave out a frame that is late, so that the samples which have waited come first. The next is drawn.
    mutating func skipsFrame(at time: Seconds, due: Seconds) -> Bool {
        hasSkipped = !hasSkipped && Self.isLate(time, for: due)
        return hasSkipped
    }

    mutating func noteLift(_ lift: Touch, at now: Seconds) {
        if Self.isLate(now, for: lift.time) { blindUntil = now - Self.usualWait }
    }

    func isBlind(_ touch: Touch) -> Bool { touch.phase == .down && touch.time < blindUntil }
}
