/// Decides which of several interactions under a finger gets a touch.
///
/// Until one of them recognizes the touch, all see it. Then the strongest claim keeps it, and the rest are cancelled.
/// Make an arbiter for each touch, let it hear every candidate, and then deliver to each, innermost first.
///
/// ```swift
/// var arbiter = Arbiter(touch)
/// arbiter.hear(row, in: rowFrame)
/// arbiter.hear(list)
/// arbiter.deliver(to: &row, in: rowFrame)
/// arbiter.deliver(to: &list)
/// ```
public struct Arbiter: Sendable {
    private let sample: Touch
    private var strongest = Claim.watching
    private var hasWinner = false

    /// Creates an arbiter for one touch.
    public init(_ touch: Touch) { sample = touch }

    /// Asks a candidate for its claim. With an `area`, a finger that lands elsewhere is not its concern.
    public mutating func hear(_ candidate: some Interaction, in area: Rect2? = nil) {
        strongest = max(strongest, candidate.claim(on: touch(in: area)))
    }

    /// Gives a candidate the touch, or a cancel if it has lost. Of equal claims, the first to be delivered to wins.
    public mutating func deliver(to candidate: inout some Interaction, in area: Rect2? = nil) {
        let touch = touch(in: area)
        let wins = strongest.takesTouch && !hasWinner && candidate.claim(on: touch) == strongest
        hasWinner = hasWinner || wins
        candidate.handle(wins || !strongest.takesTouch ? touch : touch.cancelled)
    }

    private func touch(in area: Rect2?) -> Touch { sample.landing(onlyIf: area?.contains(sample.position) ?? true) }
}
