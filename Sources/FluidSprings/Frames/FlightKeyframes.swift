/// Samples of a motion, so close that straight lines between them can't be told from it.
///
/// A sample has a row of numbers for each thing that moves.
@MainActor package struct FlightKeyframes {
    package typealias Row = SIMD16<Double>

    /// How far a sample may lie from the line between its neighbours, in points. The lines themselves then err by a
    /// quarter of that on a smooth curve, and by all of it at a corner.
    private static var mostBend: Double { 0.24 }

    package private(set) var times: [Seconds] = []
    private var rows: [Row] = []
    /// In seconds. Only a jump needs the shortest.
    private let steps: ClosedRange<Seconds>
    /// For each number, the points on screen that a change of 1 amounts to. The errors in one half of a row add up.
    private let weights: [Row]

    package init(
        from start: Seconds, to end: Seconds, longestStep: Seconds, weights: [Row],
        sample: (Seconds, _ row: Int) -> Row
    ) {
        (self.weights, steps) = (weights, 0.0002...longestStep)
        times.reserveCapacity(128)
        rows.reserveCapacity(128 * weights.count)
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
        let (bend, before) = (bend, times[times.count - 2] - times[times.count - 3])
        guard bend > Self.mostBend, max(step, before) > steps.lowerBound * 1.01 else {
            // A bend grows with the square of the step.
            let growth = min((0.8 * Self.mostBend / max(bend, 1e-9)).squareRoot(), 1.5)
            return (step * growth).clamped(steps.lowerBound, steps.upperBound)
        }
        // If the step before is the longer, the fault may lie in that.
        let dropped = before > 2 * step || step <= steps.lowerBound ? 2 : 1
        times.removeLast(dropped)
        rows.removeLast(dropped * weights.count)
        return max(dropped == 2 ? before / 4 : step / 2, steps.lowerBound)
    }

    /// How far the last sample but one is from the line between its neighbours, in points.
    private var bend: Double {
        let last = times.count - 1
        let share = (times[last - 1] - times[last - 2]) / (times[last] - times[last - 2])
        var most = 0.0
        for row in weights.indices {
            let before = self[last - 2, row]
            let error = (self[last - 1, row] - before - (self[last, row] - before) * share) * weights[row]
            var (low, high) = (0.0, 0.0)
            for lane in 0..<8 { (low, high) = (low + abs(error[lane]), high + abs(error[lane + 8])) }
            most = max(most, low, high)
        }
        return most
    }
}
