/// A switch that takes a firm press, like the flashlight on a lock screen. Without a sensor, holding stands in for force.
///
/// It sends `armed` with a light haptic when the press is firm enough, and `toggled` with a medium one as that eases.
///
/// A ``ForceButtonConfiguration`` makes it, and reads it.
public struct ForcePressable: Equatable, Interaction {
    /// The force to which an armed press must ease in order to toggle.
    private static var togglingForce: Double { 0.49 }
    /// How much the scale grows at full force.
    static var growth: Double { 0.84 }
    /// How long a finger with no sensor is held before it arms.
    private static var holdDuration: Seconds { 0.4 }

    package var recognizer: PressRecognizer
    /// The force that arms it, and the force below which it can arm again.
    package var threshold = Threshold(armsAt: 0.5, disarmsBelow: 0.4)
    /// The spring on which it returns.
    package var spring = SpringCurve(response: 0.2, dampingRatio: 0.4)
    /// The state that each toggle flips.
    package var isOn = false
    /// Whether easing the press will toggle it.
    package private(set) var isArmed = false

    private enum Pressure: Equatable {
        case none
        case sensed(force: Double)
        /// A hold builds force steadily, and is `isFull` once that has reached 1.
        case held(since: Seconds, isFull: Bool)
    }

    private var pressure = Pressure.none
    /// What is left of the last return, added to the scale so that a new press doesn't cut it short.
    private var swing = MovingValue(0.0, precision: 1e-3)
    private var log = EventLog()

    /// Creates a round button that covers `area`, in the same space as the touches.
    package init(area: Rect2) { recognizer = PressRecognizer(area: area, cornerRadius: .largestUsable) }

    /// The scale to draw at a time.
    package func scale(at time: Seconds) -> Double { 1 + Self.growth * force(at: time) + swing.value(at: time) }

    /// Toggles it as a full press would, for a key or an accessibility action.
    package mutating func activate(at time: Seconds) {
        advance(to: time)
        toggle(at: time)
    }

    public var reducesMotion: Bool {
        get { swing.reducesMotion }
        set { swing.reducesMotion = newValue }
    }

    public var schedule: FrameSchedule {
        if case .held(_, isFull: false) = pressure { return .frames }
        return log.motionEnd == nil ? .idle : .frames
    }

    /// It keeps a touch once it has armed. Before that any drag beats it, and it takes a tap as a button does.
    public func claim(on touch: Touch) -> TouchClaim {
        let claim = recognizer.claim(on: touch)
        return claim != .ignoring && threshold.isArmed ? .owning : claim
    }

    public mutating func handle(_ touch: Touch) {
        guard let update = recognizer.handle(touch) else { return }
        let (time, force) = (recognizer.time, recognizer.finger?.force)
        advance(to: time)
        switch update {
        case .entered:
            letGo(at: time)
            pressure = force.map { .sensed(force: $0) } ?? .held(since: time, isFull: false)
        case .moved:
            if case .sensed = pressure, let force { pressure = .sensed(force: force) }
        case .lifted, .left:
            // A frame drawn ahead can arm a hold whose lift, which came in time, is still on its way.
            var isEarly = false
            if case .held(let since, _) = pressure { isEarly = time < since + Self.holdDuration }
            if update == .lifted, isArmed, !isEarly { toggle(at: time) }
            if isArmed { log.add(.disarmed, at: time) }
            recognizer.reset()
            letGo(at: time)
        }
        if case .sensed(let force) = pressure { feel(force, at: time) }
    }

    public mutating func advance(to time: Seconds) {
        if case .held(let since, isFull: false) = pressure {
            let deadline = since + Self.holdDuration
            if deadline <= time, !threshold.isArmed {
                log.advance(to: deadline)
                feel(threshold.armsAt, at: deadline)
            }
            pressure = .held(since: since, isFull: deadline <= time && force(at: time) >= 1)
        }
        log.advance(to: time)
    }

    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    private func force(at time: Seconds) -> Double {
        switch pressure {
        case .none: 0
        case .sensed(let force): force
        case .held(let since, _): ((time - since) * holdRate).clamped(0, 1)
        }
    }

    /// Force a second, for a hold.
    private var holdRate: Double { threshold.armsAt / Self.holdDuration }

    private mutating func feel(_ force: Double, at time: Seconds) {
        if threshold.update(force) == .armed {
            isArmed = true
            log.add(.armed, at: time, haptic: .light)
        } else if isArmed, force <= Self.togglingForce {
            toggle(at: time)
        }
    }

    private mutating func toggle(at time: Seconds) {
        isOn.toggle()
        isArmed = false
        log.add(.toggled, at: time, haptic: .medium)
    }

    private mutating func letGo(at time: Seconds) {
        guard pressure != .none else { return }
        let (excess, velocity) = (scale(at: time) - 1, swing.velocity(at: time))
        (pressure, isArmed) = (.none, false)
        threshold.reset()
        swing.jump(to: excess)
        swing.move(to: 0, at: time, with: spring, velocity: velocity)
        log.beginMotion(at: time, until: swing.restTime)
    }
}
