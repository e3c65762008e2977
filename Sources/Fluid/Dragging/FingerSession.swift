/// One finger's dealings with a thing that is dragged: the catch, the slop, the tap, the drag and the release.
///
/// Every ready part that is dragged has one. It sends `dragged` and `tapped`, and makes the claims by which an
/// ``Arbiter`` shares a finger. Its owner moves the thing.
///
/// ```swift
/// var (session, log, top) = (FingerSession(direction: .down), EventLog(), MovingValue(0.0))
/// switch session.handle(touch, catches: top.isMoving(at: touch.catchTime), log: &log) {
/// case .grabbed: top.stop(at: touch.catchTime)
/// case .released(let velocity): top.move(to: 0, at: session.time, velocity: velocity.x)
/// default: break
/// }
/// ```
public struct FingerSession: Equatable, Sendable {
    /// The slop of a touch that might be a tap, in points.
    public static var standardSlop: Double { 10 }

    /// What a touch means for the thing. Read ``FingerSession/translation`` after `moved`, `released` and `lifted`.
    public enum Step: Equatable, Sendable {
        /// A finger landed. Hold the thing where it is at the touch's ``Touch/catchTime``.
        case grabbed
        /// The finger moved the thing.
        case moved
        /// The finger let go of a drag, with a velocity in points a second. Along a line it is all in `x`.
        case released(velocity: Vector2)
        /// The finger landed and lifted in one place, on a thing at rest.
        case tapped
        /// The finger lifted with neither a tap nor a throw. Let the thing carry on to where it was going.
        case lifted
        /// The finger was taken away. Send the thing back to where it was going.
        case cancelled
    }

    /// The speed, in points a second, below which a finger that lifts near where it landed has thrown nothing.
    static let idleSpeed = 150.0
    /// How far a finger must go to decide or dismiss something, in points. A tap can roll by half of this, and fast.
    package static let leastDecisiveTravel = 20.0

    /// Where a finger must land to begin a drag, in the space of the touches. Nil is anywhere.
    ///
    /// A thing in flight can be caught anywhere. A drag from this area beats a rival along the same line, even an inner one.
    public var startArea: Rect2?
    /// Whether the part of a drag that lies beyond the thing's ends moves an outer part, if one has room for it.
    public var handsOn = false
    /// How far the finger has dragged since it landed, in points. Along a line it is all in `x`.
    public private(set) var translation = Vector2.zero

    /// Whether it takes what an inner drag hands on. A system gesture can't begin in the middle of a drag.
    package var takesHandOver = true
    /// Whether a screen that the finger catches is all but in place. A part inside it then keeps the drags along that part.
    var isArriving = false
    /// Whether the finger landed in an area that is kept for this drag. An owner that hit-tests for itself sets it.
    var isFromStartArea = false
    /// Whether it sends `tapped`. An owner that waits for a second tap sends that itself.
    var reportsTaps = true

    private var recognizer: DragRecognizer
    private var hasDragged = false

    /// Creates a session with no finger. A `slop` of zero suits a thing that is never tapped.
    public init(direction: DragDirection = .free, slop: Double = FingerSession.standardSlop) {
        recognizer = DragRecognizer(direction: direction, slop: slop)
    }

    /// The line that the drag follows. A change takes effect with the next finger.
    public var direction: DragDirection {
        get { recognizer.direction }
        set { recognizer.direction = newValue }
    }

    /// The slop of a touch that might be a tap, in points.
    public var slop: Double {
        get { recognizer.slop }
        set { recognizer.slop = newValue }
    }

    /// The ways in which a drag may begin. A finger that goes another way is left to other gestures.
    public var ways: DragWays {
        get { recognizer.ways }
        set { recognizer.ways = newValue }
    }

    /// The latest sample of the finger, or nil if none is down.
    public var finger: Touch? { recognizer.finger }

    /// The time of the sample behind the latest step.
    public var time: Seconds { recognizer.time }

    /// Whether a finger has moved the thing, and is still down.
    public var isDragging: Bool { hasDragged && finger != nil }

    /// The velocity of a drag that is under way, in points a second.
    public func velocity(at time: Seconds) -> Vector2 { recognizer.velocity(at: time) }

    /// Forgets the finger without a step. Call it when code takes the thing away from the finger.
    public mutating func reset() { recognizer.reset() }

    /// Whether a touch that the session has not yet been given would end a tap.
    public func isTap(_ touch: Touch) -> Bool { recognizer.isTap(touch) }

    /// How much the thing wants a touch that the session has not yet been given.
    /// - Parameters:
    ///   - touch: The touch.
    ///   - catches: Whether a finger that lands now stops the thing in flight. It is read only for a `down`.
    ///   - room: How far the thing can go. At an end it gives way to a rival that can move.
    /// - Returns: The claim, to return from ``Interaction/claim(on:)``.
    public func claim(on touch: Touch, catches: @autoclosure () -> Bool, room: DragRoom = DragRoom()) -> TouchClaim {
        let isCatch = touch.phase == .down ? !touch.isWheel && catches() : recognizer.stroke.skippedSlop
        let claim = recognizer.claim(on: admitted(touch, isCatch: isCatch))
        guard var bid = claim.drag else { return claim }
        bid.isCatch = isCatch
        guard touch.phase != .down else {
            if isCatch { bid.stage = .tentative }
            return (isCatch ? .owning : claim).with(bid)
        }
        (bid.isFromStartArea, bid.isArriving) = (isFromStartArea, isArriving)
        bid.takesHandOver = takesHandOver
        bid.openWays = room.openWays
        if handsOn {
            let translation = recognizer.translation(forOffset: bid.travel, of: touch) ?? .zero
            bid.excess = room.excess(of: recognizer.onScreen(translation))
        }
        return claim.with(bid)
    }

