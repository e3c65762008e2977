/// One finger shared between a sheet and its list. Both positions grow as the finger rises, so the panel's is its top edge negated.
struct SheetMotion: Equatable, Sendable {
    var panel: DragBody
    var list = DragBody()
    var log = EventLog()
    var hiddenDetent: Int?
    private(set) var aim: Double?
    private(set) var listHeight = 0.0

    private var recognizer = DragRecognizer(direction: .up)
    private var headerHeight = 0.0
    /// The finger's translation, and what it was when the bodies last took their grip.
    private var translation = 0.0
    private var base = 0.0
    /// Whether the list, and not the panel, is the one that the finger is moving.
    private var listLeads = false
    private var hasDragged = false
    private var isDismissed: Bool
    /// When a fling will pass from the panel into the list.
    private var handOffTime = -Double.infinity

    init(detents: AnchorPlaces, detent: Int?, layout: SheetLayout) {
        panel = DragBody(at: (-layout.containerHeight.usableLength).inPlane, anchor: detent, anchors: detents)
        isDismissed = -panel.target.x >= layout.containerHeight
        setLayout(layout, detents: detents, detent: detent, at: 0)
    }

    mutating func advance(to time: Seconds) {
        // A sheet is gone when its panel is, even if the list inside it still coasts.
        if let end = panel.flightEnd, end <= time {
            let isHidden = hiddenDetent != nil && panel.anchor == hiddenDetent
            log.advance(to: end)
            if isHidden, !isDismissed { log.add(.dismissed, at: end) }
            isDismissed = isHidden
        }
        panel.advance(to: time)
        list.advance(to: time)
        log.advance(to: time)
    }

    // MARK: By code

    mutating func setLayout(_ layout: SheetLayout, detents: AnchorPlaces, detent: Int?, at time: Seconds) {
        headerHeight = layout.headerHeight.usableLength
        listHeight = max(layout.floor + (detents.extent?.upper.x ?? 0) - headerHeight, 0)
        let largestOffset = max(layout.contentHeight.usableLength - listHeight, 0)
        let oldTarget = panel.target
        let panelChanged = panel.setLayout(
            anchors: detents, anchor: detent, bounds: .outermostAnchors(viewLength: layout.containerHeight), at: time)
        if panel.target != oldTarget { callOffHandOff(at: time) }
        let listChanged = list.setLayout(
            anchors: AnchorPlaces(), anchor: nil, bounds: Bounds(from: 0, to: largestOffset, viewLength: listHeight),
            at: time)
        guard panelChanged || listChanged else { return }
        base = translation
        panel.regrip(translation: .zero)
        list.regrip(translation: .zero)
        if !panel.isHeld { log.prolongMotion(at: time, until: flightEnd) }
    }

    mutating func move(to detent: Int, at time: Seconds) {
        guard time.isUsableTime, detent != panel.anchor || panel.isHeld else { return }
        advance(to: time)
        let finger = listLeads ? .zero : recognizer.velocity(at: time)
        let velocity = panel.isHeld ? panel.shownVelocity(underFinger: finger) : nil
        callOffHandOff(at: time)
        panel.fly(
            to: panel.anchors.points[detent], anchor: detent, with: panel.feel.spring, velocity: velocity, at: time)
        isDismissed = isDismissed && detent == hiddenDetent
        leaveFinger(at: time)
    }

    mutating func scroll(to offset: Double, animated: Bool, at time: Seconds) {
        guard time.isUsableTime, !offset.isNaN else { return }
        advance(to: time)
        callOffHandOff(at: time)
        let point = list.edges.x.nearest(to: offset).inPlane
        if animated { list.fly(to: point, anchor: nil, with: list.feel.spring, at: time) } else { list.jump(to: point) }
        leaveFinger(at: time)
    }

    // MARK: By touch

    func claim(on touch: Touch) -> Claim {
        guard touch.phase == .down else { return recognizer.claim(on: touch) }
        return depth(of: touch) >= 0 ? recognizer.claim(on: touch, catches: catches(touch)) : .ignoring
    }

