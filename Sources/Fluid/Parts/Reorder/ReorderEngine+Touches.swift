extension ReorderEngine: Interaction {
    /// A new slot must be this much nearer than the present one, in points, so that a trembling finger doesn't flip between two.
    private static var hysteresis: Double { 4 }

    public var reducesMotion: Bool {
        get { scroller.reducesMotion }
        set {
            guard newValue != reducesMotion else { return }
            scroller.reducesMotion = newValue
            for index in cells.indices {
                cells[index].top.reducesMotion = newValue
                cells[index].lift.reducesMotion = newValue
            }
        }
    }

    public var schedule: FrameSchedule {
        guard edgeScroll.nextStep == nil else { return .frames }
        return log.schedule.merged(with: scroller.schedule).merged(with: .waking(at: hold.deadline))
    }

    /// It takes a touch that has held an item, catches a dropped one, or scrolls its own content.
    public func claim(on touch: Touch) -> TouchClaim {
        var claim = hold.claim(on: touch)
        if touch.phase == .down, claim != .ignoring {
            if catches(touch) { return .owning }
            if key(under: touch) == nil { claim = .ignoring }
        }
        return scrollsItself && carry == nil ? max(claim, scroller.claim(on: touch)) : claim
    }

    public mutating func handle(_ touch: Touch) {
        // After a stall, a cancel comes long after its finger has lifted.
        if touch.phase == .cancel, !hold.isHeld, hold.claim(on: touch) != .ignoring { hold.giveUp() }
        advance(to: touch.time)
        let isLanding = touch.phase == .down && hold.claim(on: touch) != .ignoring
        let isCatch = isLanding && catches(touch)
        hold.duration = isCatch ? 0 : holdDuration
        if let update = hold.handle(touch) { follow(update) }
        if isLanding {
            outerOffsetAtLanding = outerOffset
            touchedKey = key(under: touch)
            if touchedKey == nil { hold.giveUp() }
        }
        if isCatch, let frontKey, let finger = hold.advance(to: touch.time) {
            pickUp(frontKey, with: finger, shownAt: touch.catchTime)
        }
        guard scrollsItself, carry == nil || touch.phase != .down else { return }
        // A finger that scrolls, or stops a coast, lifts nothing.
        if carry == nil, scroller.claim(on: touch).takesTouch { hold.giveUp() }
        scroller.handle(touch)
        log.collect(from: &scroller)
    }

    /// Lets time pass, in which a hold may lift an item, and the content may scroll under it.
    public mutating func advance(to time: Seconds) {
        guard time.isUsableTime else { return }
        if let finger = hold.advance(to: time) {
            passTime(to: finger.time)
            if let key = touchedKey, keys.has(key) {
                pickUp(key, with: finger, shownAt: now)
            } else {
                hold.giveUp()
            }
        }
        while let step = edgeScroll.nextStep, step <= time {
            passTime(to: step)
            edgeScroll.takeStep()
            chooseSlot()
        }
        passTime(to: time)
    }

    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    private mutating func passTime(to time: Seconds) {
        now = max(now, time)
        scroller.advance(to: now)
        log.collect(from: &scroller)
        log.advance(to: now)
    }

    // MARK: Finding an item

    /// The item under a finger that lands.
    private func key(under touch: Touch) -> Int? {
        func isHit(_ key: Int) -> Bool { frame(of: key, at: touch.catchTime)?.contains(touch.position) == true }
        return frontKey.flatMap { isHit($0) ? $0 : nil } ?? order.first(where: isHit)
    }

    /// Whether a finger lands on an item that is still on its way from a drop.
    private func catches(_ touch: Touch) -> Bool {
        guard !touch.isWheel, carry == nil, let frontKey, scroller.isResting else { return false }
        return cell(frontKey)?.isSliding(at: touch.catchTime) == true && key(under: touch) == frontKey
    }

    // MARK: Carrying

    private mutating func pickUp(_ key: Int, with finger: Touch, shownAt time: Seconds) {
        guard let index = keys.index(ofKey: key), let home = order.firstIndex(of: key) else { return }
        let top = contentTop(of: key, at: time) - Vector2(x: 0, y: shift(at: time))
        scroller.handle(finger.cancelled)
        log.collect(from: &scroller)
        carry = Carry(key: key, finger: finger.position, top: top, contentHeight: contentHeight, home: home, slot: home)
        frontKey = key
        cells[index].top.stop(at: time)
        cells[index].lift.move(to: 1, at: now, with: spring)
        report(.lifted, about: key, haptic: .medium)
        arrange(about: key)
    }

    private mutating func follow(_ update: HoldRecognizer.Update) {
        switch update {
        case .dragged(let translation):
            drag(by: translation)
        case .released(let translation, let velocity):
            drag(by: translation)
            drop(velocity: velocity, commits: true)
        case .cancelled:
            drop(velocity: .zero, commits: false)
        }
    }

    private mutating func drag(by translation: Vector2) {
        guard var carry else { return }
        carry.translation = translation
        carry.reach = min(carry.reach.lowerBound, translation.y)...max(carry.reach.upperBound, translation.y)
        carry.hasMoved = carry.hasMoved || translation.length > FingerSession.standardSlop
        self.carry = carry
        restartEdgeScroll()
        chooseSlot()
    }

    mutating func drop(velocity: Vector2, commits: Bool) {
        guard let carry, let index = keys.index(ofKey: carry.key) else { return }
        let top = contentTop(of: carry.key, at: now)
        self.carry = nil
        restartEdgeScroll()
        if commits, carry.slot != carry.home {
            order.insert(order.remove(at: carry.home), at: carry.slot)
            report(.committed, about: carry.key)
        }
        var (cursor, target) = (ReorderGrid.Cursor(), top)
        let grid = contentGrid
        for key in order {
            if let index = keys.index(ofKey: key) { target = grid.place(cells[index].extent, at: &cursor) }
            if key == carry.key { break }
        }
        cells[index].top.jump(to: top)
        cells[index].top.move(to: target, at: now, with: spring, velocity: velocity)
        cells[index].lift.move(to: 0, at: now, with: spring)
        arrange(about: carry.key)
    }

    /// Takes the slot in which the carried item would lie nearest to where it is.
    ///
    /// Those places depend only on the other items, so unequal sizes can't make two slots take turns.
    mutating func chooseSlot() {
        guard let carry, carry.hasMoved, let extent = self.extent(of: carry.key) else { return }
        let (top, grid) = (contentTop(of: carry.key, at: now), contentGrid)
        var cursor = ReorderGrid.Cursor()
        var (best, least, present) = (carry.slot, Double.infinity, Double.infinity)
        for slot in order.indices {
            var trial = cursor
            let distance = (grid.place(extent, at: &trial) - top).length
            // A wide item starts a new row from several slots. The last of those leaves the smallest gap.
            if distance <= least { (best, least) = (slot, distance) }
            if slot == carry.slot { present = distance }
            let next = slot < carry.home ? slot : slot + 1
            if next < order.count, let other = keys.index(ofKey: order[next]) {
                _ = grid.place(cells[other].extent, at: &cursor)
            }
        }
        guard least < present - Self.hysteresis else { return }
        self.carry?.slot = best
        report(.ticked, about: carry.key, haptic: .selection)
        arrange(about: carry.key)
    }

    // MARK: Scrolling at the edges

    /// Keeps what has been scrolled so far, and stops.
    mutating func stopEdgeScroll() {
        let travel = edgeScroll.travel(at: now)
        edgeScroll = EdgeScroll()
        guard travel != 0 else { return }
        if scrollsItself { scroller.jump(to: scroller.target + travel, at: now) } else { outerOffset += travel }
    }

    /// Goes on at the speed for where the finger is now.
    mutating func restartEdgeScroll() {
        stopEdgeScroll()
        guard let carry, scroller.isResting else { return }
        var (top, bottom) = (grid.area.minY, grid.area.maxY)
        var room = DragRoom(up: scroller.target, down: scroller.largestOffset - scroller.target)
        if !scrollsItself {
            guard let outer = surroundings else { return }
            let (scrolled, growth) = (outerOffset - outerOffsetAtLanding, contentHeight - carry.contentHeight)
            (top, bottom) = (outer.top, outer.bottom)
            room = DragRoom(up: outer.roomAbove + scrolled, down: outer.roomBelow + growth - scrolled)
        }
        // An item that is lifted near an edge scrolls nothing until it has been moved toward that edge.
        if carry.reach.upperBound - carry.translation.y <= FingerSession.standardSlop { room.up = 0 }
        if carry.translation.y - carry.reach.lowerBound <= FingerSession.standardSlop { room.down = 0 }
        edgeScroll = EdgeScroll(
            fingerAt: carry.finger.y + carry.translation.y, top: top, bottom: bottom, room: room, at: now)
    }
}
