/// Pages side by side in reading order, or one above another. Its places and its layers are the keys of the pages.
///
/// Its position is how far the content is scrolled. Its progress counts pages, so 1.5 is halfway from the second to the
/// third.
///
/// When the pages change, the one that covers most of the space stays where it is. If that is removed, the page that it
/// is turning to goes on arriving, and at rest its neighbour takes its place. A distant page arrives from beside the
/// one on show, while the position and the progress run over the whole way.
public struct PagerConfiguration: DraggableConfiguration {
    public typealias Place = Int
    public typealias ItemKey = Int
    public typealias Command = PagerCommand
    public typealias Subject = Draggable<Int, Double>
    public static var name: String { "pager" }
    public static var inputs: PartInputs { [.scrolling, .arrowKeys] }

    public var space: PartSpace
    /// The keys of the pages, in order.
    public var items: ItemKeys
    /// Whether the pages lie side by side, and not one above another.
    public var isHorizontal = true
    /// Whether the first page follows the last. That takes two pages, three with a small ``peek``, and more with a large one.
    public var loops = false
    /// The gap between pages, in points.
    public var gap = 0.0
    /// How much of each neighbour shows beside a page at rest, in points.
    public var peek = 0.0
    /// Changes to ``DragFeel/pager``.
    public var feel: DragFeel?

    /// Creates the configuration of pages with keys.
    public init(items: ItemKeys, feel: DragFeel? = nil, space: PartSpace = PartSpace()) {
        self.items = items
        self.feel = feel
        self.space = space
    }

    /// Creates the configuration of pages whose keys are their indices.
    public init(count: Int, feel: DragFeel? = nil, space: PartSpace = PartSpace()) {
        self.init(items: ItemKeys(count: count), feel: feel, space: space)
    }

    public var isMeasured: Bool { space.hasArea && !items.isEmpty }

    public var isEmpty: Bool { items.isEmpty }

    public func makeSubject() -> Subject {
        let row = Anchors(row: items, spacing: pitch)
        var pager = Subject(
            isLooping ? row.repeating(every: Double(items.count) * pitch) : row, at: items.first ?? 0,
            direction: direction, bounds: .outermostAnchors(viewLength: space.length(along: direction)),
            feel: DragFeel.pager.changed(by: feel))
        (pager.skipsPagesBetween, pager.log.item) = (true, items.first)
        if items.isEmpty { pager.ways = [] }
        return pager
    }

    /// Gives the pager its new pages and size. The page on show stays where it is.
    public func update(_ pager: inout Subject, from old: Self, at time: Seconds) {
        guard !items.isEmpty else {
            // It keeps the anchors that it had, so that it finds its page again after a reload.
            pager.ways = []
            return pager.cancel(at: time)
        }
        let (oldKeys, oldPitch) = (pager.anchors.rowKeys, pager.anchors.places.row.spacing)
        var mapping: DragBody.Mapping?
        if !oldKeys.isEmpty {
            let wasLooping = pager.anchors.places.period != nil
            func slot(at position: Double) -> Int {
                Self.slot(near: position / oldPitch, among: oldKeys.count, loops: wasLooping)
            }
            if pager.isHeld, pager.anchor.map(items.has) == false {
                // The page that the finger took has gone, so the one that it was bringing in arrives.
                let way = Int((pager.body.position(at: time).x - pager.target).unitSign)
                let next = old.key(way, from: pager).flatMap { items.has($0) ? $0 : nil }
                if let next { pager.move(to: next, at: time) } else { pager.cancel(at: time) }
            }
            let (shown, coming) = (slot(at: pager.body.position(at: time).x), slot(at: pager.target))
            let isShownKept = items.has(oldKeys[Self.index(ofSlot: shown, among: oldKeys.count)])
            let slot = !isShownKept && pager.anchor.map(items.has) == true && !pager.isHeld ? coming : shown
            let oldIndex = Self.index(ofSlot: slot, among: oldKeys.count)
            let index = items.index(following: oldIndex, of: oldKeys)
            let keepsSlot = index == slot || (isLooping && index == oldIndex && items.count == oldKeys.count)
            if pitch != oldPitch || !keepsSlot {
                mapping = DragBody.Mapping(
                    scale: pitch / oldPitch, shift: (keepsSlot ? 0 : Double(index - slot) * pitch).inPlane)
            }
        }
        pager.adopt(makeSubject(), inPlaceOf: old.makeSubject(), carriedBy: mapping, at: time)
    }