    mutating func handle(_ touch: Touch) {
        let touch = touch.landing(onlyIf: depth(of: touch) >= 0)
        guard let update = recognizer.handle(touch) else { return }
        let time = recognizer.time
        switch update {
        case .touched:
            grab(touch)
        case .dragged(let translation):
            drag(to: translation.x, at: time)
        case .released(let translation, let velocity):
            drag(to: translation.x, at: time)
            if touch.isWheel {
                if !listLeads || panel.wasMoved { panel.releaseWheel(at: time) }
            } else if !recognizer.wasOnlyACatch(velocity: velocity) {
                release(velocity: velocity, at: time)
            }
            leaveFinger(at: time)
        case .lifted(let isTap):
            if isTap { log.add(.tapped, at: time) }
            leaveFinger(at: time)
        case .cancelled:
            undoScroll(at: time)
            leaveFinger(at: time)
        }
    }

    private var flightEnd: Seconds? { later(panel.flightEnd, list.flightEnd) }

    /// How far below the sheet's top edge a finger landed.
    private func depth(of touch: Touch) -> Double { touch.position.y + panel.position(at: touch.catchTime).x }

    private func catches(_ touch: Touch) -> Bool {
        panel.isVisiblyMoving(at: touch.catchTime)
            || (depth(of: touch) >= headerHeight && list.isVisiblyMoving(at: touch.catchTime))
    }

    private mutating func grab(_ touch: Touch) {
        let time = touch.catchTime
        if catches(touch), !touch.isWheel { recognizer.skipSlop() }
        let isInList = depth(of: touch) >= headerHeight
        advance(to: time)
        log.interruptMotion(at: time)
        callOffHandOff(at: time)
        panel.grab(at: time)
        if isInList { list.grab(at: time) } else { list.resume(at: time) }
        (translation, base, listLeads, hasDragged, aim) = (0, 0, false, false, nil)
    }

    private mutating func drag(to translation: Double, at time: Seconds) {
        self.translation = translation
        let moved = (translation - base).inPlane
        if !hasDragged, translation != 0 {
            hasDragged = true
            log.add(.dragged, at: time)
        }
        if !list.isHeld {
            panel.drag(by: moved)
        } else if moved.x > 0 {
            let unused = panel.drag(by: moved, stretches: false)
            list.drag(by: unused)
            listLeads = unused != .zero
        } else {
            let unused = list.drag(by: moved, stretches: false)
            panel.drag(by: unused)
            if moved != .zero { listLeads = unused == .zero }
        }
    }

    private mutating func release(velocity: Vector2, at time: Seconds) {
        advance(to: time)
        if listLeads {
            list.release(fingerVelocity: velocity, at: time)
            if panel.wasMoved { panel.release(fingerVelocity: .zero, at: time) }
        } else if !handOff(velocity: velocity, at: time) {
            aim = panel.release(fingerVelocity: velocity, at: time).x
        }
    }

    /// Coasts the panel into its top detent, and starts the list from that moment with the speed that is left.
    private mutating func handOff(velocity: Vector2, at time: Seconds) -> Bool {
        let (top, projected) = (panel.edges.x.upper, panel.aim(fingerVelocity: velocity, at: time))
        guard list.isHeld, velocity.x > 0, projected.x >= top, list.position(at: time).x < list.edges.x.upper,
            list.position(at: time).x >= 0,
            let detent = panel.anchors.nearest(to: top.inPlane, preferring: panel.anchor),
            let left = panel.coast(
                into: detent.index, velocity: panel.shownVelocity(underFinger: velocity).x, at: time),
            let arrival = panel.flightEnd
        else { return false }
        list.coastOn(velocity: left.inPlane, at: arrival)
        (handOffTime, aim) = (arrival, projected.x)
        return true
    }

    /// A cancel sends the panel back, so a list that the same drag scrolled goes back with it.
    private mutating func undoScroll(at time: Seconds) {
        guard let grip = list.grip, list.wasMoved, panel.wasMoved else { return }
        list.fly(to: list.edges.x.nearest(to: grip.start.x).inPlane, anchor: nil, with: panel.feel.spring, at: time)
    }

    /// Stops a list that is waiting for a fling which will now never arrive.
    private mutating func callOffHandOff(at time: Seconds) {
        if time < handOffTime { list.jump(to: list.position(at: time)) }
        handOffTime = -.infinity
    }

    /// Lets go of whatever is still held, and reports what moves as one motion.
    private mutating func leaveFinger(at time: Seconds) {
        advance(to: time)
        recognizer.reset()
        panel.resume(at: time)
        list.resume(at: time)
        log.beginMotion(at: time, until: flightEnd)
    }
}

extension DragBody {
    /// Whether a finger holds it somewhere other than where it found it.
    fileprivate var wasMoved: Bool { grip.map { $0.position != $0.start } ?? false }
}
