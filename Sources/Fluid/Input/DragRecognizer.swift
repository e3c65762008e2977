/// Turns the touches of one finger into a drag or a tap. While it has a finger it ignores all others.
///
/// For a thing that moves and can be caught, use a `FingerSession`, which is built on this.
package struct DragRecognizer: Equatable, Sendable {
    /// What a touch meant. Translations and velocities along a line are all in `x`.
    package enum Update: Equatable, Sendable {
        /// A finger landed.
        case touched
        /// The drag has gone this far, in points, with the slop taken off.
        case dragged(translation: Vector2)
        /// The drag ended, with a velocity in points a second.
        case released(translation: Vector2, velocity: Vector2)
        /// The finger lifted without a drag. It is a tap if it stayed within the slop in every direction.
        case lifted(isTap: Bool)
        /// The finger was taken away.
        case cancelled
    }

    /// What is known of the finger that is down, or that was down last.
    struct Stroke: Equatable, Sendable {
        var line = DragDirection.free
        var origin = Vector2.zero
        /// The latest offset from the origin, on screen.
        var offset = Vector2.zero
        /// The same offset, as the line measures it.
        var travel = Vector2.zero
        /// What the slop took off the translation. Nil until the drag begins.
        var slack: Vector2?
        /// The farthest that the finger has been from where it landed, in points.
        var farthest = 0.0
        var farthestAlongLine = 0.0
        /// The offset at which its latest leg began, and whether any leg has been nearer to the line than to straight across it.
        var legStart = Vector2.zero
        var hasGoneAlong = false
        var skippedSlop = false
        /// Whether the finger has gone far enough to show which way it means to drag.
        var hasHeading = false
        /// Whether its samples are what an inner drag could not use.
        var isHandedOn = false
    }

    /// A wheel can't tap, so it needs only enough slop to show its axis.
    private static let wheelSlop = 0.5

    /// The length of a leg of a stroke, in points. Over less, the hook with which a thumb lifts would count as one.
    private static let legLength = 40.0

    /// The line that the drag follows. A change takes effect with the next finger.
    package var direction: DragDirection
    /// How far a finger travels before it drags, in points.
    package var slop: Double

    /// The latest sample of the finger, or nil if none is down.
    package private(set) var finger: Touch?
    /// The time of the sample behind the latest update.
    package private(set) var time: Seconds = 0

    /// The ways in which a drag may begin.
    var ways = DragWays.all
    private(set) var stroke = Stroke()
    private var tracker: VelocityTracker

    /// Creates a recognizer with no finger.
    package init(
        direction: DragDirection = .free, slop: Double = FingerSession.standardSlop, tracker: VelocityTracker = .init()
    ) {
        self.direction = direction
        self.slop = slop
        self.tracker = tracker
    }

    /// Whether a finger is down and has passed the slop.
    package var isDragging: Bool { finger != nil && stroke.slack != nil }

    /// Begins the drag at once. Call it when the touch has caught something, and so can't be a tap.
    ///
    /// The translation still counts from where the finger landed. For a drag after a wait, use `HoldRecognizer`.
    package mutating func skipSlop() { (stroke.slack, stroke.skippedSlop) = (stroke.slack ?? .zero, true) }

    /// The velocity of a drag that is under way, in points a second.
    package func velocity(at time: Seconds) -> Vector2 { isDragging ? tracker.velocity(at: time) : .zero }

    /// Forgets the finger without an update.
    package mutating func reset() { finger = nil }

    /// How much the recognizer wants a touch that it has not yet been given.
    package func claim(on touch: Touch) -> TouchClaim {
        guard let touch = accepted(touch) else { return .ignoring }
        guard touch.phase != .down else {
            return TouchClaim.watching.with(DragBid(stage: .waiting, travel: .zero, line: direction.unit, ways: ways))
        }
        let offset = touch.position - stroke.origin
        var bid = DragBid(stage: .receiving, travel: offset, line: stroke.line.unit, ways: ways)
        guard !stroke.isHandedOn else { return TouchClaim.watching.with(bid) }
        let travel = stroke.line.measure(offset)
        let follows = isDragging || (touch.phase != .cancel && passes(slop(for: touch), with: travel))
        if stroke.hasHeading {
            bid.stage = .dragging
        } else {
            bid.stage = follows ? (passes(headingDistance(for: touch), with: travel) ? .ready : .tentative) : .waiting
        }
        if isDragging { return TouchClaim.owning.with(bid) }
        return (follows ? TouchClaim.recognizing(strength: travel.length / max(slop(for: touch), 0.1)) : .watching)
            .with(bid)
    }

    /// Takes the next touch. A second `down` from the same finger starts afresh, as its ending must have been lost.
    package mutating func handle(_ touch: Touch) -> Update? {
        let isTap = isTap(touch)
        guard var touch = accepted(touch) else { return nil }
        // The inner drag has gone. The finger's real position would be a jump.
        if stroke.isHandedOn, !touch.isHandedOn, touch.phase != .down { touch.phase = .cancel }
        time = touch.time
        switch touch.phase {
        case .down:
            finger = touch
            stroke = Stroke(line: direction, origin: touch.position)
            tracker.restart(at: .zero, time: touch.time)
            return .touched
        case .move:
            finger = touch
            return follow(touch).map { .dragged(translation: $0) }
        case .up:
            finger = nil
            guard let translation = follow(touch) else { return .lifted(isTap: isTap) }
            return .released(translation: translation, velocity: tracker.velocity(at: touch.time))
        case .cancel:
            finger = nil
            return .cancelled
        }
    }

    /// The sample made safe, or nil if the recognizer would ignore it.
    func accepted(_ touch: Touch) -> Touch? { touch.checked(after: touch.restarts(finger) ? nil : finger) }

    /// Whether a touch that the recognizer has not yet been given would end a tap.
    func isTap(_ touch: Touch) -> Bool {
        guard touch.phase == .up, stroke.slack == nil, !touch.isWheel, let touch = accepted(touch) else { return false }
        return max(stroke.farthest, (touch.position - stroke.origin).length) <= slop.usableLength
    }

    /// The translation that a finger at `offset` from where it landed would give, or nil while it gives none.
    func translation(forOffset offset: Vector2, of touch: Touch) -> Vector2? {
        let travel = stroke.line.measure(offset)
        return (stroke.slack ?? slack(at: travel, of: touch)).map { travel - $0 }
    }

    /// The translation, once the finger is past the slop.
    private mutating func follow(_ touch: Touch) -> Vector2? {
        let offset = touch.position - stroke.origin
        let travel = stroke.line.measure(offset)
        tracker.add(travel, time: touch.time)
        stroke.farthest = max(stroke.farthest, offset.length)
        stroke.farthestAlongLine = max(stroke.farthestAlongLine, travel.length)
        if !stroke.hasGoneAlong, case let leg = offset - stroke.legStart, leg.length >= Self.legLength {
            (stroke.legStart, stroke.hasGoneAlong) = (offset, stroke.line.measure(leg).length > leg.length * 0.7)
        }
        stroke.isHandedOn = touch.isHandedOn
        stroke.slack = stroke.slack ?? slack(at: travel, of: touch)
        stroke.hasHeading = stroke.hasHeading || passes(headingDistance(for: touch), with: travel)
        (stroke.offset, stroke.travel) = (offset, travel)
        return stroke.slack.map { travel - $0 }
    }

    /// What to take off every translation if the drag begins with this travel, or nil if it doesn't begin.
    private func slack(at travel: Vector2, of touch: Touch) -> Vector2? {
        guard !touch.isHandedOn else { return .zero }
        // The share that an outer drag was given was worked out with the slack of the finger's whole travel.
        let travel = travel + stroke.line.measure(touch.sharedTravel)
        let slop = slop(for: touch)
        guard passes(slop, with: travel) else { return nil }
        // A finger that set off in a way that is not allowed drags from where it turned, so that nothing jumps.
        let hasTurned = stroke.line == .free && stroke.travel.length > slop
        return hasTurned ? stroke.travel : travel * (slop / travel.length)
    }

    /// Whether a travel is longer than a distance, in a way that a drag may begin.
    private func passes(_ distance: Double, with travel: Vector2) -> Bool {
        travel.length > distance && (ways == .all || ways.isSuperset(of: DragWays(nearestTo: onScreen(travel))))
    }

    /// The offset on screen of a translation.
    func onScreen(_ translation: Vector2) -> Vector2 {
        stroke.line == .free ? translation : stroke.line.offset(by: translation.x)
    }

    private func slop(for touch: Touch) -> Double { min(slop.usableLength, touch.isWheel ? Self.wheelSlop : .infinity) }

    /// How far a finger must go to show its heading, in points. Over less, the roll of a thumb can point anywhere.
    private func headingDistance(for touch: Touch) -> Double {
        guard !touch.isWheel else { return Self.wheelSlop }
        return stroke.skippedSlop ? FingerSession.standardSlop : max(slop.usableLength, FingerSession.standardSlop)
    }
}