    public func place(of pager: Subject) -> Int? {
        items.isEmpty ? nil : pager.body.anchor.map { pager.anchors.rowKeys[$0] }
    }

    /// Sends it to a page. A key that is not among them stands for the nearer end, if it lies beyond that.
    public func move(_ pager: inout Subject, to key: Int, animation: PartAnimation, at time: Seconds) {
        guard let first = items.first, let last = items.last else { return }
        let isBeyond = items.index(ofKey: key) == nil && items == ItemKeys(count: items.count)
        pager.move(to: isBeyond ? min(max(key, first), last) : key, animation: animation, at: time)
    }

    public func commands(moving pager: Subject, to key: Int) -> [PartCommand] { [PartCommand("\(key)")] }

    public func place(named command: PartCommand, for pager: Subject) -> Int? {
        let key = command.name == "page" ? command.count : Int(command.name)
        return key.flatMap { items.index(ofKey: $0) == nil ? nil : $0 }
    }

    public func perform(_ command: PartCommand, on pager: inout Subject, at time: Seconds) -> Bool {
        guard let step = command.steps(against: direction) else { return false }
        if !items.isEmpty { pager.step(by: step, at: time) }
        return true
    }

    public func progress(of pager: Subject, at time: Seconds) -> Double {
        let pages = pager.position(at: time) / pitch
        let slot = Self.slot(near: pages, among: items.count, loops: isLooping)
        return isLooping ? pages - Double(slot - Self.index(ofSlot: slot, among: items.count)) : pages
    }

    /// Every page is laid out in the middle of the space.
    public func frame(of key: Int) -> Rect2 {
        let length = pitch - gap.usableLength
        return Rect2(
            center: space.frame.center,
            size: isHorizontal
                ? Size2(width: length, height: space.size.height) : Size2(width: space.size.width, height: length))
    }

    /// The offset of the page with a key. VoiceOver reads only the current page.
    public func pose(of key: Int, in pager: Subject, at time: Seconds) -> ViewPose {
        let position = pager.body.position(at: time).x
        guard !items.isEmpty, let index = pager.anchors.rowKeys.index(ofKey: key),
            let place = pager.place(ofPage: index, near: position)
        else { return ViewPose(opacity: 0).inUse(false) }
        var pose = ViewPose(offset: pager.direction.offset(by: position - place))
        pose.isSpoken = index == pager.body.anchor
        return pose
    }

    /// How many pages a page is from the middle of the space. It is negative for one that comes before that.
    package func distance(ofPage key: Int, in pager: Subject, at time: Seconds) -> Double {
        -pose(of: key, in: pager, at: time).offset.dot(direction.unit) / pitch
    }

    /// The slots of the pages worth building. Turn it into keys with ``keys(in:)``.
    public func outline(of pager: Subject, at time: Seconds) -> Range<Int> {
        guard isMeasured else { return 0..<0 }
        let nearest = nearestSlot(of: pager, at: time)
        let (first, last) = (pager.page(in: nearest - reach), pager.page(in: nearest + reach))
        // Across the gap of a distant turn it has as many slots to each side, whichever of the two pages is nearer.
        if last - first > 2 * reach, let turn = pager.distantTurn {
            let (old, new) = (Int(turn.slot + turn.shift), Int(turn.slot - turn.shift.unitSign))
            return min(old, new) - 2 * reach + 1..<max(old, new) + 2 * reach
        }
        return isLooping ? first..<last + 1 : (first..<last + 1).clamped(to: items.indices)
    }

