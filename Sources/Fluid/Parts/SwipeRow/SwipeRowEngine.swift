/// A horizontal side. Leading and trailing follow the reading direction.
public enum SwipeSide: String, CaseIterable, Sendable {
    /// Where lines of text begin.
    case leading
    /// Where lines of text end.
    case trailing
}

/// A row that slides aside to reveal its actions, and runs the outermost on a full swipe.
///
/// A full swipe sends `armed` and `disarmed` with haptics, `committed` as it is let go, and `dismissed` when the row
/// has left. It takes a drag of half the row's width, to 60 points past the actions, that is not flung back.
/// A row that is leaving can't be caught or tapped, since its action has run.
///
/// A ``SwipeRowConfiguration`` makes it, and reads it.
public struct SwipeRowEngine: Equatable, Interaction {
    /// The measurements of a row, in points.
    package struct Layout: Hashable, Sendable {
        /// The width of the row.
        package var width: Double
        /// The width of the actions at the leading side. Zero for none.
        package var leadingActionsWidth = 0.0
        /// The width of the actions at the trailing side. Zero for none.
        package var trailingActionsWidth = 0.0
        /// The share of the width past which letting go is a full swipe. Nil for no full swipe.
        package var fullSwipeFraction: Double? = 0.6
        package var reading = ReadingDirection.leftToRight
        /// The left edge in the space of the touches, and the width of one action. At a width of zero none can be tapped.
        var minX = 0.0, actionWidth = 0.0

        func actionsWidth(at side: SwipeSide) -> Double {
            (side == .leading ? leadingActionsWidth : trailingActionsWidth).usableLength
        }

        /// Where a release goes. A flick opens or closes the side that shows, and never crosses over to the other.
        fileprivate func stop(releasedAt position: Double, aim: Double, isFullSwipe: Bool) -> Stop {
            let side: SwipeSide = position >= 0 ? .trailing : .leading
            guard !isFullSwipe else { return .swept(side) }
            let width = actionsWidth(at: side)
            return width > 0 && SwipeRowEngine.sign(side) * aim > width / 2 ? .revealing(side) : .closed
        }
    }

    fileprivate enum Stop: Hashable, Sendable {
        case closed
        case revealing(SwipeSide)
        case swept(SwipeSide)
    }

    /// How far back a full swipe must come to disarm, in points.
    private static let hysteresis = 20.0
    /// How far past the actions a full swipe arms at the least, in points.
    private static let leastOvershoot = 60.0

    package private(set) var layout: Layout

    /// Grows as the trailing actions come into view.
    private var row: Draggable<Stop, Double>
    private var fullSwipe = Trigger(disarmingHaptic: .light)
    /// The finger's travel when the layout last changed under it. A full swipe counts from there.
    private var travelAtLayout = 0.0
    /// The index of the action that the finger landed on, while the row was open and as good as still.
    private var aimedAction: Int?
    /// In a pager a long swipe may be meant to turn the page. So only a tap runs an action there.
    package internal(set) var liesInPager = false
    /// The tap that last asked for an action.
    private var lastActionTap: Touch?
    /// The index of the action that spreads over the others.
    private(set) var spreadingAction = 0
    private var isSpreading = false
    /// How far that has spread, from 0 to 1.
    private var spread = MovingValue(0.0, precision: 1e-3)

    package init(_ layout: Layout) {
        self.layout = layout
        row = Draggable([.closed: 0], at: .closed, feel: .swipeRow)
        setLayout(layout, at: 0)
    }

    package var feel: DragFeel {
        get { row.feel }
        set { row.feel = newValue }
    }

    /// The side whose actions it shows or is about to, or nil if it is closed or closing.
    package var openSide: SwipeSide? {
        switch row.anchor {
        case .revealing(let side), .swept(let side): side
        case .closed, nil: nil
        }
    }

    /// Whether a full swipe is armed under the finger, or has been let go. Widen the outermost action while it is.
    package var isArmed: Bool { fullSwipe.isArmed || (!row.isHeld && isSweeping) }

    package var isHeld: Bool { row.isHeld }
    package var isDragging: Bool { row.isDragging }

    package var isResting: Bool { row.isResting }

    /// The row's offset to the right at a time, in points.
    package func offset(at time: Seconds) -> Double { 0 + row.direction.offset(by: row.position(at: time)).x }

    /// How wide the gap at a side is at a time, in points.
    package func revealedWidth(of side: SwipeSide, at time: Seconds) -> Double {
        max(Self.sign(side) * row.position(at: time), 0)
    }

