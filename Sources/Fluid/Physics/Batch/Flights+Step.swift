// A frame of a batch: find each spring's matrix, apply it to a block of springs at a time, and end those that settled.
extension Flights {
    /// What one step does to a displacement and a swing.
    private struct Matrix {
        var keep, trade, keepSwing: Block
    }

    /// The table, read and written a block at a time.
    private struct Blocks {
        let base: UnsafeMutableRawPointer
        let rows: Int

        @inline(__always) subscript(column: Int, block: Int) -> Block {
            get { base.loadUnaligned(fromByteOffset: byte(column, block), as: Block.self) }
            nonmutating set { base.storeBytes(of: newValue, toByteOffset: byte(column, block), as: Block.self) }
        }

        @inline(__always) private func byte(_ column: Int, _ block: Int) -> Int {
            (column &* rows &+ block &* Block.scalarCount) &* MemoryLayout<Double>.stride
        }
    }

    /// The largest rate × time for which one term of a series is exact: the second is below a double's rounding.
    private static var linearReach: Double { 1e-8 }
    /// The largest rate × time for which a series is used. Beyond it, terms of opposite signs cancel digits away.
    private static var seriesReach: Double { 2 }

    private var blockCount: Int { (count + Block.scalarCount - 1) / Block.scalarCount }

    @usableFromInline
    mutating func advance(by duration: Seconds, precision: Double) {
        if let sharedSpring {
            let step = sharedSpring.step(over: duration)
            let matrix = Matrix(
                keep: Block(repeating: step.positionFromPosition),
                trade: Block(repeating: step.positionFromVelocity * sharedSpring.naturalFrequency),
                keepSwing: Block(repeating: step.velocityFromVelocity))
            return apply(precision: precision) { _, _ in matrix }
        }
        // Even a steady display's steps differ in their last digits, so the table's matrices take a small correction.
        let excess = duration - tabulate(near: duration)
        apply(precision: precision) { blocks, block in
            let (keep, trade) = (blocks[Column.keep, block], blocks[Column.trade, block])
            let keepSwing = blocks[Column.keepSwing, block]
            let turn = blocks[Column.frequency, block] * excess
            let traded = turn * trade
            return Matrix(
                keep: keep - traded, trade: trade + turn * keepSwing,
                keepSwing: keepSwing - traded - blocks[Column.friction, block] * excess * keepSwing)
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
        var (degree, factorial, nextTerm) = (1.0, 1.0, reach)
        while nextTerm > .ulpOfOne / 4 {
            degree += 1
            factorial *= degree
            nextTerm *= reach / degree
        }
        withUnsafeTemporaryAllocation(of: Double.self, capacity: 32) { coefficients in
            // From 1 / degree! down to 1 / 0!. At the series' full reach the degree is 24.
            let terms = Int(degree) + 1
            factorial = 1
            for power in 0..<terms {
                coefficients.initializeElement(at: terms - 1 - power, to: 1 / factorial)
                factorial *= Double(power + 1)
            }
            table.withUnsafeMutableBytes { [rows, blockCount] bytes in
                guard let base = bytes.baseAddress else { return }
                let blocks = Blocks(base: base, rows: rows)
                for block in 0..<blockCount {
                    let turn = blocks[Column.frequency, block] * duration
                    let (squaredTurn, loss) = (turn * turn, blocks[Column.friction, block] * duration)
                    var (p, q) = (Block.zero, Block.zero)
                    for term in 0..<terms { (p, q) = (coefficients[term] - squaredTurn * q, p - loss * q) }
                    blocks[Column.keep, block] = p
                    blocks[Column.trade, block] = q * turn
                    blocks[Column.keepSwing, block] = p - loss * q
                }
            }
        }
    }

    @inline(__always)
    private mutating func apply(precision: Double, matrix: (Blocks, _ block: Int) -> Matrix) {
        let (limit, rows, width, blockCount) = (Self.squared(precision), rows, width, blockCount)
        var settledCount = 0
        table.withUnsafeMutableBytes { bytes in
            guard let base = bytes.baseAddress else { return }
            let blocks = Blocks(base: base, rows: rows)
            settledBlocks.withUnsafeMutableBufferPointer { settled in
                for block in 0..<blockCount {
                    let step = matrix(blocks, block)
                    var margin = Block(repeating: -limit)
                    for lane in 0..<width {
                        let (offset, swing) = (blocks[Column.offset(lane), block], blocks[Column.swing(lane), block])
                        let newOffset = step.keep * offset + step.trade * swing
                        let newSwing = step.keepSwing * swing - step.trade * offset
                        blocks[Column.offset(lane), block] = newOffset
                        blocks[Column.swing(lane), block] = newSwing
                        margin += newOffset * newOffset + newSwing * newSwing
                    }
                    if Self.anyIsNegative(margin) {
                        settled[settledCount] = block
                        settledCount &+= 1
                    }
                }
            }
        }
        endSettled(inFirst: settledCount, precision: precision)
    }

    /// Goes from the back, so that the flight which fills a freed slot has already been looked at.
    private mutating func endSettled(inFirst listed: Int, precision: Double) {
        for entry in (0..<listed).reversed() {
            let first = settledBlocks[entry] * Block.scalarCount
            for slot in (first..<min(first + Block.scalarCount, count)).reversed() {
                endIfSettled(slot, precision: precision)
            }
        }
    }

    /// Joins the sign bits, which takes far fewer instructions than a comparison and a mask.
    @inline(__always)
    private static func anyIsNegative(_ block: Block) -> Bool {
        let bits = unsafeBitCast(block, to: SIMD8<Int64>.self)
        let half = bits.lowHalf | bits.highHalf
        let quarter = half.lowHalf | half.highHalf
        return quarter.x | quarter.y < 0
    }
}
