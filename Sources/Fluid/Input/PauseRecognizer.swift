/// Notices when a moving finger stops without lifting, as on the way to the app switcher.
public struct PauseRecognizer: Equatable, Sendable {
    /// How long the finger must stay put. Longer than the turn of a quick reversal.
    private static let dwell: Seconds = 0.06
    /// How far a held finger may tremble, in points.
    private static let tremor = 4.0

    /// How far a finger must travel before it can pause, in points.
    public var minimumTravel = 50.0

    private var finger: Touch?
    /// Where the finger landed, or last paused.
    private var origin = Vector2.zero
    private var hasTravelled = false
    private var topSpeed = 0.0
    /// The place that the finger has stayed near, and since when.
    private var stay = FingerTrail.Sample(time: 0, position: .zero)

    /// Creates a recognizer with no finger.
    public init() {}

    /// When a pause will be reported if the finger sends nothing more. A still finger is silent, so wake then.
    public var deadline: Seconds? { finger != nil && hasTravelled ? stay.time + Self.dwell : nil }

    /// Forgets the finger.
    public mutating func reset() { finger = nil }

    /// Takes the next touch, and returns the time of a pause that was found by then.
    public mutating func handle(_ touch: Touch) -> Seconds? {
        guard let touch = touch.checked(after: touch.restarts(finger) ? nil : finger) else { return nil }
        let pause = touch.phase == .down ? nil : advance(to: touch.time)
        let sample = FingerTrail.Sample(time: touch.time, position: touch.position)
        finger = touch.phase == .down || touch.phase == .move ? touch : nil
        if touch.phase == .down { (origin, hasTravelled, topSpeed, stay) = (touch.position, false, 0, sample) }
        let moved = (touch.position - stay.position).length
        if moved > min(Self.tremor, topSpeed * Self.dwell / 4), touch.time > stay.time {
            topSpeed = max(topSpeed, moved / (touch.time - stay.time))
            stay = sample
        }
        hasTravelled = hasTravelled || (touch.position - origin).length >= minimumTravel
        return pause
    }

    /// Lets time pass, and returns the time of a pause that was found by then. Each stop is reported once.
    public mutating func advance(to time: Seconds) -> Seconds? {
        guard let deadline, let finger, deadline <= time else { return nil }
        (origin, hasTravelled, topSpeed) = (finger.position, false, 0)
        return deadline
    }
}