    /// Takes the next touch.
    /// - Parameters:
    ///   - touch: The touch.
    ///   - catches: Whether a finger that lands now stops the thing in flight. It is read only for a `down`.
    ///   - log: Where `dragged` and `tapped` go.
    /// - Returns: What the thing should do, or nil for nothing.
    public mutating func handle(_ touch: Touch, catches: @autoclosure () -> Bool, log: inout EventLog) -> Step? {
        let isCatch = touch.phase == .down && !touch.isWheel && catches()
        switch recognizer.handle(admitted(touch, isCatch: isCatch)) {
        case nil:
            return nil
        case .touched:
            if isCatch { recognizer.skipSlop() }
            (translation, hasDragged, isFromStartArea) = (.zero, false, startArea != nil && !isCatch)
            return .grabbed
        case .dragged(let translation):
            follow(translation, log: &log)
            return .moved
        case .released(let translation, let velocity):
            follow(translation, log: &log)
            guard !touch.isWheel else { return .released(velocity: velocity) }
            if wasAWobblyTap(velocity: velocity) { log.add(.tapped, at: time) }
            return wasOnlyACatch(velocity: velocity) ? .lifted : .released(velocity: velocity)
        case .lifted(let isTap):
            if isTap, reportsTaps { log.add(.tapped, at: time) }
            return isTap ? .tapped : .lifted
        case .cancelled:
            return .cancelled
        }
    }

    /// Whether the finger has shown that it means to drag, which a catch that only wobbles has not.
    var isDeliberate: Bool {
        let stroke = recognizer.stroke
        return recognizer.isDragging && (!stroke.skippedSlop || stroke.farthestAlongLine > FingerSession.standardSlop)
    }

    /// The finger's offset on screen from where it landed, slop included. It stays after the lift.
    var travel: Vector2 { recognizer.stroke.offset }

    /// Whether the finger has gone far enough along a unit vector to decide or dismiss something.
    ///
    /// It must also have kept within 60° of that way, unless the intent reads each axis alone.
    func isDecisive(toward way: Vector2, intent: ThrowIntent = .wholeGesture) -> Bool {
        travel.dot(way) >= max(Self.leastDecisiveTravel, intent == .eachAxis ? 0 : travel.length / 2)
    }

    /// Whether a release dismisses a thing however tall that is. It takes the speed and the aim outward, in points.
    static func throwsAway(speed: Double, aim: Double) -> Bool {
        // Tuned on recorded strokes, of which a fifth would not carry a whole screen to its middle.
        speed >= idleSpeed && aim >= 200
    }

    /// The sample made safe, or nil if the session would ignore it.
    func accepted(_ touch: Touch) -> Touch? { recognizer.accepted(touch) }

    /// Takes a finger that is already down as if it had just landed.
    mutating func restart(with finger: Touch, at time: Seconds) {
        _ = recognizer.handle(Touch(.down, at: finger.position, time: time, id: finger.id))
        (translation, hasDragged) = (.zero, false)
    }

    private func admitted(_ touch: Touch, isCatch: Bool) -> Touch {
        touch.landing(onlyIf: isCatch || startArea?.contains(touch.position) ?? true)
    }

    private mutating func follow(_ translation: Vector2, log: inout EventLog) {
        self.translation = translation
        guard !hasDragged, translation != .zero else { return }
        hasDragged = true
        log.add(.dragged, at: time)
    }

    /// Whether the finger has swiped within 30° of straight across the thing's line, which says nothing of where it should go.
    ///
    /// One that has also gone along it for a while may only have wandered off to the side, before or afterward.
    var hasSwipedAcross: Bool {
        let stroke = recognizer.stroke
        return stroke.farthestAlongLine
            < (stroke.hasGoneAlong ? min(stroke.farthest / 3, 6 * Self.standardSlop) : stroke.farthest / 2)
    }

    /// Whether the finger caught the thing and then only wobbled, as any real finger does.
    private func wasOnlyACatch(velocity: Vector2) -> Bool {
        recognizer.stroke.skippedSlop && recognizer.stroke.farthestAlongLine <= FingerSession.standardSlop
            && velocity.length < Self.idleSpeed
    }

    /// Whether the finger tapped a thing with no slop, which every wobble drags a little.
    private func wasAWobblyTap(velocity: Vector2) -> Bool {
        let stroke = recognizer.stroke
        return slop == 0 && !stroke.skippedSlop && !stroke.isHandedOn && stroke.farthest <= FingerSession.standardSlop
            && velocity.length < Self.idleSpeed
    }
}
