/// Turns the touches of two fingers into a pinch and a turn, from when the second lands until either lifts.
public struct PinchRecognizer: Equatable, Sendable {
    /// Below this span, in points, the line between the fingers has no trustworthy length or direction.
    private static let shortestSpan = 8.0

    private var first: Touch?
    private var second: Touch?
    private var startSpan = 1.0
    /// The last trustworthy direction from the first finger to the second.
    private var bearing: Degrees?

    /// The point midway between the fingers.
    public private(set) var center = Vector2.zero
    /// The distance between the fingers, over what it was when the second landed.
    public private(set) var scale = 1.0
    /// How far the fingers have turned clockwise since the second landed, through any number of turns.
    public private(set) var angle = Degrees(0)
    /// The time of the sample behind the latest update.
    public private(set) var time: Seconds = 0

    /// Creates a recognizer with no fingers.
    public init() {}

    /// Whether two fingers are down.
    public var isPinching: Bool { second != nil }

    /// The finger that is down, while only one is.
    public var loneFinger: Touch? { isPinching ? nil : first }

    /// How much the recognizer wants a touch that it has not yet been given. A second finger takes it at once.
    public func claim(on touch: Touch) -> Claim {
        if touch.id == first?.id || touch.id == second?.id { return isPinching ? .holding : .watching }
        guard !isPinching, !touch.isWheel, touch.checked(after: nil) != nil else { return .ignoring }
        return first == nil ? .watching : .holding
    }

    /// Takes the next touch, and returns the phase of the pinch that it amounts to, if any.
    public mutating func handle(_ touch: Touch) -> Touch.Phase? {
        guard !touch.isWheel else { return nil }
        let wasPinching = isPinching
        let isFirst = first == nil || touch.id == first?.id
        let last = isFirst ? first : second
        guard let touch = touch.checked(after: touch.restarts(last) ? nil : last) else { return nil }
        if isFirst { first = touch } else { second = touch }
        time = wasPinching ? max(time, touch.time) : touch.time
        measure(isStart: touch.phase == .down)
        if touch.phase == .down || touch.phase == .move { return isPinching ? touch.phase : nil }
        (first, second) = (isFirst ? second : first, nil)
        return wasPinching ? touch.phase : nil
    }

    private mutating func measure(isStart: Bool) {
        guard let first, let second else { return }
        let line = second.position - first.position
        let span = max(line.length, Self.shortestSpan)
        if isStart { (startSpan, bearing, angle) = (span, nil, Degrees(0)) }
        center = first.position + line / 2
        scale = span / startSpan
        guard line.length >= Self.shortestSpan else {
            bearing = nil
            return
        }
        let direction = Degrees(radians: Math.direction(x: line.x, y: line.y))
        if let bearing { angle.value += direction.nearestTurn(to: bearing).value - bearing.value }
        bearing = direction
    }
}
