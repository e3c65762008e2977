/// A stack of cards that are thrown away, one at a time.
///
/// It sends `armed` and `disarmed` as a card crosses the line past which letting go decides it, `committed` when one is
/// let go toward a direction, and `reverted` when one is brought back. Each event has the card's key as its `item`,
/// and `committed` has its `direction`. A finger decides a card only after 20 points of travel that way.
/// The next card can be taken at once, and the last one can still be caught. It does its own hit-testing.
///
/// A ``CardStackConfiguration`` makes it, and reads it.
public struct CardStackEngine: Equatable, Sendable {
    /// How to draw one card.
    package struct Pose: Hashable, Sendable {
        /// The offset of its centre from the stack's, in points.
        package let offset: Vector2
        /// Its turn about its centre.
        package let tilt: Degrees
        /// How many cards lie on it. It falls smoothly as they leave, so scale and shift a card by it.
        package let depth: Double
    }

    /// A card that is held or in flight.
    struct LooseCard: Equatable, Sendable {
        var index: Int
        var body: DragBody { didSet { course = body.course } }
        /// Each pose reads this, as any use of a body in an array copies the whole card.
        var course: DragBody.Course
        /// 1 if it was taken by its top edge, down to −1 by its bottom edge.
        var leverage: Double
        /// Whether it can leave up or down. Only then does going that way uncover the cards under it.
        var leavesVertically: Bool
        /// Its own copy of the stack's, which it takes with it when it is thrown.
        var resettling: MovingValue<Double>
        /// Whether `reverted` was sent for it, which the app may answer by putting it back in its list.
        var wasReverted = false
        /// Whether it has been thrown out of sight for good, and so needs no more frames.
        var hasFadedOut = false

        /// How much it counts as lying on those under it, from 1 on the stack to 0 a card's width away.
        func cover(width: Double, at time: Seconds) -> Double {
            Self.cover(at: body.position(at: time), width: width, leavesVertically: leavesVertically)
        }

        static func cover(at offset: Vector2, width: Double, leavesVertically: Bool) -> Double {
            // A product, as for an area. Taking the smaller share would snap where a slanted card's other axis takes over.
            let along = leavesVertically ? abs(offset.y).fraction(from: width, to: 0) : 1
            return abs(offset.x).fraction(from: width, to: 0) * along
        }
    }

    /// Where a thrown card went, so that an undo retraces its way.
    struct Landing: Equatable, Sendable {
        var direction: CardDirection
        var offset: Vector2
        var leverage = 1.0
        /// Whether the app has put its key among the undecided cards again.
        var isDealtAgain = false
    }

    /// The share of a card's width that its projection must pass for it to leave.
    package static var throwFraction: Double { 0.5 }
    /// The tilt of a card that is held by its top edge and moved by its own width, in degrees.
    private static var tiltPerWidth: Double { 16 }

    /// The frame of the top card at rest, in the same space as the touches.
    package var frame = Rect2(center: .zero, size: .zero)
    /// How far a card travels sideways to be out of sight, in points.
    var exitDistance = 0.0
    /// How far it travels up or down to be out of sight, in points.
    var verticalExitDistance = 0.0
    /// The ways in which a finger can throw a card.
    package var directions: Set<CardDirection> = [.leading, .trailing]
    /// The ways for single cards, by their keys, in place of ``directions``.
    package var directionsByKey: [Int: Set<CardDirection>] = [:]
    var reading = ReadingDirection.leftToRight
    /// How cards move: `spring` brings one back, `throwSpring` takes it away, and `decay` and `intent` read its release.
    package var feel = DragFeel.cardStack
    public var reducesMotion = false

    var loose: [LooseCard] = []
    /// One for each thrown card, in order.
    var landings: [Landing] = []
    var deck = Deck(items: ItemKeys(count: 0), order: [])
    /// What is left to add to every depth after a card has been put on the stack or taken off it.
    var resettling = MovingValue(0.0, precision: 1e-3)
    var isResettling = false
    var trigger = Trigger(
        line: Threshold(armsAt: 1, disarmsBelow: 0.9), armingHaptic: .selection, disarmingHaptic: .selection)
    /// The width of a card when the finger landed, in points. A smaller one must not bring the line nearer to that finger.
    var widthAtLanding = 0.0
    var session = FingerSession(slop: 0)
    var log = EventLog()
    private let passedByAddress = PassedByAddress()

