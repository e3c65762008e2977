/// Turns the touches of one finger into a drag or a tap. While it has a finger it ignores all others.
public struct DragRecognizer: Equatable, Sendable {
    /// What a touch meant. Translations and velocities along a line are all in `x`.
    public enum Update: Equatable, Sendable {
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

    /// The slop of a touch that might be a tap, in points.
    public static let standardSlop = 10.0
    /// A wheel can't tap, so it needs only enough slop to show its axis.
    private static let wheelSlop = 0.5
    /// The speed, in points a second, below which a finger that lifts near where it landed has thrown nothing.
    private static let idleSpeed = 150.0

    /// The line that the drag follows. A change takes effect with the next finger.
    public var direction: DragDirection
    /// How far a finger travels before it drags, in points.
    public var slop: Double

    /// The latest sample of the finger, or nil if none is down.
    public private(set) var finger: Touch?
    /// The time of the sample behind the latest update.
    public private(set) var time: Seconds = 0

    private var tracker: VelocityTracker
    private var line = DragDirection.free
    private var origin = Vector2.zero
    /// What the slop took off the translation. Nil until the drag begins.
    private var slack: Vector2?
    /// The farthest that the finger has been from where it landed, in points.
    private var farthest = 0.0
    private var farthestAlongLine = 0.0
    private var skippedSlop = false

    /// Creates a recognizer with no finger.
    public init(direction: DragDirection = .free, slop: Double = standardSlop, tracker: VelocityTracker = .init()) {
        self.direction = direction
        self.slop = slop
        self.tracker = tracker
    }

    /// Whether a finger is down and has passed the slop.
    public var isDragging: Bool { finger != nil && slack != nil }

    /// Begins the drag at once. Call it when the touch has caught something, and so can't be a tap.
    ///
    /// The translation still counts from where the finger landed. For a drag after a wait, use ``HoldRecognizer``.
    public mutating func skipSlop() { (slack, skippedSlop) = (slack ?? .zero, true) }

    /// The velocity of a drag that is under way, in points a second.
    public func velocity(at time: Seconds) -> Vector2 { isDragging ? tracker.velocity(at: time) : .zero }

    /// Whether the finger that just lifted skipped its slop and then only wobbled, as any real finger does.
    func wasOnlyACatch(velocity: Vector2) -> Bool {
        skippedSlop && farthestAlongLine <= Self.standardSlop && velocity.length < Self.idleSpeed
    }

    /// Whether the finger has shown that it means to drag, which a catch that only wobbles has not.
    var isDeliberate: Bool { isDragging && (!skippedSlop || farthestAlongLine > Self.standardSlop) }

    /// Whether the finger that just lifted tapped a thing with no slop, which every wobble drags a little.
    func wasAWobblyTap(velocity: Vector2) -> Bool {
        slop == 0 && !skippedSlop && farthest <= Self.standardSlop && velocity.length < Self.idleSpeed
    }

    /// The claim of a thing that the touch `catches` in flight, or doesn't. A wheel must still show its axis first.
    func claim(on touch: Touch, catches: Bool) -> Claim {
        let claim = claim(on: touch)
        return catches && claim == .watching && !touch.isWheel ? .owning : claim
    }

    /// Forgets the finger without an update.
    public mutating func reset() { finger = nil }

    /// How much the recognizer wants a touch that it has not yet been given.
    public func claim(on touch: Touch) -> Claim {
        guard let touch = touch.checked(after: touch.restarts(finger) ? nil : finger) else { return .ignoring }
        if touch.phase == .down { return .watching }
        if isDragging { return .owning }
        let (travel, slop) = (line.measure(touch.position - origin).length, slop(for: touch))
        return touch.phase != .cancel && travel > slop ? .recognizing(strength: travel / max(slop, 0.1)) : .watching
    }

    /// Whether a touch that the recognizer has not yet been given would end a tap.
    func isTap(_ touch: Touch) -> Bool {
        guard touch.phase == .up, slack == nil, !touch.isWheel, let touch = touch.checked(after: finger) else {
            return false
        }
        return max(farthest, (touch.position - origin).length) <= slop.usableLength
    }

    /// Takes the next touch. A second `down` from the same finger starts afresh, as its ending must have been lost.
    public mutating func handle(_ touch: Touch) -> Update? {
        let isTap = isTap(touch)
        guard let touch = touch.checked(after: touch.restarts(finger) ? nil : finger) else { return nil }
        time = touch.time
        switch touch.phase {
        case .down:
            (finger, line, origin, slack, farthest) = (touch, direction, touch.position, nil, 0)
            (skippedSlop, farthestAlongLine) = (false, 0)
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

    /// The translation, once the finger is past the slop.
    private mutating func follow(_ touch: Touch) -> Vector2? {
        let offset = touch.position - origin
        let travel = line.measure(offset)
        farthest = max(farthest, offset.length)
        farthestAlongLine = max(farthestAlongLine, travel.length)
        tracker.add(travel, time: touch.time)
        if slack == nil, travel.length > slop(for: touch) { slack = travel * (slop(for: touch) / travel.length) }
        return slack.map { travel - $0 }
    }

    private func slop(for touch: Touch) -> Double { min(slop.usableLength, touch.isWheel ? Self.wheelSlop : .infinity) }
}
