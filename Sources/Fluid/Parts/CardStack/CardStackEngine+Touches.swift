extension CardStackEngine: Interaction {
    public var schedule: FrameSchedule {
        if isResettling || loose.contains(where: { $0.body.isFlying && !$0.hasFadedOut }) { return .frames }
        return loose.isEmpty ? log.schedule : .waking(at: loose.reduce(log.motionEnd) { later($0, $1.body.flightEnd) })
    }

    /// It takes a touch that catches a card or moves one. It leaves a drag that could decide nothing to a rival that can use it.
    public func claim(on touch: Touch) -> TouchClaim {
        let touched = touch.phase == .down ? card(under: touch) : nil
        guard touch.phase != .down || touched != nil else { return .ignoring }
        return session.claim(on: touch, catches: isCaught(touched, at: touch.catchTime), room: room)
    }

    public mutating func handle(_ touch: Touch) {
        let touched = touch.phase == .down ? card(under: touch) : nil
        let touch = touch.landing(onlyIf: touched != nil)
        guard let time = session.accepted(touch)?.time else { return }
        advance(to: time)
        var catches = false
        if touched != nil { catches = isCaught(touched, at: touch.catchTime) }
        // A second landing of the same finger means that its lift was lost.
        if touched != nil { letGo(at: touch.catchTime) }
        guard let step = session.handle(touch, catches: catches, log: &log) else { return }
        if let touched { return grab(touched, with: touch) }
        guard let slot = loose.firstIndex(where: { $0.body.isHeld }) else { return }
        loose[slot].body.drag(by: session.translation)
        guard step != .moved else { return watchThreshold(of: loose[slot].index, at: time) }
        if case .released(let velocity) = step { release(slot, velocity: velocity, at: time) }
        letGo(at: time)
        reportMotion(at: time)
    }

    public mutating func advance(to time: Seconds) {
        log.advance(to: time)
        if resettling.restTime <= time { isResettling = false }
        for slot in loose.indices.reversed() {
            loose[slot].body.advance(to: time)
            loose[slot].hasFadedOut = hasFadedOut(slot: slot, at: time)
            if !loose[slot].body.isHeld, !loose[slot].body.isFlying { loose.remove(at: slot) }
        }
    }

    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    /// The card that is held has no room in the ways that could decide nothing.
    private var room: DragRoom {
        guard let index = loose.first(where: { $0.body.isHeld })?.index else { return DragRoom() }
        let allowed = directions(of: index)
        func length(_ direction: CardDirection) -> Double { allowed.contains(direction) ? .infinity : 0 }
        let (left, right): (CardDirection, CardDirection) =
            reading == .leftToRight ? (.leading, .trailing) : (.trailing, .leading)
        return DragRoom(up: length(.up), down: length(.down), left: length(left), right: length(right))
    }

    private func isCaught(_ index: Int?, at time: Seconds) -> Bool {
        loose.contains { $0.index == index && $0.body.isCaught(at: time) }
    }

    /// Whether the card that left last can still be seen to move.
    func isUncovering(at time: Seconds) -> Bool {
        loose.indices.contains {
            loose[$0].index == thrownCount - 1 && !loose[$0].hasFadedOut && loose[$0].body.isCaught(at: time)
        }
    }

    /// The card that left last, if it is still under the finger, and otherwise the top one.
    private func card(under touch: Touch) -> Int? {
        func isHit(_ index: Int) -> Bool {
            frame.contains(touch.position - pose(of: index, at: touch.catchTime).offset)
        }
        let last = thrownCount - 1
        if isCaught(last, at: touch.catchTime), isHit(last) {
            // Only the last can be taken back, and the user can't see that under the one that left before it.
            return isCaught(last - 1, at: touch.catchTime) && isHit(last - 1) ? nil : last
        }
        return top.flatMap { isHit($0) ? $0 : nil }
    }

    private mutating func grab(_ index: Int, with touch: Touch) {
        let time = touch.catchTime
        let slot = loosen(index)
        (log.item, widthAtLanding) = (key(of: index), width)
        if abs(loose[slot].body.position(at: time).x) < 0.3 {
            // A card that is off centre keeps its leverage, or its tilt would jump.
            loose[slot].leverage = ((frame.center.y - touch.position.y) * 4 / max(frame.size.height, 1)).clamped(-1, 1)
        }
        loose[slot].body.grab(at: time)
        log.interruptMotion(at: time)
    }

    private mutating func watchThreshold(of index: Int, at time: Seconds) {
        guard session.isDeliberate, direction(of: index) == nil else { return }
        let share = decision(at: pose(of: index, at: time).offset, for: index)?.share ?? 0
        trigger.follow(share, at: time, log: &log)
    }

    private mutating func release(_ slot: Int, velocity: Vector2, at time: Seconds) {
        let position = loose[slot].body.position(at: time)
        let coast = velocity / feel.decay.friction
        let (carry, stroke) = (feel.intent.carry(of: coast), session.translation)
        var aim = position + carry
        // A long, hard stroke can drift past the line to one side with no projection at all. It doesn't point there.
        if carry.x == 0, abs(carry.y) > throwDistance, abs(stroke.y) > abs(stroke.x) { aim.x = 0 }
        if carry.y == 0, abs(carry.x) > throwDistance, abs(stroke.x) > abs(stroke.y) { aim.y = 0 }
        var direction = decision(at: aim, for: loose[slot].index).flatMap { $0.share > 1 ? $0.direction : nil }
        // A card that was caught on its way out goes on, unless the finger has pulled it back.
        if let thrown = self.direction(of: loose[slot].index), direction == nil {
            let way = thrown.unit(reading)
            if aim.dot(way) > throwDistance || !session.isDecisive(toward: way * -1) { direction = thrown }
        }
        if direction != nil { trigger.line.reset() }
        let drift = position + Vector2(x: coast.x.clamped(-width, width), y: coast.y.clamped(-width, width))
        send(slot, toward: direction, drift: drift, velocity: velocity, at: time)
    }

    /// The direction in which an offset of a held card goes farthest, and how far that is as a share of the way to a
    /// decision. Only a direction that the card allows, and in which the finger has gone, counts.
    private func decision(at offset: Vector2, for index: Int) -> (direction: CardDirection, share: Double)? {
        func isOpen(_ direction: CardDirection) -> Bool {
            session.isDecisive(toward: direction.unit(reading), intent: feel.intent)
                && directions(of: index).contains { $0 == direction }
        }
        let distance = max(width, widthAtLanding) * Self.throwFraction
        let across: CardDirection = offset.dot(CardDirection.trailing.unit(reading)) > 0 ? .trailing : .leading
        let along: CardDirection = offset.y > 0 ? .down : .up
        let sideways = isOpen(across) ? (across, abs(offset.x) / distance) : nil
        guard isOpen(along), sideways == nil || abs(offset.y) > abs(offset.x) else { return sideways }
        return (along, abs(offset.y) / distance)
    }
}