    init() { loose.reserveCapacity(8) }

    /// The number of cards, thrown or not.
    package var count: Int { deck.order.count }
    /// The number of thrown cards, which is also the index of the top one.
    package var thrownCount: Int { landings.count }

    /// Makes room for the throws to come, so that they allocate nothing. A long deck grows by doubling after these.
    mutating func reserveDecisions() {
        landings.reserveCapacity(min(count, thrownCount + 1024))
    }

    /// The index of the top card, or nil if none is left.
    package var top: Int? { thrownCount < count ? thrownCount : nil }

    /// Whether no card is held or in flight.
    package var isResting: Bool { !isResettling && loose.allSatisfy { !$0.body.isHeld && !$0.body.isFlying } }

    /// The direction in which a card was thrown, or nil if it has not been.
    package func direction(of index: Int) -> CardDirection? { landing(of: index)?.direction }

    /// The cards worth drawing, front to back: those still leaving, the top one, and up to `depth` under it.
    package func visibleCards(depth: Int) -> Range<Int> {
        let first = loose.indices.reduce(thrownCount) { min($0, loose[$1].index) }
        return first..<max(first, min(count, thrownCount + 1 + depth))
    }

    /// How to draw a card at a time.
    package func pose(of index: Int, at time: Seconds) -> Pose {
        var (offset, leverage, depth, glide) = (Vector2.zero, 1.0, Double(max(index - thrownCount, 0)), 0.0)
        let width = width
        if let landing = landing(of: index) { (offset, leverage) = (landing.offset, landing.leverage) }
        if isResettling, index >= thrownCount { glide = resettling.value(at: time) }
        for slot in loose.indices where loose[slot].index <= index {
            let position = loose[slot].course.position(at: time)
            if loose[slot].index == index {
                (offset, leverage, glide) = (position, loose[slot].leverage, loose[slot].resettling.value(at: time))
            } else {
                depth += LooseCard.cover(at: position, width: width, leavesVertically: loose[slot].leavesVertically)
                if loose[slot].index >= thrownCount { depth -= 1 }
            }
        }
        let tilt = Self.tiltPerWidth * leverage * (offset.x / width).clamped(-2, 2)
        return Pose(offset: offset, tilt: Degrees(tilt), depth: max(depth + glide, 0))
    }

    /// How far a card has gone in a direction at a time, from 0 to 1. At 1, letting go decides it. Fade a stamp in by it.
    package func progress(of index: Int, toward direction: CardDirection, at time: Seconds) -> Double {
        pose(of: index, at: time).offset.dot(direction.unit(reading)).fraction(from: 0, to: max(throwDistance, 1))
    }

    /// Makes up for a sudden change in the depths of the cards from an index on, and lets that glide away.
    mutating func resettle(by shift: Double, from index: Int, at time: Seconds) {
        guard shift != 0 else { return }
        let spring = feel.spring.withoutBounce
        func glide(_ depth: inout MovingValue<Double>) {
            let velocity = depth.velocity(at: time)
            depth.jump(to: depth.value(at: time) + shift)
            depth.move(to: 0, at: time, with: spring, velocity: velocity)
        }
        glide(&resettling)
        for slot in loose.indices where loose[slot].index >= index { glide(&loose[slot].resettling) }
        isResettling = true
    }

    var width: Double { max(frame.size.width.usableLength, 1) }

    /// How far a card's projection must go for it to leave, in points.
    var throwDistance: Double { width * Self.throwFraction }

    func landing(of index: Int) -> Landing? { landings.indices.contains(index) ? landings[index] : nil }

    func directions(of index: Int) -> Set<CardDirection> { directionsByKey[key(of: index)] ?? directions }

    /// Takes away cards that are no longer there, and the finger if it held one.
    mutating func dropLooseCards(where isGone: (LooseCard) -> Bool) {
        if loose.contains(where: { $0.body.isHeld && isGone($0) }) {
            trigger.disarm(at: session.time, log: &log)
            session.reset()
        }
        loose.removeAll(where: isGone)
    }
}
