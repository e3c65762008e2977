/// Items that a hold lifts and a drop puts in a new order. A ``ReorderConfiguration`` makes it.
///
/// It sends `lifted`, `ticked` at each new slot, and `committed` when the order changes. Their item is a key.
public struct ReorderEngine: Equatable, Sendable {
    struct Cell: Equatable, Sendable {
        var extent: ReorderGrid.Extent
        /// The middle of its top edge, in content that has not been scrolled.
        var top: MovingValue<Vector2>
        /// From 0 among the others to 1 in the hand.
        var lift = MovingValue(0.0, precision: 0.002)
        var opacity = MovingValue(1.0)

        var restTime: Seconds { max(top.restTime, lift.restTime, opacity.restTime) }

        /// Whether it is over 10 points from its slot. A finger then catches it, and can't tap it.
        func isSliding(at time: Seconds) -> Bool { (top.value(at: time) - top.target).length > 10 }
    }

    /// The first item on show, and how far its top is below that of the view, in points.
    struct Landmark: Equatable, Sendable {
        let key: Int
        let gap: Double
    }

    /// An item in the hand.
    struct Carry: Equatable, Sendable {
        let key: Int
        /// Where the finger and the item's top were at the lift, in the space of the touches.
        let finger: Vector2
        let top: Vector2
        /// The height of the content at the lift.
        let contentHeight: Double
        /// Its index in `order`, and the one that a drop would give it.
        var home: Int
        var slot: Int
        var translation = Vector2.zero
        /// The least and the greatest translation downward so far.
        var reach = 0.0...0.0
        var hasMoved = false

        /// The item that is shown in a slot.
        func key(inSlot index: Int, of order: [Int]) -> Int {
            if index == slot { return key }
            let amongOthers = index > slot ? index - 1 : index
            return order[amongOthers < home ? amongOthers : amongOthers + 1]
        }
    }

    /// The keys of the items, as of the last drop. A carried item keeps its old place here.
    package internal(set) var order: [Int] = []
    /// The key of the item that was lifted or moved last, which is drawn in front.
    package internal(set) var frontKey: Int?

    /// The keys of `cells`, as the configuration last gave them.
    var keys = ItemKeys(count: 0)
    var cells: [Cell] = []
    var grid: ReorderGrid
    private let passedByAddress = PassedByAddress()
    var spring = SpringCurve.smooth
    var holdDuration: Seconds = 0.5
    var surroundings: ReorderConfiguration.Surroundings?
    var scrollsItself = true
    var contentHeight = 0.0

    var carry: Carry?
    var hold = HoldRecognizer()
    /// The item that the finger landed on. Others may have taken its place by the time that it lifts.
    var touchedKey: Int?
    var scroller = Scroller(contentLength: 0, viewLength: 0)
    var edgeScroll = EdgeScroll()
    var log = EventLog()
    /// The latest time that it has seen. Frames are drawn ahead, so a touch can be older than that.
    var now = -Seconds.infinity
    /// How much content has arrived above what was on show, in points.
    var prepended = 0.0
    /// Where it was when its items were all taken away.
    var landmarkBeforeReload: Landmark?
    /// How far it has asked a scroll view around it to scroll: in all, and when the latest finger landed.
    var outerOffset = 0.0
    var outerOffsetAtLanding = 0.0

    /// The index of an item as the items are shown, with a carried one where a drop would put it.
    package func slot(of key: Int) -> Int? {
        order.indices.first { carry?.key(inSlot: $0, of: order) ?? order[$0] == key }
    }

    /// How far the content is scrolled at a time, in points. In another's scroll view it is the sum of all scrolling at the edges.
    package func offset(at time: Seconds) -> Double {
        (scrollsItself ? scroller.offset(at: time) : outerOffset) + edgeScroll.travel(at: time)
    }