    /// The keys of the pages in an outline, each once. Of one that spans a turn to a distant page, only the ends count.
    public func keys(in outline: Range<Int>) -> [Int] {
        let slots = Array(outline.prefix(2 * reach)) + outline.dropFirst(2 * reach).suffix(2 * reach)
        return Array(ItemKeys(slots.compactMap { key(inSlot: $0) }))
    }

    public func accessibility(of pager: Subject, at time: Seconds) -> PartAccessibility {
        let index = place(of: pager).flatMap { items.index(ofKey: $0) } ?? 0
        let next = key(1, from: pager).map { PartCommand("\($0)") }
        let previous = key(-1, from: pager).map { PartCommand("\($0)") }
        var accessibility = PartAccessibility(label: "Pages", value: "\(min(index + 1, items.count)) / \(items.count)")
        if let next { accessibility.actions.append(.init("Next page", next)) }
        if let previous { accessibility.actions.append(.init("Previous page", previous)) }
        (accessibility.increment, accessibility.decrement) = (next, previous)
        (accessibility.scrollForward, accessibility.scrollBackward) = (next, previous)
        accessibility.scrollsHorizontally = isHorizontal
        return accessibility
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        var items = Optional(items)
        settings.exchange("items", &items)
        self.items = items ?? self.items
        settings.exchange("isHorizontal", &isHorizontal)
        settings.exchange("loops", &loops)
        settings.exchange("gap", &gap)
        settings.exchange("peek", &peek)
        settings.exchange("feel", &feel)
    }

    /// The key of the page that is some steps from the one that it rests on or is heading for.
    func key(_ steps: Int, from pager: Subject) -> Int? {
        place(of: pager).flatMap { items.index(ofKey: $0) }.flatMap { key(inSlot: $0 + steps) }
    }

    /// A slot is a page's index, except that in a loop slots go on past both ends.
    func key(inSlot slot: Int) -> Int? {
        isLooping || items.indices.contains(slot) ? items[Self.index(ofSlot: slot, among: items.count)] : nil
    }

    func nearestSlot(of pager: Subject, at time: Seconds) -> Int {
        Self.slot(near: pager.body.position(at: time).x / pitch, among: items.count, loops: isLooping)
    }

    private static func slot(near pages: Double, among count: Int, loops: Bool) -> Int {
        let slot = Int(pages.rounded().usable ?? 0)
        return loops ? slot : max(min(slot, count - 1), 0)
    }

    private static func index(ofSlot slot: Int, among count: Int) -> Int { (slot % count + count) % count }

    /// How many pages to each side can reach into the space while another is still the nearest.
    private var reach: Int {
        Int((space.length(along: direction) / pitch / 2 + 0.5 - 1e-9).rounded(.up).clamped(1, 50))
    }

    /// A page can't be on both sides at once, so there must be enough for each to change sides out of sight.
    private var isLooping: Bool {
        loops && items.count > 1
            && Double(items.count - 1) * pitch + gap.usableLength >= space.length(along: direction).usableLength - 1e-6
    }

    private var direction: DragDirection { isHorizontal ? .leading(space.reading) : .up }

    /// From the start of one page to the start of the next, in points.
    private var pitch: Double {
        let margin = peek > 0 ? peek.usableLength + gap.usableLength : 0
        return max(space.length(along: direction).usableLength - 2 * margin, 1) + gap.usableLength
    }
}

/// What an app can ask of a pager, beside a page.
public enum PagerCommand: TypedCommand {
    /// Turns to the next page.
    case next
    /// Turns to the page before.
    case previous

    public var named: PartCommand { PartCommand("step", value: self == .next ? 1 : -1) }
}