    /// How far the outermost action has spread over the others at a time, from 0 to 1. It spreads while ``isArmed``.
    package func spread(at time: Seconds) -> Double { spread.value(at: time).clamped(0, 1) }

    /// Opens a side or, with none, closes.
    package mutating func show(_ side: SwipeSide?, animation: PartAnimation = .standard, at time: Seconds) {
        move(to: side.map { .revealing($0) } ?? .closed, animation: animation, at: time)
    }

    /// Runs a full swipe toward a side's actions, for a key or an accessibility action.
    package mutating func commit(_ side: SwipeSide, at time: Seconds) {
        guard sweptSide != side else { return }
        sweep(side, behind: 0, at: time)
        noteCommit(at: time)
    }

    /// Sends the row away behind one of a side's actions, and asks for none.
    mutating func sweep(_ side: SwipeSide, behind action: Int, at time: Seconds) {
        // It may have left by the other side.
        (spreadingAction, row.log.isBoundAway) = (action, row.log.isBoundAway && sweptSide == side)
        move(to: .swept(side), at: time)
    }

    package mutating func setLayout(_ layout: Layout, at time: Seconds) {
        advance(to: time)
        // In the other reading direction the same position is on the other side. It slides over from where it is shown.
        let mirroring = layout.reading == self.layout.reading ? nil : DragBody.Mapping(scale: -1)
        if mirroring != nil { row.cancel(at: time) }
        let (isChanged, hasGone) = (layout != self.layout, row.log.isDismissed)
        self.layout = layout
        row.direction = .leading(layout.reading)
        var stops: [(Stop, Double)] = [(.closed, 0)]
        var reach = (lower: 0.0, upper: 0.0)
        for side in SwipeSide.allCases where layout.actionsWidth(at: side) > 0 {
            let (sign, width) = (Self.sign(side), layout.actionsWidth(at: side))
            let farEdge = sign * max(layout.width.usableLength, width)
            stops.append((.revealing(side), sign * width))
            stops.append((.swept(side), farEdge))
            let limit = layout.fullSwipeFraction == nil ? sign * width : farEdge
            reach = (min(reach.lower, limit), max(reach.upper, limit))
        }
        row.setLayout(
            anchors: Anchors(stops), bounds: Bounds(from: reach.lower, to: reach.upper, viewLength: layout.width / 4),
            carriedBy: mirroring, at: time)
        guard isChanged else { return }
        if hasGone, let stop = row.anchor, isSweeping { row.jump(to: stop, at: time) }
        (travelAtLayout, aimedAction) = (row.session.travel.x, nil)
        watchFullSwipe(at: time)
    }

    public var reducesMotion: Bool {
        get { row.reducesMotion }
        set { row.reducesMotion = newValue }
    }

    public var schedule: FrameSchedule { isSpreading ? .frames : row.schedule }

    /// It takes a touch that catches it, passes the slop in a way that it can go, or taps it while it is open.
    public func claim(on touch: Touch) -> TouchClaim {
        guard !takes(tap: touch) else { return .recognizing(strength: 2) }
        return isSweeping ? row.session.claim(on: touch, catches: false) : row.claim(on: touch)
    }

    public mutating func handle(_ touch: Touch) {
        advance(to: touch.phase == .down && !isSweeping ? touch.catchTime : touch.time)
        guard var sample = row.session.accepted(touch) else { return }
        guard !isSweeping else {
            // It only follows the finger, to keep a tap from the cell that it is in.
            row.session.ways = []
            _ = row.session.handle(touch, catches: false, log: &row.log)
            return
        }
        if takes(tap: touch) { return tap(sample) }
        if touch.phase == .down {
            (row.ways, travelAtLayout, aimedAction) = (possibleWays, 0, action(under: sample))
        }
        var isFullSwipe = false
        if touch.phase == .up {
            // The lift may be somewhere new, and the full swipe must know of that.
            sample.phase = .move
            handle(sample)
            let outward = Self.sign(shownSide(at: sample.time)) * row.session.velocity(at: sample.time).x
            isFullSwipe = fullSwipe.isArmed && outward > -FingerSession.idleSpeed
            if isFullSwipe { fullSwipe.line.reset() }
        }
        row.handle(touch) { [layout] in layout.stop(releasedAt: $0, aim: $1, isFullSwipe: isFullSwipe) }
        watchFullSwipe(at: row.session.time)
        if isFullSwipe { noteCommit(at: row.session.time) }
    }