    /// Where an item is shown at a time, in the part's space, or nil if no item has that key.
    package func frame(of key: Int, at time: Seconds) -> Rect2? {
        guard let index = keys.index(ofKey: key) else { return nil }
        var top = contentTop(of: key, at: time)
        if scrollsItself { top.y -= shift(at: time) }
        let size = Size2(width: grid.width(spanning: cells[index].extent.span), height: cells[index].extent.height)
        return Rect2(center: Vector2(x: top.x, y: top.y + size.height / 2), size: size)
    }

    /// How far an item is lifted at a time, from 0 among the others to 1 in the hand.
    package func lift(of key: Int, at time: Seconds) -> Double { cell(key)?.lift.value(at: time) ?? 0 }

    /// From an index of the configuration's items on, the first that may have moved within the content since a time, with no
    /// change of the order or the configuration.
    package func firstMoved(from start: Int, since time: Seconds) -> (index: Int, key: Int)? {
        let front = frontKey.flatMap(keys.index(ofKey:))
        return (start..<cells.count).first { $0 == front || cells[$0].restTime >= time }.map { ($0, keys[$0]) }
    }

    @inline(__always) func extent(of key: Int) -> ReorderGrid.Extent? {
        guard let index = keys.index(ofKey: key) else { return nil }
        return cells[index].extent
    }

    func cell(_ key: Int) -> Cell? { keys.index(ofKey: key).map { cells[$0] } }

    /// What takes a finger's `y` to the content's. Touches are measured in the space that the view had at the landing.
    func shift(at time: Seconds) -> Double { offset(at: time) - (scrollsItself ? prepended : outerOffsetAtLanding) }

    func contentTop(of key: Int, at time: Seconds) -> Vector2 {
        guard let carry, carry.key == key else {
            return keys.index(ofKey: key).map { cells[$0].top.value(at: time) } ?? .zero
        }
        return carry.top + carry.translation + Vector2(x: 0, y: shift(at: time))
    }

    /// The grid as it lies in the content.
    var contentGrid: ReorderGrid {
        var moved = grid
        moved.area.center.y -= prepended
        return moved
    }

    /// Sends every item that is not carried to its slot, with the velocity that it has, and reports that as one motion.
    mutating func arrange(about key: Int?, animation: PartAnimation = .standard) {
        var (cursor, end, subject) = (ReorderGrid.Cursor(), now, key)
        let grid = contentGrid
        for slot in order.indices {
            let key = carry?.key(inSlot: slot, of: order) ?? order[slot]
            guard let index = keys.index(ofKey: key) else { continue }
            let top = grid.place(cells[index].extent, at: &cursor)
            if animation.isImmediate {
                cells[index].top.jump(to: top)
            } else if key != carry?.key, (top - cells[index].top.target).length > 1e-6 {
                cells[index].top.move(to: top, at: now, with: animation.spring ?? spring)
                subject = subject ?? key
            }
            if cells[index].opacity.isMoving(at: now) { subject = subject ?? key }
            end = max(end, cells[index].restTime)
        }
        // The length of the content waits for the drop, so that its end doesn't move under a carried item.
        if carry == nil, abs(cursor.height - contentHeight) > 1e-6 { setContentHeight(cursor.height) }
        guard subject != nil || (animation.isImmediate && end == now) else { return }
        log.item = subject
        log.beginMotion(at: now, until: end > now ? end : nil)
    }

    mutating func setContentHeight(_ height: Double) {
        contentHeight = height
        scroller.setLayout(contentLength: height, viewLength: grid.area.size.height, at: now)
        log.collect(from: &scroller)
    }

    mutating func report(_ kind: InteractionEvent.Kind, about key: Int, haptic: Haptic? = nil) {
        log.item = key
        log.add(kind, at: now, haptic: haptic)
    }
}

extension InteractionEvent.Kind {
    /// A hold picked up an item, which now follows the finger.
    public static var lifted: InteractionEvent.Kind { InteractionEvent.Kind("lifted") }
}
