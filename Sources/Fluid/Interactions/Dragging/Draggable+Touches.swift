extension Draggable: Interaction {
    /// Whether motions that start from now on arrive without a bounce or an overshoot.
    public var reducesMotion: Bool {
        get { body.reducesMotion }
        set { body.reducesMotion = newValue }
    }

    /// Frames while it is in flight, and otherwise nothing.
    public var schedule: Schedule { body.isFlying ? .frames : .idle }

    /// It takes a touch that catches it in flight, passes its slop, or is a tap that it acts on.
    public func claim(on touch: Touch) -> Claim {
        // Weaker than a press, so that a button on a drawer gets its own taps.
        if togglesOnTap, recognizer.isTap(touch) { return .recognizing(strength: 0.5) }
        return recognizer.claim(on: touch, catches: touch.phase == .down && body.isVisiblyMoving(at: touch.catchTime))
    }

    /// Takes the next touch.
    public mutating func handle(_ touch: Touch) { handle(touch, throwingTo: nil) }

    /// Lets time pass, which yields `settled` when that is due.
    public mutating func advance(to time: Seconds) {
        ticker?.followFlight(body, to: time, log: &log)
        body.advance(to: time)
        log.advance(to: time)
    }

    /// Removes and returns the oldest event that has not been read.
    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    /// Takes a touch. If it ends a drag, an index in `throwingTo` overrules the projection, and a `velocity` the finger's.
    mutating func handle(_ touch: Touch, throwingTo forcedAnchor: Int?, velocity forcedVelocity: Vector2? = nil) {
        guard let update = recognizer.handle(touch) else { return }
        let time = recognizer.time
        switch update {
        case .touched:
            if body.isVisiblyMoving(at: touch.catchTime), !touch.isWheel { recognizer.skipSlop() }
            grab(at: touch.catchTime)
            if touch.isWheel, !feel.skipsAnchors { body.confineToNeighbours() }
        case .dragged(let translation):
            follow(translation, at: time)
        case .released(let translation, let velocity):
            follow(translation, at: time)
            if !touch.isWheel, recognizer.wasAWobblyTap(velocity: velocity) { log.add(.tapped, at: time) }
            finishDrag(
                velocity: forcedVelocity ?? velocity, isWheel: touch.isWheel, forcedAnchor: forcedAnchor, at: time)
        case .lifted(let isTap):
            if isTap { log.add(.tapped, at: time) }
            guard isTap, togglesOnTap, let index = body.anchor else { return cancel(at: time) }
            move(to: anchors.names[(index + 1) % anchors.names.count], at: time)
        case .cancelled:
            cancel(at: time)
        }
    }

    private mutating func follow(_ translation: Vector2, at time: Seconds) {
        if !hasDragged, translation != .zero {
            hasDragged = true
            log.add(.dragged, at: time)
        }
        body.drag(by: translation)
        ticker?.followFinger(body, at: time, log: &log)
    }

    private mutating func finishDrag(velocity: Vector2, isWheel: Bool, forcedAnchor: Int?, at time: Seconds) {
        if let index = forcedAnchor {
            let (point, velocity) = (body.anchors.points[index], body.shownVelocity(underFinger: velocity))
            body.fly(to: point, anchor: index, with: feel.throwSpring ?? feel.spring, velocity: velocity, at: time)
        } else if isWheel {
            body.releaseWheel(at: time)
        } else if recognizer.wasOnlyACatch(velocity: velocity) {
            body.resume(at: time)
        } else {
            return release(velocity: Position(inPlane: velocity), at: time)
        }
        log.beginMotion(at: time, until: body.flightEnd)
    }
}
