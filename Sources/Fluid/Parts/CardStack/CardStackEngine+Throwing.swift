// How cards leave the stack and come back, whether a finger or code sends them.
extension CardStackEngine {
    /// More cards than this in the air are thrown by code all at once, on one path. The oldest then land at once.
    private static var mostInFlight: Int { 16 }

    /// Throws the top card in any direction, even one that a finger may not.
    package mutating func throwTop(
        toward direction: CardDirection, animation: PartAnimation = .standard, at time: Seconds
    ) {
        // A card that a finger has dragged back over the stack is the one on top. One that it only rests on stays decided.
        if session.isDeliberate,
            loose.contains(where: {
                $0.index == thrownCount - 1 && $0.body.isHeld && $0.body.position(at: time).length < width / 2
            })
        {
            undo(at: time)
        }
        guard let top else { return }
        guard !animation.isImmediate else {
            landEveryCard(at: time)
            addDecision(Landing(direction: direction, offset: exit(toward: direction)))
            return log.add(.committed, about: key(of: top), toward: direction, at: time)
        }
        letGo(at: time)
        send(loosen(top, toward: direction), toward: direction, with: animation.spring, at: time)
        reportMotion(at: time)
    }

    /// Brings back the last card that was thrown. `isReported` is false for a card that the app itself has put back.
    package mutating func undo(animation: PartAnimation = .standard, isReported: Bool = true, at time: Seconds) {
        guard !landings.isEmpty else { return }
        let last = thrownCount - 1
        if animation.isImmediate { landEveryCard(at: time) } else { letGo(at: time) }
        // Loosened first, so that it sets off from where it landed.
        let slot = animation.isImmediate ? nil : loosen(last)
        takeBackLastDecision(isReported: isReported, at: time)
        guard let slot else { return }
        send(slot, toward: nil, with: animation.spring, at: time)
        reportMotion(at: time)
    }

    /// Ends the gesture. A card that is still held goes on to where it was going.
    mutating func letGo(at time: Seconds) {
        advance(to: time)
        session.reset()
        trigger.disarm(at: time, log: &log)
        for slot in loose.indices where loose[slot].body.isHeld {
            let (index, body) = (loose[slot].index, loose[slot].body)
            if body.position(at: time) == body.target {
                loose[slot].body.jump(to: body.target)
            } else {
                send(slot, toward: direction(of: index), drift: body.target, at: time)
            }
        }
    }

    mutating func reportMotion(at time: Seconds) {
        log.beginMotion(at: time, until: loose.reduce(nil) { later($0, $1.body.flightEnd) })
    }

    /// The slot in `loose` of a card, which is put there if it was at rest.
    mutating func loosen(_ index: Int, toward direction: CardDirection? = nil) -> Int {
        if let slot = loose.firstIndex(where: { $0.index == index }) { return slot }
        if loose.count == Self.mostInFlight { loose.removeFirst() }
        let (landing, allowed) = (landing(of: index), directions(of: index))
        let leavesVertically =
            (direction ?? landing?.direction)?.isVertical ?? (allowed.contains(.up) || allowed.contains(.down))
        let body = DragBody(at: landing?.offset ?? .zero)
        loose.append(
            LooseCard(
                index: index, body: body, course: body.course, leverage: landing?.leverage ?? 1,
                leavesVertically: leavesVertically,
                resettling: landing == nil ? resettling : MovingValue(0)))
        return loose.count - 1
    }

