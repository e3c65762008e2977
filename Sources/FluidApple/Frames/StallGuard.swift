/// Keeps a stall of the main thread from changing what a finger meant. Its samples wait meanwhile, and keep their times.
@MainActor struct StallGuard {
    /// The longest that a sample or a frame waits with no stall, in seconds.
    private static var usualWait: Seconds { 0.06 }
    /// For how long a part that leaves may still look to be there, in seconds.
    private static var lingering: Seconds { 0.15 }

    private var hasSkipped = false
    /// A finger that landed before this could not see what the part shows now.
    private var blindUntil = -Seconds.infinity
    private var hasLateLift = false
    /// When the part set off to leave, for as long as it lingers.
    private(set) var leavingTime: Seconds?
    /// The same as `blindUntil` for every other part, which this one may have uncovered.
    private static var uncovering: (until: Seconds, part: ObjectIdentifier)?
    /// A part that lingers, and that a stall would leave on the screen as it was drawn at `frozenTime`.
    private static weak var freezing: (any AnyDriver)?
    private static var frozenTime = 0.0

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
        if hasLateLift { Self.noteUncovering(by: part) }
        hasLateLift = false
    }

    /// Call it when a part stops covering what is behind it.
    mutating func noteLeaving(of part: any AnyDriver, at time: Seconds) {
        leavingTime = time
        Self.noteUncovering(by: part)
    }

    /// Call it after each drawing of a part that has a ``leavingTime``.
    /// - Parameter freezes: Whether a stall from now on would stop it on its way.
    mutating func noteDrawing(of part: any AnyDriver, at time: Seconds, freezes: Bool) {
        Self.noteFreeze()
        if time > (leavingTime ?? 0) + Self.lingering { leavingTime = nil }
        if freezes, leavingTime != nil {
            (Self.freezing, Self.frozenTime) = (part, time)
        } else if Self.freezing === part {
            Self.freezing = nil
        }
    }

    /// Whether a finger lands on what it can't have aimed at. A button stays where it was, and is spared.
    func isBlind(_ landing: Touch, on part: any AnyDriver) -> Bool {
        Self.noteFreeze()
        guard let (until, other) = Self.uncovering, other != ObjectIdentifier(part), until <= part.now, !part.isPress
        else {
            return landing.time < blindUntil
        }
        return landing.time < max(until, blindUntil)
    }

    /// Whether a part's own views have moved, unseen, since a finger landed at a time.
    static func hasMovedUnseen(_ part: any AnyDriver, since time: Seconds) -> Bool {
        uncovering.map { $0.part == ObjectIdentifier(part) && time < $0.until && $0.until <= part.now } ?? false
    }

    private static func noteFreeze() {
        if let freezing, isLate(freezing.now, for: frozenTime) { noteUncovering(by: freezing) }
    }

    private static func noteUncovering(by part: any AnyDriver) {
        uncovering = (part.now - usualWait, ObjectIdentifier(part))
    }
}
