import Fluid

/// Runs an interaction on the screen's clock: it takes touches, draws frames while there is motion, and reports events.
///
/// It plays haptics and follows Reduce Motion. Any of its methods may be called from its callbacks.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class InteractionDriver<Subject: Interaction> {
    /// Callbacks that keep answering each other get this many turns, and then wait for the next frame.
    private static var mostTurns: Int { 64 }

    /// The interaction. Change it with ``update(_:)``.
    public private(set) var interaction: Subject
    /// The time of the latest drawing. Read the interaction at this time to get what is on screen.
    public private(set) var time: Seconds
    /// Draws the interaction as it is at a time. It is called after each touch and change, and for each frame.
    public var onRender: (@MainActor (Subject, Seconds) -> Void)?
    /// Called with each event, after the drawing that shows it.
    public var onEvent: (@MainActor (InteractionEvent) -> Void)?
    /// Whether the haptics of events are played.
    public var playsHaptics = true
    /// Overrules the system's Reduce Motion setting. Nil follows it.
    public var reducesMotion: Bool?

    private let request: FrameRequest
    /// The latest sample of each finger that is down.
    private var fingers: [Touch] = []
    private var recording: Trace?
    private var isPublishing = false
    private var needsRender = false

    package init(_ interaction: Subject, scheduler: FrameScheduler) {
        self.interaction = interaction
        time = scheduler.now
        request = FrameRequest(scheduler: scheduler)
        fingers.reserveCapacity(4)
        request.onFrame = { [weak self] in self?.publish(at: $0) }
        request.schedule = interaction.schedule
    }

    /// The time that a change made now is stamped with: the later of the clock and the last frame.
    public var now: Seconds { max(request.scheduler.now, time) }

    // MARK: Touches

    /// How much the interaction wants a touch that it has not yet been given.
    public func claim(on touch: Touch) -> Claim { interaction.claim(on: stamped(touch)) }

    /// Gives the interaction a touch, timed on the clock of ``now``, and draws the result.
    public func handle(_ touch: Touch) {
        take(touch)
        render()
    }

    /// Takes away every finger that is down, as the system does for a phone call. With none down it does nothing.
    public func cancelTouches() {
        guard !fingers.isEmpty else { return }
        while let finger = fingers.last {
            take(Touch(.cancel, at: finger.position, time: device.now, id: finger.id))
        }
        render()
    }

    /// Gives the interaction a touch without drawing, for samples that arrive together. Call ``render()`` after the last.
    package func take(_ touch: Touch) {
        let touch = stamped(touch)
        if touch.phase != .move { followReduceMotion() }
        if touch.phase == .down, playsHaptics { device.prepareHaptics() }
        let index = fingers.firstIndex { $0.id == touch.id }
        if let index { fingers.remove(at: index) }
        if touch.phase == .down || (touch.phase == .move && index != nil) { fingers.append(touch) }
        recording?.record(touch)
        interaction.handle(touch)
    }

    // MARK: Changes by code

    /// Changes the interaction and draws the result. Pass on the time that the closure is given.
    ///
    /// ```swift
    /// let driver = InteractionDriver(Draggable.drawer(closed: 600, open: 100, viewLength: 844))
    /// driver.update { drawer, now in drawer.move(to: .open, at: now) }
    /// ```
    public func update(_ change: (inout Subject, Seconds) -> Void) {
        followReduceMotion()
        // The closure works on a copy, so that it can read the driver without an overlapping access.
        var changed = interaction
        change(&changed, now)
        interaction = changed
        render()
    }

    /// Draws the interaction as it is now, and reports any events that are due.
    public func render() { publish(at: now) }

    // MARK: Recording

    /// Starts to keep every touch, in place of any recording that is under way. Start while it rests, to replay exactly.
    ///
    /// The trace keeps `setting`, with Reduce Motion as it is now.
    public func startRecording(setting: Trace.Setting = Trace.Setting()) {
        recording = Trace(setting: setting)
        recording?.setting.reducesMotion = reducesMotion ?? device.reducesMotion
    }

    /// Adds a resize or a command to the recording, if one is under way.
    public func record(_ event: TraceEvent) { recording?.events.append(event) }

    /// Ends the recording and returns it. It is empty if none was started.
    public func stopRecording() -> Trace {
        defer { recording = nil }
        return recording ?? Trace()
    }

    private var device: any Device { request.scheduler.device }

    private func stamped(_ touch: Touch) -> Touch {
        var touch = touch
        if touch.phase == .down, touch.shownTime == nil { touch.shownTime = time }
        return touch
    }

    private func followReduceMotion() { interaction.reducesMotion = reducesMotion ?? device.reducesMotion }

    /// Draws, and then reports events one at a time. A call from a callback only asks for another turn, so none nest.
    private func publish(at newTime: Seconds) {
        time = max(time, newTime)
        needsRender = true
        guard !isPublishing else { return }
        isPublishing = true
        defer { isPublishing = false }
        for _ in 0..<Self.mostTurns {
            if needsRender {
                needsRender = false
                interaction.advance(to: time)
                onRender?(interaction, time)
            }
            if let event = interaction.nextEvent() {
                if playsHaptics, let haptic = event.haptic { device.play(haptic) }
                onEvent?(event)
            } else if !needsRender {
                request.schedule = interaction.schedule
                return
            }
        }
        request.schedule = .frames
    }
}
