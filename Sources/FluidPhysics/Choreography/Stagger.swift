// These are inlinable because a walk over a collection of unknown type allocates for each element.
extension MutableCollection {
    /// Springs every value to a target, each `stagger` seconds after the one before. The first waits for `delay`.
    @inlinable public mutating func move<Value>(
        to target: Value, at time: Seconds, with spring: SpringCurve = .smooth, delay: Seconds = 0, stagger: Seconds
    ) where Element == SequencedValue<Value> {
        var (index, turn) = (startIndex, 0)
        while index != endIndex {
            self[index].move(to: target, at: time, with: spring, delay: Stagger.delay(of: turn, delay, stagger))
            formIndex(after: &index)
            turn += 1
        }
    }
}

/// The timing that every kind of stagger shares.
@usableFromInline package enum Stagger {
    /// The wait of the value whose turn it is, counted from zero. A negative or bad number counts as zero.
    @usableFromInline package static func delay(of turn: Int, _ first: Seconds, _ interval: Seconds) -> Seconds {
        first.usableLength + Double(turn) * interval.usableLength
    }
}
