/// The interaction that moves a toast: a draggable that closes by itself. A ``ToastConfiguration`` makes it.
///
/// It sends `dismissed` when it has come to rest out of sight.
public struct ToastEngine: InteractionWrapper, Equatable {
    /// How long one toast takes to fade into the next, in seconds. Set by eye.
    private static var fadeDuration: Seconds { 0.2 }

    /// Its position is the gap between the toast and its edge of the space, in points.
    public var wrapped: Draggable<OpenState, Double>

    /// Where the toast is at position zero.
    var area = Rect2(center: .zero, size: .zero)
    var duration = Seconds.infinity
    var isPaused = false
    private(set) var newestOpacity = MovingValue(1.0)
    private(set) var previousOpacity = MovingValue(0.0)

    /// How many toasts cover it.
    private(set) var depth = MovingValue(0.0, precision: 0.005)
    /// Why it has last set off to leave.
    package internal(set) var ending = ToastEnding.withdrawn

    /// Whether code has sent it away, which no finger undoes.
    var isWithdrawn = false
    private var wasPulledBack = false

    /// When it will leave. Nil while the time is stopped.
    private var deadline: Seconds?
    /// What was left of the time when that stopped.
    private var spareTime = Seconds.infinity
    private var isFading = false
    /// Whether the finger that holds it landed on the toast before this one.
    private var isHeldForEarlier = false

    init(_ draggable: Draggable<OpenState, Double>) { wrapped = draggable }

    /// Whether it rests out of sight.
    package var isHidden: Bool { wrapped.isResting && wrapped.anchor == .closed }

    /// Whether it stays, or a finger is pulling it back. The app has its item from then on, and so can withdraw it.
    var isShown: Bool { wrapped.anchor == .open || (wasPulledBack && wrapped.isHeld) }

    /// How long it will stay from a time on, in seconds, if nothing stops the time.
    package func timeLeft(at time: Seconds) -> Seconds { deadline.map { max(0, $0 - time) } ?? spareTime }

    public var schedule: FrameSchedule { isFading ? .frames : wrapped.schedule.merged(with: .waking(at: deadline)) }

    public func claim(on touch: Touch) -> TouchClaim { wrapped.claim(on: hitTested(touch)) }

    /// Takes the next touch. The time stops for as long as a finger holds the toast.
    public mutating func handle(_ touch: Touch) {
        advance(to: touch.time)
        let wasOpen = wrapped.anchor == .open
        if touch.phase == .down, !wrapped.isHeld {
            wasPulledBack = false
            isHeldForEarlier = previousOpacity.value(at: touch.catchTime) > newestOpacity.value(at: touch.catchTime)
        }
        let isForEarlier = touch.phase == .up && isHeldForEarlier && !wrapped.isTap(touch)
        wrapped.handle(isForEarlier ? touch.cancelled : hitTested(touch))
        wasPulledBack = wrapped.isHeld && (wasPulledBack || wrapped.session.translation.x > FingerSession.standardSlop)
        if wasOpen, wrapped.anchor == .closed { ending = .flickedAway }
        keepTime(at: touch.time)
    }

    public mutating func advance(to time: Seconds) {
        if let deadline, deadline <= time {
            wrapped.move(to: .closed, at: deadline)
            ending = .expired
            keepTime(at: deadline)
        }
        wrapped.advance(to: time)
        isFading = isFading && (newestOpacity.isMoving(at: time) || depth.isMoving(at: time))
        keepTime(at: time)
    }

    /// Sets the time that is left. It runs from the next call that is given a time.
    mutating func setTimeLeft(_ time: Seconds) { (deadline, spareTime) = (nil, time) }

    /// Fades from the toast on show to the next, which gets the whole time.
    mutating func replace(at time: Seconds) {
        setTimeLeft(duration)
        guard !isHidden else { return }
        // The finger that was pulling the last one back would send this one away as it lifts.
        if isShown, wrapped.anchor == .closed { wrapped.move(to: .open, at: time) }
        (previousOpacity, isFading, isHeldForEarlier) = (newestOpacity, true, true)
        previousOpacity.move(to: 0, at: time, over: Self.fadeDuration, curve: .easeIn)
        newestOpacity.jump(to: 0)
        newestOpacity.move(to: 1, at: time, over: Self.fadeDuration, curve: .easeOut)
    }

    mutating func setDepth(_ count: Int, at time: Seconds) {
        wrapped.ways = count > 0 ? [] : .all
        guard Double(count) != depth.target else { return }
        if isHidden { depth.jump(to: Double(count)) } else { depth.move(to: Double(count), at: time, with: .smooth) }
        isFading = !isHidden
    }

    /// Starts or stops the time, as the toast's state asks.
    mutating func keepTime(at time: Seconds) {
        guard time.isFinite else { return }
        wrapped.log.isBoundAway = wrapped.anchor == .closed
        if wrapped.anchor != .open {
            setTimeLeft(duration)
        } else if wrapped.isHeld || isPaused {
            setTimeLeft(timeLeft(at: time))
        } else if deadline == nil, spareTime < 1e9 {
            deadline = time + max(0, spareTime)
        }
    }

    private func hitTested(_ touch: Touch) -> Touch {
        guard touch.phase == .down else { return touch }
        let isThere = wrapped.anchor == .open || (!isWithdrawn && wrapped.isVisiblyMoving(at: touch.catchTime))
        let shift = wrapped.direction.offset(by: wrapped.position(at: touch.catchTime))
        return touch.landing(onlyIf: isThere && area.contains(touch.position - shift))
    }
}
