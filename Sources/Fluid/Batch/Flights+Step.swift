// A frame of a batch: find each spring's matrix, apply it to two springs at a time, and end those that settled.
extension Flights {
    /// The springs that are stepped at once. Two fill a register on every processor, and more would spill.
    private typealias Pair = SIMD2<Double>

    /// What one step does to a displacement and a swing.
    private struct Matrix {
        var keep, trade, keepSwing: Pair
    }

    /// The table, read and written several slots at a time, starting from the one given.
    private struct Cells<Run: SIMD & BitwiseCopyable> {
        let base: UnsafeMutableRawPointer
        let rows: Int

        @inline(__always) subscript(column: Int, slot: Int) -> Run {
            get { base.loadUnaligned(fromByteOffset: byte(column, slot), as: Run.self) }
            nonmutating set { base.storeBytes(of: newValue, toByteOffset: byte(column, slot), as: Run.self) }
        }

        @inline(__always) private func byte(_ column: Int, _ slot: Int) -> Int {
            (column &* rows &+ slot) &* MemoryLayout<Double>.stride
        }
    }

    /// The largest rate × time for which one term of a series is exact: the second is below a double's rounding.
    private static var linearReach: Double { 1e-8 }
    /// The largest rate × time for which a series is used. Beyond it, terms of opposite signs cancel digits away.
    private static var seriesReach: Double { 2 }

    @usableFromInline
    mutating func advance(by duration: Seconds, precision: Double) {
        // With the width a constant, the compiler unrolls the loop over lanes.
        let settled =
            switch width {
            case 1: step(by: duration, width: 1, precision: precision)
            case 2: step(by: duration, width: 2, precision: precision)
            default: step(by: duration, width: width, precision: precision)
            }
        // From the back, so that the flight which fills a freed slot has already been looked at.
        for entry in (0..<settled).reversed() {
            let first = settledPairs[entry]
            if first + 1 < count { endIfSettled(first + 1, precision: precision) }
            endIfSettled(first, precision: precision)
        }
    }

    /// Steps every flight, and returns the number of entries that it put in `settledPairs`.
    @inline(__always)
    private mutating func step(by duration: Seconds, width: Int, precision: Double) -> Int {
        if let sharedSpring {
            let step = sharedSpring.step(over: duration)
            let matrix = Matrix(
                keep: Pair(repeating: step.positionFromPosition),
                trade: Pair(repeating: step.positionFromVelocity * sharedSpring.naturalFrequency),
                keepSwing: Pair(repeating: step.velocityFromVelocity))
            return apply(width: width, precision: precision) { _, _ in matrix }
        }
        let excess = duration - tabulate(near: duration)
        guard excess != 0 else {
            return apply(width: width, precision: precision) { cells, slot in
                Matrix(
                    keep: cells[Column.keep, slot], trade: cells[Column.trade, slot],
                    keepSwing: cells[Column.keepSwing, slot])
            }
        }
        // Even steady steps can differ in their last digits, and then the table's matrices take a small correction.
        return apply(width: width, precision: precision) { cells, slot in
            let (keep, trade) = (cells[Column.keep, slot], cells[Column.trade, slot])
            let keepSwing = cells[Column.keepSwing, slot]
            let (turn, loss) = (cells[Column.frequency, slot] * excess, cells[Column.friction, slot] * excess)
            let traded = turn * trade
            return Matrix(
                keep: keep - traded, trade: trade + turn * keepSwing, keepSwing: keepSwing - traded - loss * keepSwing)
        }
    }

    mutating func tabulateExactly(_ slot: Int, over duration: Seconds) {
        let spring = springs[owners[slot]]
        let step = spring.step(over: duration)
        self[Column.keep, slot] = step.positionFromPosition
        self[Column.trade, slot] = step.positionFromVelocity * spring.naturalFrequency
        self[Column.keepSwing, slot] = step.velocityFromVelocity
    }

