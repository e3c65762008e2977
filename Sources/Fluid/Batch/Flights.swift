/// The springs of a batch that are in flight, packed into the first slots of a table so that the rest cost nothing.
///
/// The table has one column for each kind of number, which lets a step load several springs at once.
@usableFromInline
struct Flights: Sendable {
    /// The columns. After these come a displacement and a swing for each lane.
    ///
    /// A swing is a velocity divided by ω. In that unit a step's matrix is [[keep, trade], [−trade, keepSwing]], and
    /// a spring's amplitude is the plain length of its state.
    @usableFromInline
    enum Column {
        /// ω, in radians a second.
        @inlinable static var frequency: Int { 0 }
        /// 2ζω, per second.
        static var friction: Int { 1 }
        static var keep: Int { 2 }
        static var trade: Int { 3 }
        static var keepSwing: Int { 4 }
        @inlinable static func offset(_ lane: Int) -> Int { 5 &+ 2 &* lane }
        @inlinable static func swing(_ lane: Int) -> Int { 6 &+ 2 &* lane }
    }

    /// The longest run of slots that is read at once.
    typealias Block = SIMD8<Double>

    /// The number in flight.
    @usableFromInline private(set) var count = 0
    /// The numbers in one value.
    let width: Int
    /// The length of a column: whole blocks. Slots not in use have a state of zero.
    @usableFromInline let rows: Int
    @usableFromInline var table: [Double]
    /// The slot of each of the batch's values, or −1 at rest.
    @usableFromInline private(set) var slots: [Int]
    /// The index in the batch of each slot's value.
    private(set) var owners: [Int]
    /// The latest spring of each of the batch's values.
    @usableFromInline private(set) var springs: [SpringCurve]
    /// The spring of every flight, until two differ.
    @usableFromInline private(set) var sharedSpring: SpringCurve?
    /// At least the fastest rate of any flight, per second.
    private(set) var fastestRate = 0.0
    /// The duration that the matrices in the table are for. Nil if they are not filled in.
    var tabulatedStep: Seconds?
    /// Room for a step to list, by their first slots, the pairs in which something came to rest.
    var settledPairs: [Int]

    @usableFromInline
    init(capacity: Int, width: Int) {
        let blocks = (capacity + Block.scalarCount - 1) / Block.scalarCount
        self.width = width
        rows = blocks * Block.scalarCount
        table = Array(repeating: 0, count: rows * Column.offset(width))
        slots = Array(repeating: -1, count: capacity)
        owners = Array(repeating: 0, count: capacity)
        springs = Array(repeating: .smooth, count: capacity)
        settledPairs = Array(repeating: 0, count: rows / 2)
    }

    @inlinable subscript(column: Int, slot: Int) -> Double {
        get { table[column &* rows &+ slot] }
        set { table[column &* rows &+ slot] = newValue }
    }

    @inlinable func slot(of index: Int) -> Int? { slots[index] < 0 ? nil : slots[index] }

    @inlinable func offset(_ slot: Int, lane: Int) -> Double { self[Column.offset(lane), slot] }

    @inlinable func velocity(_ slot: Int, lane: Int) -> Double {
        self[Column.swing(lane), slot] * self[Column.frequency, slot]
    }

    @inlinable mutating func set(_ slot: Int, lane: Int, to state: MotionState) {
        self[Column.offset(lane), slot] = state.position
        self[Column.swing(lane), slot] = state.velocity / self[Column.frequency, slot]
    }

    /// Puts a value on a spring, and returns its slot. The caller then sets its state.
    @usableFromInline
    mutating func start(_ index: Int, with spring: SpringCurve) -> Int {
        if let slot = slot(of: index), springs[index] == spring { return slot }
        if slot(of: index) == nil {
            (slots[index], owners[count]) = (count, index)
            count += 1
        }
        if count == 1 {
            (sharedSpring, fastestRate, tabulatedStep) = (spring, 0, nil)
        } else if sharedSpring != spring {
            sharedSpring = nil
        }
        let slot = slots[index]
        springs[index] = spring
        fastestRate = max(fastestRate, spring.fastRate)
        self[Column.frequency, slot] = spring.naturalFrequency
        self[Column.friction, slot] = 2 * spring.dampingRatio * spring.naturalFrequency
        if let tabulatedStep { tabulateExactly(slot, over: tabulatedStep) }
        return slot
    }

    /// Takes a value out of flight. The last one fills its slot.
    @usableFromInline
    mutating func end(_ slot: Int) {
        count -= 1
        let (leaving, last) = (owners[slot], owners[count])
        (owners[slot], slots[last]) = (last, slot)
        slots[leaving] = -1
        table.withUnsafeMutableBufferPointer { [rows, count, width] table in
            for column in 0..<Column.offset(width) {
                table[column &* rows &+ slot] = table[column &* rows &+ count]
                table[column &* rows &+ count] = 0
            }
        }
    }

    /// Ends a flight whose amplitude is within `precision`, which is the rule that a single moving value follows.
    @usableFromInline
    mutating func endIfSettled(_ slot: Int, precision: Double) {
        var squaredAmplitude = 0.0
        for lane in 0..<width {
            let (offset, swing) = (self[Column.offset(lane), slot], self[Column.swing(lane), slot])
            squaredAmplitude += offset * offset + swing * swing
        }
        if squaredAmplitude < Self.squared(precision) { end(slot) }
    }

    static func squared(_ precision: Double) -> Double {
        max(precision.usableLength * precision.usableLength, .leastNormalMagnitude)
    }
}

extension SpringCurve {
    /// The rate of the quickest part of the motion, per second: the size of the larger root of its equation.
    fileprivate var fastRate: Double { dampingRatio < 1 ? naturalFrequency : slowRate + 2 * spread }
}
