/// Something under a finger that may want it: an interaction of ours, or a stand-in for one of the system's gestures.
@MainActor package protocol Contestant: AnyObject {
    var standing: TouchArena.Standing { get }
    /// What the log of touches calls it.
    var name: String { get }

    /// The sample in the contestant's own space.
    func localized(_ touch: Touch) -> Touch
    /// Its claim on a localized sample. `isTapTaken` says whether something inside it wants the same tap.
    func claim(on touch: Touch, isTapTaken: Bool) -> TouchClaim
    func take(_ touch: Touch)
    /// Draws what it has taken.
    func finishTaking()
    /// It would win, but may not yet. The arena waits for ``TouchArena/resume()`` or ``TouchArena/withdraw(_:)``.
    func askToWin()
    /// It gets no more of this finger.
    func lose()
}

/// Runs the core's `Arbiter` over everything that is under one finger. Both frameworks use it.
///
/// The system gives each gesture its own copy of each sample, in an order that it doesn't promise. The first copy is
/// judged and delivered to all, and the rest are dropped.
@MainActor package final class TouchArena {
    /// What the system allows a contestant to do.
    package enum Standing {
        /// It may take the finger from the others.
        case approved
        /// It may follow a finger whose heading is not yet known, but UIKit can still refuse to let it win.
        case unapproved
        /// The app has told it to wait for another gesture, so it must not move before it is approved.
        case held
        /// UIKit has failed it.
        case refused
    }

    private struct Entry {
        let contestant: any Contestant
        /// Larger is further inside.
        let depth: (view: Int, part: Int)
    }

    /// One contestant's part in the judging of one sample.
    private struct Bid {
        let contestant: any Contestant
        let touch: Touch
        let claim: TouchClaim
        var verdict = Arbiter.Verdict.waits

        func wins(isAlone: Bool) -> Bool {
            switch verdict {
            case .wins: true
            // With nobody to wait for, what follows the finger from its first point has won it.
            case .shares: isAlone && claim.takesTouch
            default: false
            }
        }
    }

    /// The sample with which the finger landed.
    package let landing: Touch
    /// Whether the contestants have been given the landing. No more can be admitted after that.
    package var hasLanded: Bool { isUnderWay }
    /// Whether the finger stopped something in flight, and so can't be a tap.
    package private(set) var isCatch = false

    /// Innermost first.
    private var entries: [Entry] = []
    /// Those that have had samples since they last drew.
    private var undrawn: [any Contestant] = []
    /// The samples that wait for a winner's approval.
    private var queue: [Touch] = []
    /// Empty between samples. It is kept for its storage, so that a move allocates nothing.
    private var bids: [Bid] = []
    /// The only contestant that is left, once it has been approved. Its moves need no judging.
    private var owner: (any Contestant)?
    private var isOwnerUndrawn = false
    private var latest: (phase: Touch.Phase, time: Seconds)
    private var isUnderWay = false
    private var isDelivering = false
    private weak var loggedWinner: (any Contestant)?

    package init(landing: Touch) {
        self.landing = landing
        latest = (landing.phase, landing.time)
    }

    /// Whether the finger has lifted, or been taken away.
    package var isOver: Bool { latest.phase == .up || latest.phase == .cancel }

    /// Adds a contestant. Call ``land()`` after the last.
    package func admit(_ contestant: any Contestant, depth: (view: Int, part: Int)) {
        let index = entries.firstIndex { $0.depth < depth } ?? entries.count
        entries.insert(Entry(contestant: contestant, depth: depth), at: index)
    }

    /// Gives everyone the landing, unless that has been done.
    package func land() {
        guard !hasLanded else { return }
        isUnderWay = true
        queue.append(landing)
        resume()
    }

    /// Takes a sample after the landing, unless it has had that one already.
    package func offer(_ touch: Touch) {
        land()
        let isNew = touch.phase != .move || touch.time > latest.time
        guard !isOver, isNew, touch.phase != .down else { return }
        latest = (touch.phase, touch.time)
        if touch.phase == .move, let owner {
            isOwnerUndrawn = true
            return owner.take(owner.localized(touch))
        }
        queue.append(touch)
        resume()
    }

    /// Takes a contestant out, as when UIKit has failed its recognizer. What waited for it goes to the others.
    package func withdraw(_ contestant: any Contestant) {
        guard entries.contains(where: { $0.contestant === contestant }) else { return }
        entries.removeAll { $0.contestant === contestant }
        resume()
        finishTaking()
        if owner === contestant { owner = nil }
    }

    /// Delivers the samples that are waiting, as far as it may.
    package func resume() {
        guard !isDelivering else { return }
        isDelivering = true
        while let sample = queue.first, deliver(sample) { queue.removeFirst() }
        let isDecided = queue.isEmpty && entries.count == 1 && entries[0].contestant.standing == .approved
        if isDecided, !FluidTouchLog.isOn { owner = entries[0].contestant }
        isDelivering = false
    }

    /// Has those that took samples draw them.
    package func finishTaking() {
        if isOwnerUndrawn {
            isOwnerUndrawn = false
            owner?.finishTaking()
        }
        while let contestant = undrawn.popLast() { contestant.finishTaking() }
    }

    private func eject(_ contestant: any Contestant) {
        entries.removeAll { $0.contestant === contestant }
        contestant.lose()
    }

    private func logWinner(of sample: Touch, isAlone: Bool) {
        guard let bid = bids.first(where: { $0.wins(isAlone: isAlone) }), bid.contestant !== loggedWinner else {
            return
        }
        loggedWinner = bid.contestant
        let others = bids.filter { $0.contestant !== bid.contestant }.map { ($0.contestant.name, $0.claim) }
        FluidTouchLog.note((bid.contestant.name, bid.claim), over: others, at: sample)
    }

    /// Returns false if the sample must wait.
    private func deliver(_ sample: Touch) -> Bool {
        for entry in entries where entry.contestant.standing == .refused { eject(entry.contestant) }
        var arbiter = Arbiter(sample)
        var isTapTaken = false
        defer { bids.removeAll(keepingCapacity: true) }
        for entry in entries {
            let touch = entry.contestant.localized(sample)
            let claim = entry.contestant.claim(on: touch, isTapTaken: isTapTaken)
            isTapTaken = isTapTaken || (claim.takesTouch && !claim.isDrag)
            arbiter.hear(claim)
            bids.append(Bid(contestant: entry.contestant, touch: touch, claim: claim))
        }
        isCatch = isCatch || arbiter.hasHeardCatch
        // A cancel is everyone's, and a part that had the finger gets it as any other sample.
        for index in bids.indices {
            let (claim, touch) = (bids[index].claim, bids[index].touch)
            bids[index].verdict = sample.phase == .cancel ? .shares(touch) : arbiter.verdict(on: claim, for: touch)
        }
        let isAlone = bids.count(where: { $0.verdict != .loses }) == 1 && sample.phase != .cancel
        for bid in bids where bid.contestant.standing != .approved && bid.wins(isAlone: isAlone) {
            bid.contestant.askToWin()
            if sample.phase != .down { return false }
        }
        if FluidTouchLog.isOn { logWinner(of: sample, isAlone: isAlone) }
        for bid in bids where entries.contains(where: { $0.contestant === bid.contestant }) {
            switch bid.verdict {
            case .shares where bid.contestant.standing == .held && bid.claim.takesTouch && sample.phase != .down:
                if sample.phase != .move { eject(bid.contestant) }
            case .shares(let touch), .wins(let touch):
                bid.contestant.take(touch)
                if !undrawn.contains(where: { $0 === bid.contestant }) { undrawn.append(bid.contestant) }
            case .waits:
                break
            case .loses:
                eject(bid.contestant)
            }
        }
        if sample.phase == .up || sample.phase == .cancel { entries = [] }
        return true
    }
}