    public mutating func advance(to time: Seconds) {
        isSpreading = isSpreading && !(spread.restTime <= time)
        row.advance(to: time)
    }

    public mutating func nextEvent() -> InteractionEvent? {
        var event = row.nextEvent()
        // The indices of its stops mean nothing outside.
        if event?.direction == nil { event?.item = nil }
        return event
    }

    private var sweptSide: SwipeSide? { if case .swept(let side) = row.anchor { side } else { nil } }

    private var isSweeping: Bool { sweptSide != nil }

    private mutating func noteCommit(at time: Seconds) {
        guard let sweptSide else { return }
        spreadingAction = 0
        row.log.add(.committed, about: 0, toward: CardDirection(sweptSide), at: time)
    }

    private static func sign(_ side: SwipeSide) -> Double { side == .trailing ? 1 : -1 }

    private func shownSide(at time: Seconds) -> SwipeSide { row.position(at: time) >= 0 ? .trailing : .leading }

    /// An open row takes every tap. A closed one takes only the rest of a double tap on an action, and does nothing with it.
    private func takes(tap: Touch) -> Bool { row.session.isTap(tap) && (openSide != nil || tap.repeats(lastActionTap)) }

    private mutating func tap(_ lift: Touch) {
        if let openSide, let aimedAction {
            row.log.add(.activated, about: aimedAction, toward: CardDirection(openSide), at: lift.time)
            lastActionTap = lift
        }
        move(to: .closed, at: lift.time)
    }

    /// The index of the action under a finger that lands, if the row is open.
    private func action(under touch: Touch) -> Int? {
        guard let openSide, layout.actionWidth > 0 else { return nil }
        let isAtLeft = (openSide == .leading) == (layout.reading == .leftToRight)
        let fromEdge = isAtLeft ? touch.position.x - layout.minX : layout.minX + layout.width - touch.position.x
        // As a share of the gap, which the actions share equally.
        let share = fromEdge / revealedWidth(of: openSide, at: touch.catchTime)
        guard (0..<1).contains(share) else { return nil }
        return Int(exactly: (share * layout.actionsWidth(at: openSide) / layout.actionWidth).rounded(.down))
    }

    /// A closed row can go only the ways that uncover actions.
    private var possibleWays: DragWays {
        guard openSide == nil, row.isResting else { return .all }
        return (layout.actionsWidth(at: .trailing) > 0 ? DragWays.leading(layout.reading) : [])
            .union(layout.actionsWidth(at: .leading) > 0 ? .trailing(layout.reading) : [])
    }

    private mutating func move(to stop: Stop, animation: PartAnimation = .standard, at time: Seconds) {
        advance(to: time)
        row.move(to: stop, animation: animation, at: time)
        watchFullSwipe(at: time)
        if animation.isImmediate { spread.jump(to: spread.target) }
    }

    private mutating func watchFullSwipe(at time: Seconds) {
        updateThreshold(at: time)
        row.log.isBoundAway = isSweeping
        guard spread.target != (isArmed ? 1 : 0) else { return }
        spread.move(to: isArmed ? 1 : 0, at: time, with: feel.spring.withoutBounce)
        isSpreading = true
    }

    private mutating func updateThreshold(at time: Seconds) {
        guard row.isHeld, let fraction = layout.fullSwipeFraction else {
            return fullSwipe.disarm(at: time, log: &row.log)
        }
        let side = shownSide(at: time)
        let actionsWidth = layout.actionsWidth(at: side)
        let line = max(fraction * layout.width, actionsWidth + Self.leastOvershoot)
        (fullSwipe.line.armsAt, fullSwipe.line.disarmsBelow) = (line, line - Self.hysteresis)
        let travel = Self.sign(side) * row.direction.unit.x * (row.session.travel.x - travelAtLayout)
        // Both the row and the finger must have gone far enough, so the one that is further from its line counts.
        let reach = min(abs(row.position(at: time)), line + travel - layout.width / 2)
        // A swipe that closes one side runs no action of the other.
        let isMeant = !liesInPager && (openSide == side || openSide == nil)
        let hasRoom = actionsWidth > 0 && line <= layout.width && isMeant
        let isAlongRow = abs(row.session.travel.x) >= row.session.travel.length / 2
        fullSwipe.follow(hasRoom && isAlongRow ? reach : -.infinity, at: time, log: &row.log)
        if fullSwipe.isArmed { spreadingAction = 0 }
    }
}
