// All of this is put into the caller, so that the closures become part of one loop.
extension SpringBatch {
    /// Advances to `time`, and springs every value to a new target with its velocity kept.
    ///
    /// ```swift
    /// var dots = SpringBatch(repeating: Vector2.zero, count: 5000)
    /// dots.moveAll(at: now, with: .bouncy) { index in touch.position + Vector2(x: Double(index), y: 0) }
    /// ```
    ///
    /// It does what ``move(_:to:at:with:velocity:)`` would for each index in turn, and takes less time for the values
    /// that are in flight on that spring already. A value whose target is not finite goes on as it was.
    @inlinable @inline(__always) public mutating func moveAll(
        at time: Seconds, with spring: SpringCurve = .smooth, to target: (_ index: Int) -> Value
    ) {
        moveAll(at: time, with: { _ in spring }, to: target)
    }

    /// Advances to `time`, and springs every value to a new target on a spring of its own, with its velocity kept.
    ///
    /// Each closure is called once for each index, in order. Make the springs in advance, as that costs more than a move.
    @inlinable @inline(__always) public mutating func moveAll(
        at time: Seconds, with spring: (_ index: Int) -> SpringCurve, to target: (_ index: Int) -> Value
    ) {
        guard time.isUsableTime else { return }
        var next = 0
        while next < count {
            let other: Move?
            if takesShortcuts(at: time) {
                other = flights.retarget(&targets, from: next, precision: precision, spring: spring, target: target)
                if journal.isOpen { journal.note(next..<(other?.index ?? count)) }
            } else {
                other = (next, target(next), spring(next))
            }
            guard let other else { return }
            launch(other.index, to: other.target, at: time, with: other.spring, velocity: nil)
            next = other.index + 1
        }
    }

    @usableFromInline typealias Move = (index: Int, target: Value, spring: SpringCurve)
}

extension Flights {
    /// Gives values their new targets, from `first` on, for as long as nothing else about them changes.
    ///
    /// Returns the first move that needs more, and has not been made: its value is at rest or would come to rest, it is
    /// on another spring, or its target is not usable as it is.
    @inlinable @inline(__always) mutating func retarget<Value>(
        _ targets: inout [Value], from first: Int, precision: Double, spring: (Int) -> SpringCurve,
        target: (Int) -> Value
    ) -> SpringBatch<Value>.Move? {
        let (rows, slots, springs) = (rows, slots, springs)
        // A spring that all share spares a look at each value's own. No spring has a response of zero.
        let shared = sharedSpring?.motionKey ?? (0, 0)
        return slots.withUnsafeBufferPointer { slots in
            table.withUnsafeMutableBufferPointer { table in
                targets.withUnsafeMutableBufferPointer { targets in
                    var index = first
                    while index < targets.count {
                        let (target, spring, slot) = (target(index), spring(index), slots[index])
                        let isShared = spring.matches(shared)
                        guard slot >= 0, isShared || springs[index].moves(like: spring), target.isUsable else {
                            return (index, target, spring)
                        }
                        let shift = targets[index].components - target.components
                        let offset = shift + SpringBatch<Value>.gather { table[Column.offset($0) &* rows &+ slot] }
                        if SpringBatch<Value>.mayRest(at: offset, precision: precision) {
                            return (index, target, spring)
                        }
                        for lane in 0..<SpringBatch<Value>.width {
                            table[Column.offset(lane) &* rows &+ slot] = offset[lane]
                        }
                        targets[index] = target
                        index += 1
                    }
                    return nil
                }
            }
        }
    }
}

extension Movable {
    /// Whether every number is finite, and needs no cutting to a usable size.
    @inlinable var isUsable: Bool {
        let lanes = components
        for lane in lanes.indices where !(abs(lanes[lane]) <= .largestUsable) { return false }
        return true
    }
}

extension SpringCurve {
    /// The bits of the two numbers that decide its motion.
    @inlinable var motionKey: (UInt64, UInt64) { (response.bitPattern, dampingRatio.bitPattern) }

    /// It has no branch, so a loop in which the spring is always the same works it out only once.
    @inlinable func matches(_ key: (UInt64, UInt64)) -> Bool {
        let difference: UInt64 = (motionKey.0 ^ key.0) | (motionKey.1 ^ key.1)
        return difference == 0
    }

    /// Whether two springs give the same motion. Their masses may differ.
    @inlinable func moves(like other: SpringCurve) -> Bool {
        response == other.response && dampingRatio == other.dampingRatio
    }
}