    /// Sees to it that the table holds matrices for all but the same duration, and returns the one that they are for.
    private mutating func tabulate(near duration: Seconds) -> Seconds {
        if let tabulatedStep, abs(duration - tabulatedStep) * fastestRate <= Self.linearReach { return tabulatedStep }
        if duration * fastestRate <= Self.seriesReach {
            tabulateBySeries(over: duration)
        } else {
            for slot in 0..<count { tabulateExactly(slot, over: duration) }
        }
        tabulatedStep = duration
        return duration
    }

    /// Sums the series for eᴮ, where B = [[0, ωt], [−ωt, −2ζωt]], which needs no call to exp, sin or cos.
    ///
    /// As B² = −2ζωt B − (ωt)², every polynomial in B is p + q B, and Horner's rule needs only those two numbers.
    private mutating func tabulateBySeries(over duration: Seconds) {
        let reach = duration * fastestRate
        var (degree, lastTerm) = (1.0, reach)
        while lastTerm > .ulpOfOne / 4 {
            degree += 1
            lastTerm *= reach / degree
        }
        table.withUnsafeMutableBytes { [rows, count, degree] bytes in
            guard let base = bytes.baseAddress else { return }
            // Each term waits for the one before, so a whole block is summed at once to keep the processor busy.
            let cells = Cells<Block>(base: base, rows: rows)
            for slot in stride(from: 0, to: count, by: Block.scalarCount) {
                let turn = cells[Column.frequency, slot] * duration
                let (squaredTurn, loss) = (turn * turn, cells[Column.friction, slot] * duration)
                // The coefficients are degree! / power!, which takes no division until the end.
                var (p, q, coefficient, power) = (Block.one, Block.zero, 1.0, degree)
                while power > 0 {
                    coefficient *= power
                    power -= 1
                    (p, q) = (coefficient - squaredTurn * q, p - loss * q)
                }
                (p, q) = (p / coefficient, q / coefficient)
                cells[Column.keep, slot] = p
                cells[Column.trade, slot] = q * turn
                cells[Column.keepSwing, slot] = p - loss * q
            }
        }
    }

    @inline(__always)
    private mutating func apply(width: Int, precision: Double, matrix: (Cells<Pair>, _ slot: Int) -> Matrix) -> Int {
        let (limit, rows, count) = (Self.squared(precision), rows, count)
        var listed = 0
        table.withUnsafeMutableBytes { bytes in
            guard let base = bytes.baseAddress else { return }
            let cells = Cells<Pair>(base: base, rows: rows)
            settledPairs.withUnsafeMutableBufferPointer { settled in
                var slot = 0
                // The test for rest costs a third of a pair's step, so two pairs share one.
                while slot < count {
                    let next = slot &+ Pair.scalarCount
                    let first = Self.apply(matrix(cells, slot), to: cells, at: slot, width: width)
                    let second = Self.apply(matrix(cells, next), to: cells, at: next, width: width)
                    if any((first .< limit) .| (second .< limit)) {
                        if any(first .< limit) { (settled[listed], listed) = (slot, listed &+ 1) }
                        if any(second .< limit), next < count { (settled[listed], listed) = (next, listed &+ 1) }
                    }
                    slot = next &+ Pair.scalarCount
                }
            }
        }
        return listed
    }

    /// Steps one pair, and returns the squares of their amplitudes.
    @inline(__always)
    private static func apply(_ step: Matrix, to cells: Cells<Pair>, at slot: Int, width: Int) -> Pair {
        // Unlike adding to zero, adding to minus zero changes nothing, and is compiled away.
        var squaredAmplitude = Pair(repeating: -0.0)
        for lane in 0..<width {
            let (offset, swing) = (cells[Column.offset(lane), slot], cells[Column.swing(lane), slot])
            let newOffset = step.keep * offset + step.trade * swing
            let newSwing = step.keepSwing * swing - step.trade * offset
            cells[Column.offset(lane), slot] = newOffset
            cells[Column.swing(lane), slot] = newSwing
            squaredAmplitude += newOffset * newOffset + newSwing * newSwing
        }
        return squaredAmplitude
    }
}
