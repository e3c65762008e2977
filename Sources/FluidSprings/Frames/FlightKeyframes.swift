/// Samples of a motion, so close that straight lines between them can't be told from it.
///
/// A sample has a row of numbers for each thing that moves. All share their times, so that things which touch stay
/// flush, and so that one which a limit holds still is not missed when it swings out again.
@MainActor package struct FlightKeyframes {
    package typealias Row = SIMD16<Double>

    /// How far a line may be judged to stray from the motion, in points. The rest of the promised 0.25 is for what
    /// can't be judged here, such as a scale and a size that change together.
    private static var tolerance: Double { 0.22 }

    package private(set) var times: [Seconds] = []
    private var rows: [Row] = []
    /// In seconds. Only a jump, or a corner at speed, needs the shortest.
    private let steps: ClosedRange<Seconds>
    /// For each number, the points on screen that a change of 1 amounts to.
    ///
    /// The errors in one half of a row add up: those of its even numbers across the screen, and the others down it.
    private let weights: [Row]

    package init(
        from start: Seconds, to end: Seconds, longestStep: Seconds, weights: [Row],
        sample: (Seconds, _ row: Int) -> Row
    ) {
        (self.weights, steps) = (weights, 0.00004...longestStep)
        times.reserveCapacity(64)
        rows.reserveCapacity(64 * weights.count)
        var (time, step) = (start, 0.004)
        while times.last ?? -.infinity < end {
            times.append(time)
            for row in weights.indices { rows.append(sample(time, row)) }
            if times.count > 2 { step = nextStep(after: step) }
            time = min(times[times.count - 1] + step, end)
        }
    }

    /// For each number of a row, how far it gets from its first value, squared and summed. Zero if it never changes.
    package func change(of row: Int) -> Row {
        var sum = Row.zero
        for sample in times.indices {
            let change = self[sample, row] - rows[row]
            sum += change * change
        }
        return sum
    }

    package subscript(sample: Int, row: Int) -> Row { rows[sample * weights.count + row] }

    /// Judges the latest sample, and drops it if it came too late.
    private mutating func nextStep(after step: Seconds) -> Seconds {
        let (error, before) = (error, times[times.count - 2] - times[times.count - 3])
        guard error > Self.tolerance, max(step, before) > steps.lowerBound * 1.01 else {
            // An error grows with the square of the step.
            let growth = min((0.85 * Self.tolerance / max(error, 1e-9)).squareRoot(), 2)
            return (step * growth).clamped(steps.lowerBound, steps.upperBound)
        }
        // If the step before is the longer, the fault may lie in that.
        let dropped = before > 2 * step || step <= steps.lowerBound ? 2 : 1
        times.removeLast(dropped)
        rows.removeLast(dropped * weights.count)
        return max(dropped == 2 ? before / 4 : step / 2, steps.lowerBound)
    }

    /// How far the last two lines may stray from the motion, in points.
    ///
    /// A sample's bend is its distance from the line between its neighbours. The lines err by a quarter of a bend that
    /// is like the one before it, as on a smooth curve. They err by all of a change in it, as at a corner.
    private var error: Double {
        let (d, c, b, a) = (times.count - 1, times.count - 2, times.count - 3, max(times.count - 4, 0))
        let (last, middle, first) = (times[d] - times[c], times[c] - times[b], times[b] - times[a])
        let (newer, older) = (1 / (last + middle), a == b ? 0 : 1 / (middle + first))
        let (perLast, perMiddle, perFirst) = (1 / last, 1 / middle, a == b ? 0 : 1 / first)
        @inline(__always) func square(of row: Int, _ half: (Row) -> SIMD8<Double>) -> Double {
            let (r1, r2, r3) = (half(self[b, row]), half(self[c, row]), half(self[d, row]))
            let slope = (r2 - r1) * perMiddle
            let bend = ((r3 - r2) * perLast - slope) * newer
            let change = bend - (slope - (r1 - half(self[a, row])) * perFirst) * older
            var errors = SIMD8<Double>.zero
            for lane in 0..<8 { errors[lane] = abs(bend[lane]) + 4 * abs(change[lane]) }
            errors *= half(weights[row])
            let pairs = errors.lowHalf + errors.highHalf
            let sum = pairs.lowHalf + pairs.highHalf
            return (sum * sum).sum()
        }
        var most = 0.0
        for row in weights.indices {
            most = max(most, square(of: row) { $0.lowHalf })
            // The second half seldom changes.
            guard self[d, row].highHalf != self[c, row].highHalf || self[c, row].highHalf != self[b, row].highHalf
            else { continue }
            most = max(most, square(of: row) { $0.highHalf })
        }
        return most.squareRoot() * last * max(last, middle) / 4
    }
}
