/// Notices when a moving finger stops without lifting, as on the way to the app switcher.
///
/// A finger has paused once it has stayed near one place for much longer than its approach would have taken to cross
/// it. So the faster the stop, the sooner the answer, and a slow steady drag is no pause.
public struct PauseRecognizer: Equatable, Sendable {
    /// One way of staying put. The first that the finger meets makes the pause.
    private struct Stillness {
        /// How far from its latest place the finger may have been, in points.
        var radius: Double
        /// How far it may have come back, in points. A reversal comes back, and a finger that creeps to a halt doesn't.
        var recoil: Double
        /// The stay that is needed after the fastest approach.
        var shortestStay: Seconds
        /// The stay grows by the time that the approach would take to go this far, in points.
        var missedTravel: Double
        /// The time before the stay over which the speed of the approach is measured.
        var approach: Seconds = 0.25
        /// How much of the stay must be seen in samples, and not assumed from silence.
        var witnessed: Seconds = 0
    }

    // The figures are tuned on the corpus of `scripts/study`.

    /// A dead stop. Its shortest stay outlasts two lost samples at 60 Hz, and its missed travel a mouse's whole points.
    private static let still = Stillness(
        radius: 0.75, recoil: 0.75, shortestStay: 0.055, missedTravel: 1.75, approach: 0.1)
    /// The tail of a gentle stop.
    private static let creeping = Stillness(
        radius: 4.15, recoil: 0.4, shortestStay: 0.045, missedTravel: 8.2, witnessed: 0.016)
    /// An unsteady hold. Its shortest stay outlasts the turn of a quick reversal.
    private static let trembling = Stillness(radius: 5, recoil: 5, shortestStay: 0.085, missedTravel: 20)
    /// The stay that is enough after any approach. The trail must span this and the approach.
    private static let longestStay: Seconds = 0.48

    /// How far a finger must travel before it can pause, and again after each pause, in points. Under 10 counts as 10.
    public var minimumTravel = 50.0

    /// When a pause will be reported if the finger sends nothing more. A still finger is silent, so wake then.
    public private(set) var deadline: Seconds?

    private var finger: Touch?
    private var trail = FingerTrail(spacing: 0.008)
    /// Where the finger landed or last paused. Nil once it has travelled far enough from there.
    private var origin: Vector2?
    /// A point that the finger pulls behind it on a short lead, which shows its heading through any tremor.
    private var wake = Vector2.zero

    /// The latest time that has been advanced to. In a live host it runs ahead of the touches.
    private var clock = -Double.infinity

    /// Creates a recognizer with no finger.
    public init() {}

    /// Forgets the finger.
    public mutating func reset() { (finger, deadline) = (nil, nil) }

    /// Takes the next touch, and returns the time of a pause that was found by then.
    public mutating func handle(_ touch: Touch) -> Seconds? {
        guard let touch = touch.checked(after: touch.restarts(finger) ? nil : finger) else { return nil }
        let pause = advance(to: touch.time)
        switch touch.phase {
        case .down:
            clock = touch.time
            (finger, origin, wake, deadline) = (touch, touch.position, touch.position, nil)
            trail.restart(at: FingerTrail.Sample(time: touch.time, position: touch.position))
        case .move:
            follow(touch)
        case .up, .cancel:
            reset()
        }
        return pause ?? advance(to: touch.time)
    }

    /// Lets time pass, and returns the time of a pause that was found by then. Each stop is reported once.
    public mutating func advance(to time: Seconds) -> Seconds? {
        if time.isUsableTime { clock = max(clock, time) }
        guard let pause = deadline, pause <= time else { return nil }
        (origin, deadline) = (finger?.position, nil)
        return pause
    }

    private mutating func follow(_ touch: Touch) {
        let hasMoved = touch.position != finger?.position
        finger = touch
        guard hasMoved else { return }
        trail.append(FingerTrail.Sample(time: touch.time, position: touch.position))
        let (lead, leadLength) = (touch.position - wake, Self.trembling.radius)
        if lead.length > leadLength { wake = touch.position - lead * (leadLength / lead.length) }

        // However short the minimum, a tremor is not travel, or one hold would be reported over and over.
        let needed = max(minimumTravel.usableLength, 2 * Self.trembling.radius)
        if let origin, (touch.position - origin).length < needed - 1e-9 { return }
        origin = nil
        let heading = lead / max(lead.length, 1e-9)
        let first = min(
            time(of: Self.still, heading: heading, now: touch.time),
            time(of: Self.creeping, heading: heading, now: touch.time),
            time(of: Self.trembling, heading: heading, now: touch.time))
        // The next sample will be as late as this one was, so silence proves nothing until that has passed too.
        deadline = first > touch.time ? first + min(clock - touch.time, 0.1) : touch.time
    }

    /// When the finger will have stayed for long enough, if it moves no more.
    private func time(of stillness: Stillness, heading: Vector2, now: Seconds) -> Seconds {
        let arrival = trail.arrival { offset in
            max(offset.length - stillness.radius, offset.dot(heading) - stillness.recoil)
        }
        if stillness.witnessed > max(now - arrival, 0) { return .infinity }
        let speed = trail.speed(over: stillness.approach, until: arrival)
        return arrival + min(stillness.shortestStay + stillness.missedTravel / speed, Self.longestStay)
    }
}
