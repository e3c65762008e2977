/// A state machine from touch to rest. It reads no clock and calls nothing back: its host does both.
///
/// A host gives it each touch. After that, and as ``schedule`` asks, it calls ``advance(to:)``, drains
/// ``nextEvent()``, and draws what the interaction reads at that time.
public protocol Interaction: Sendable {
    /// Whether motions that start from now on arrive without a bounce or an overshoot.
    var reducesMotion: Bool { get set }

    /// What the interaction needs from its host until the next touch.
    var schedule: Schedule { get }

    /// How much the interaction wants a touch that it has not yet been given.
    func claim(on touch: Touch) -> Claim

    /// Takes the next touch. Samples of a finger that it never saw land are ignored.
    mutating func handle(_ touch: Touch)

    /// Lets time pass, which yields the events that are due. How often it is called changes nothing else.
    mutating func advance(to time: Seconds)

    /// Removes and returns the oldest event that has not been read.
    mutating func nextEvent() -> InteractionEvent?
}

/// What an interaction needs from its host.
public enum Schedule: Hashable, Sendable {
    /// Nothing changes until the next touch.
    case idle
    /// Nothing changes until this time, or the next touch.
    case wake(at: Seconds)
    /// Something is in flight.
    case frames

    /// Wakes at a deadline, if there is one.
    public static func waking(at deadline: Seconds?) -> Schedule { deadline.map { .wake(at: $0) } ?? .idle }

    /// The schedule that meets both needs.
    public func merged(with other: Schedule) -> Schedule {
        switch (self, other) {
        case (.wake(let first), .wake(let second)): .wake(at: min(first, second))
        case (.frames, _), (_, .idle): self
        case (_, .frames), (.idle, _): other
        }
    }
}