    /// Sends a card in a direction, or with none back onto the stack, and records that.
    ///
    /// Of `drift`, the part across the direction is how far to one side it leaves, in points.
    mutating func send(
        _ slot: Int, toward direction: CardDirection?, drift: Vector2 = .zero, velocity: Vector2? = nil,
        with spring: SpringCurve? = nil, at time: Seconds
    ) {
        let (index, before) = (loose[slot].index, self.direction(of: loose[slot].index))
        log.item = key(of: index)
        if before != direction, before != nil { takeBackLastDecision(isReported: true, at: time) }
        var target = Vector2.zero
        if let direction {
            if direction.isVertical, !loose[slot].leavesVertically {
                let covered = loose[slot].cover(width: width, at: time)
                loose[slot].leavesVertically = true
                resettle(by: covered - loose[slot].cover(width: width, at: time), from: index + 1, at: time)
            }
            target =
                exit(toward: direction) + (direction.isVertical ? Vector2(x: drift.x, y: 0) : Vector2(x: 0, y: drift.y))
            let landing = Landing(direction: direction, offset: target, leverage: loose[slot].leverage)
            if before == direction {
                (landings[index].offset, landings[index].leverage) = (landing.offset, landing.leverage)
            } else {
                addDecision(landing)
                log.add(.committed, about: log.item, toward: direction, at: time, haptic: .light)
            }
        }
        let spring = spring ?? (direction == nil ? feel.spring : feel.throwSpring ?? feel.spring)
        (loose[slot].body.reducesMotion, loose[slot].hasFadedOut) = (reducesMotion, false)
        loose[slot].body.fly(to: target, anchor: nil, with: spring, velocity: velocity, at: time)
    }

    /// Sends thrown cards further if the screen has grown, so that they end up out of sight.
    mutating func keepThrownCardsOutOfSight(at time: Seconds) {
        for (index, landing) in landings.enumerated() {
            let (unit, exit) = (landing.direction.unit(reading), exit(toward: landing.direction))
            let shortfall = (exit - landing.offset).dot(unit)
            guard shortfall > 0 else { continue }
            landings[index].offset = landing.offset + unit * shortfall
            guard let slot = loose.firstIndex(where: { $0.index == index && $0.body.isFlying }) else { continue }
            send(slot, toward: landing.direction, drift: landing.offset, at: time)
            reportMotion(at: time)
        }
    }

    /// How far a card travels in a direction to be out of sight, in points.
    func exitDistance(isVertical: Bool) -> Double {
        max((isVertical ? verticalExitDistance : exitDistance).usableLength, width)
    }

    /// How much of a card shows at an offset. It fades over the end of its way out, so that it never pops.
    func opacity(at offset: Vector2) -> Double {
        guard offset != .zero else { return 1 }
        return max(abs(offset.x) / exitDistance(isVertical: false), abs(offset.y) / exitDistance(isVertical: true))
            .fraction(from: 0.95, to: 0.78)
    }

    /// Whether nothing more will be seen of a card's flight, nor of what it does to the cards under it.
    func hasFadedOut(slot: Int, at time: Seconds) -> Bool {
        guard loose[slot].index < thrownCount, loose[slot].body.isFlying else { return false }
        return opacity(at: loose[slot].body.position(at: time)) == 0 && loose[slot].cover(width: width, at: time) == 0
            && loose[slot].body.flight?.spring?.dampingRatio ?? 0 >= 1
    }

    private func exit(toward direction: CardDirection) -> Vector2 {
        direction.unit(reading) * exitDistance(isVertical: direction.isVertical)
    }

    private mutating func addDecision(_ landing: Landing) {
        var landing = landing
        landing.isDealtAgain = deck.repeated.contains(thrownCount)
        landings.append(landing)
    }

    private mutating func takeBackLastDecision(isReported: Bool, at time: Seconds) {
        let index = thrownCount - 1
        if landings.removeLast().isDealtAgain, !deck.repeated.contains(index) { deck.repeated.append(index) }
        guard isReported else { return }
        log.add(.reverted, about: key(of: index), at: time)
        if let slot = loose.firstIndex(where: { $0.index == index }) { loose[slot].wasReverted = true }
    }

    /// Puts each card that is held or in flight where it was going.
    private mutating func landEveryCard(at time: Seconds) {
        log.cutMotionShort(at: time)
        dropLooseCards { _ in true }
    }
}
