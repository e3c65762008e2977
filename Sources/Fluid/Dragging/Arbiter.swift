/// Decides which of several interactions under a finger gets a touch.
///
/// All of them see the touch until it is decided. Then one keeps it, and the rest are cancelled. Between drags the
/// finger's heading decides: the nearer axis wins, a part at its end gives way to one that can move, and the inner part
/// wins a tie. A catch stops a thing and denies taps, but leaves a drag across its axis to a rival.
///
/// Make an arbiter for each touch. Let it hear every candidate, and then deliver to each, both times innermost first.
/// ``NestedInteractions`` does this for you.
///
/// ```swift
/// var arbiter = Arbiter(touch)
/// arbiter.hear(row, in: rowFrame)
/// arbiter.hear(list)
/// arbiter.deliver(to: &row, in: rowFrame)
/// arbiter.deliver(to: &list)
/// ```
public struct Arbiter: Sendable {
    /// What a candidate gets.
    package enum Verdict: Equatable {
        /// It takes this sample, and the touch may still go to another.
        case shares(Touch)
        /// It takes this sample, and the touch is its own.
        case wins(Touch)
        /// It skips the sample, which would begin its drag while a better rival is still within the slop.
        case waits
        case loses
    }

    private let sample: Touch
    /// The innermost candidate that has the touch already.
    private var owner: TouchClaim?
    /// The drag that has the best right to the finger's heading.
    private var favourite: TouchClaim?
    private var innermostCatch: TouchClaim?
    /// The strongest claim of the candidates that are no drags.
    private var strongestOther = TouchClaim.ignoring
    /// The drag around the owner or the favourite that gets what that can't use.
    private var receiver: DragBid?
    private var hasWinner = false

    /// Creates an arbiter for one touch.
    public init(_ touch: Touch) { sample = touch }

    /// Asks a candidate for its claim. With an `area`, a finger that lands elsewhere is not its concern.
    public mutating func hear(_ candidate: some Interaction, in area: Rect2? = nil) {
        hear(candidate.claim(on: touch(in: area)))
    }

    /// The claim of all the candidates together. Return it from an interaction that joins them.
    public var claim: TouchClaim { winner ?? innermostCatch ?? favourite ?? strongestOther }

    /// Gives a candidate the touch, or a cancel if it has lost.
    public mutating func deliver(to candidate: inout some Interaction, in area: Rect2? = nil) {
        let touch = touch(in: area)
        switch verdict(on: candidate.claim(on: touch), for: touch) {
        case .shares(let touch), .wins(let touch): candidate.handle(touch)
        case .waits: break
        case .loses: candidate.handle(touch.cancelled)
        }
    }

    package var hasHeardCatch: Bool { innermostCatch != nil }

    package mutating func hear(_ claim: TouchClaim) {
        guard let bid = claim.drag else {
            if claim == .owning, owner == nil { (owner, receiver) = (claim, nil) }
            strongestOther = max(strongestOther, claim)
            return
        }
        strongestOther = max(strongestOther, .watching)
        if bid.isCatch, innermostCatch == nil { innermostCatch = claim }
        if owner == nil, bid.stage == .dragging {
            (owner, receiver) = (claim, nil)
        } else if owner == nil, bid.isContender, favourite?.drag?.loses(toOuter: bid) ?? true {
            (favourite, receiver) = (claim, nil)
        } else if receiver == nil, bid.canReceive, (owner ?? favourite)?.drag?.excess != nil {
            receiver = bid
        }
    }

    /// Judges one candidate, whose own view of the sample is `touch`. Call it for each, innermost first.
    package mutating func verdict(on claim: TouchClaim, for touch: Touch) -> Verdict {
        guard let winner else { return verdictWhileUndecided(on: claim, for: touch) }
        // A finger that catches a thing, wobbles and lifts has dragged nothing, so it has nothing to hand on.
        let excess = winner.drag?.stage == .tentative ? nil : winner.drag?.excess
        let share = excess.flatMap { receiver?.share(of: $0) } ?? .zero
        var touch = touch
        if !hasWinner, isAsGood(claim, as: winner) {
            hasWinner = true
            (touch.position, touch.sharedTravel) = (touch.position - share, touch.sharedTravel + share)
            return .wins(touch)
        }
        // A receiver that has been given nothing has no drag to end.
        guard hasWinner, let bid = claim.drag, bid == receiver, winner.drag?.excess != nil,
            touch.phase == .move || share != .zero
        else { return .loses }
        touch.position = touch.position - bid.travel + share
        touch.isHandedOn = true
        return .shares(touch)
    }

    /// The claim that takes the touch with this sample, or nil while it is undecided.
    private var winner: TouchClaim? {
        if let owner { return owner }
        if strongestOther == .holding { return strongestOther }
        if let favourite, favourite.drag?.stage == .ready, favourite >= strongestOther { return favourite }
        if let innermostCatch, sample.phase == .up { return innermostCatch }
        return strongestOther.takesTouch ? strongestOther : nil
    }

    private func isAsGood(_ claim: TouchClaim, as winner: TouchClaim) -> Bool {
        guard let bid = claim.drag, let best = winner.drag else { return claim == winner && claim.drag == winner.drag }
        return bid == best || (bid.stage == .ready && best.stage == .ready && !bid.loses(toOuter: best))
    }

    private func verdictWhileUndecided(on claim: TouchClaim, for touch: Touch) -> Verdict {
        guard let bid = claim.drag else { return innermostCatch == nil ? .shares(touch) : .loses }
        guard bid.stage == .ready else { return .shares(touch) }
        return touch.phase == .move ? .waits : .loses
    }

    private func touch(in area: Rect2?) -> Touch { sample.landing(onlyIf: area?.contains(sample.position) ?? true) }
}
