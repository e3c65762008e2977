/// An interaction that sends `armed` once a finger has stayed still for a time, and `disarmed` when that finger has gone.
///
/// Until then it leaves the finger to taps and drags. From then on it denies both, and gives way only to a longer hold,
/// as that which lifts an item.
public struct HoldWatcher: Interaction {
    public var reducesMotion = false
    package var recognizer: HoldRecognizer
    private var log = EventLog()
    private var landing = Vector2.zero

    package init(duration: Seconds) { recognizer = HoldRecognizer(duration: duration) }

    public var schedule: FrameSchedule { .waking(at: recognizer.deadline) }

    public func claim(on touch: Touch) -> TouchClaim {
        let claim = recognizer.claim(on: touch)
        guard claim == .owning else { return claim }
        let isStill = touch.phase == .move && (touch.position - landing).length <= recognizer.slop
        return isStill ? .watching : .holding
    }

    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    public mutating func handle(_ touch: Touch) {
        // A cancel carries the time at which it was sent, which after a stall is long after the finger lifted.
        if touch.phase != .cancel { advance(to: touch.time) }
        let wasHeld = recognizer.isHeld
        if touch.phase == .down, recognizer.claim(on: touch) != .ignoring { landing = touch.position }
        _ = recognizer.handle(touch)
        if wasHeld, !recognizer.isHeld { log.add(.disarmed, at: recognizer.time) }
    }

    public mutating func advance(to time: Seconds) {
        if let finger = recognizer.advance(to: time) { log.add(.armed, at: finger.time) }
    }
}
