/// The delayed moves of a batch, packed so that a frame looks only at those. A value has one at most.
@usableFromInline
struct Waits<Value: Movable>: Sendable {
    struct Wait: Sendable {
        var index: Int
        var start: Seconds
        /// The move, worked out in advance. Anything that would change how it begins also calls it off.
        var motion: MovingValue<Value>
    }

    /// The number of delayed moves.
    @usableFromInline private(set) var count = 0
    private(set) var all: [Wait] = []
    /// The place in `all` of each of the batch's values, or −1. It is empty until there has been a delay.
    private var places: [Int] = []

    @usableFromInline init() {}

    /// Where a value's delayed move will take it. Nil if it has none.
    @usableFromInline package func target(of index: Int) -> Value? { place(of: index).map { all[$0].motion.target } }

    mutating func add(_ wait: Wait, capacity: Int) {
        if places.isEmpty { places = Array(repeating: -1, count: capacity) }
        remove(wait.index)
        places[wait.index] = count
        all.append(wait)
        count += 1
    }

    /// Calls off a value's delayed move, if it has one. The last fills its place.
    @usableFromInline mutating func remove(_ index: Int) {
        guard let place = place(of: index) else { return }
        count -= 1
        places[all[count].index] = place
        places[index] = -1
        // `swapAt` allocates in code that is not specialized.
        let last = all.removeLast()
        if place < count { all[place] = last }
    }

    private func place(of index: Int) -> Int? { count > 0 && places[index] >= 0 ? places[index] : nil }
}

extension SpringBatch {
    /// Advances to `time`, and springs one value to a target `delay` seconds later. Until then it goes on as it was.
    ///
    /// It starts at `velocity`, or else at the velocity that it has by then. Another move, a jump or a stop of that value
    /// calls this one off. A delay that is negative or not finite counts as zero.
    public mutating func move(
        _ index: Int, to target: Value, at time: Seconds, with spring: SpringCurve = .smooth, velocity: Value? = nil,
        delay: Seconds
    ) {
        let start = time + delay.usableLength
        guard holds(index), let target = target.usable, time.isUsableTime, start.isUsableTime else { return }
        let now = Swift.min(time, journal.present)
        advance(to: now)
        if !isMoving { self.time = now }
        guard start > self.time else { return move(index, to: target, at: self.time, with: spring, velocity: velocity) }
        journal.note(index)
        var motion = MovingValue(self[index], precision: precision)
        if let slot = flights.slot(of: index) {
            let flown = Value(components: Self.gather { flights.velocity(slot, lane: $0) })
            motion.move(to: targets[index], at: self.time, with: flights.springs[index], velocity: flown)
        }
        motion.reducesMotion = reducesMotion
        motion.move(to: target, at: start, with: spring, velocity: velocity)
        waits.add(Waits.Wait(index: index, start: start, motion: motion), capacity: count)
    }

    /// Puts each value whose delay is over where its move has brought it by the batch's time.
    @usableFromInline mutating func startDueMoves() {
        // From the back, so that the wait which fills a freed place has already been looked at.
        for place in (0..<waits.count).reversed() where waits.all[place].start <= time {
            let (index, motion) = (waits.all[place].index, waits.all[place].motion)
            waits.remove(index)
            guard case .spring(let spring) = motion.drive else { continue }
            targets[index] = motion.target
            let offset = motion.value(at: time).components - motion.target.components
            let velocity = motion.velocity(at: time).components
            let slot = flights.start(index, with: spring)
            for lane in 0..<Self.width {
                flights.set(slot, lane: lane, to: MotionState(position: offset[lane], velocity: velocity[lane]))
            }
            flights.endIfSettled(slot, precision: precision)
        }
    }
}

extension SpringBatch {
    /// Springs some values to a target, each `stagger` seconds after the one before. The first waits for `delay`.
    ///
    /// They go in the order of `indices`. For a target or a delay of its own, move each value by itself.
    @inlinable public mutating func move(
        _ indices: some Sequence<Int>, to target: Value, at time: Seconds, with spring: SpringCurve = .smooth,
        delay: Seconds = 0, stagger: Seconds
    ) {
        for (turn, index) in indices.enumerated() {
            move(index, to: target, at: time, with: spring, delay: Stagger.delay(of: turn, delay, stagger))
        }
    }
}
