#if FLUID_UIKIT
    import UIKit

    /// A pager of your own items. It builds each page shortly before that comes into sight, and lets it go afterwards.
    ///
    /// Items can be inserted, removed, reordered and replaced at any moment. The page on show stays, and keeps its view.
    public final class FluidPagerView<Item: Identifiable>: FluidPartView<PagerConfiguration> {
        // It is not marked for the main actor, since Swift 6.0 then takes no closure for a name that `FluidPart` has too.
        /// Called with an item's id when the pager sets off for its page, before the events of that.
        public var onPlaceChange: ((Item.ID) -> Void)?
        /// Called at the same moment, with the whole item.
        public var onSelect: (@MainActor (Item) -> Void)?

        /// Called for each drawing with each page that is built, and how many pages that is from the middle: −1 for the one before.
        ///
        /// Turn or shift the page's view there, for a cube or a parallax. While it is set, flights stay on the main thread.
        public var onPageMove: (@MainActor (UIView, Double) -> Void)? { didSet { driver.change { _, _ in } } }

        /// The tab strips and dots to tell of new items or a new selection. Each says whether it is still there.
        var indicators: [@MainActor () -> Bool] = []
        weak var controller: FluidPagerController<Item>?
        private let table: ItemTable<Item>
        private let makePage: @MainActor (Item) -> UIView
        private let refresh: (@MainActor (UIView, Item) -> Void)?

        /// Creates a pager.
        /// - Parameters:
        ///   - items: The pages, in order.
        ///   - selection: The page to start on, which may arrive later. Nil is the first.
        ///   - axis: The way that the pages follow one another.
        ///   - loops: Whether the first page follows the last.
        ///   - gap: The space between pages, in points.
        ///   - peek: How much of each neighbour shows at rest, in points.
        ///   - feel: Changes the pager's own.
        ///   - view: Makes an item's view, shortly before that comes into sight.
        ///   - update: Shows an item's new values in the view that it has, when ``items`` changes.
        public convenience init(
            _ items: [Item], selection: Item.ID? = nil, axis: NSLayoutConstraint.Axis = .horizontal,
            loops: Bool = false, gap: Double = 0, peek: Double = 0, feel: DragFeel? = nil,
            view: @escaping @MainActor (Item) -> UIView, update: (@MainActor (UIView, Item) -> Void)? = nil
        ) {
            var pages = PagerConfiguration(count: 0, feel: feel)
            (pages.isHorizontal, pages.loops, pages.gap, pages.peek) = (axis == .horizontal, loops, gap, peek)
            self.init(ItemTable(items), selection: selection, pages: pages, view: view, update: update)
        }

        /// Creates a pager whose pages are known by their indices, from 0. Their number costs nothing.
        public convenience init(
            count: Int, selection: Int = 0, feel: DragFeel? = nil, view: @escaping @MainActor (_ index: Int) -> UIView
        ) where Item == IndexedItem {
            self.init(
                ItemTable(count: count), selection: selection, pages: PagerConfiguration(count: 0, feel: feel),
                view: { view($0.id) }, update: nil)
        }

        /// Creates a pager of views that exist already, and are known by their indices.
        public convenience init(_ pages: [UIView], selection: Int = 0, feel: DragFeel? = nil)
        where Item == IndexedItem {
            self.init(count: pages.count, selection: selection, feel: feel) { pages[$0] }
        }

        private init(
            _ table: ItemTable<Item>, selection: Item.ID?, pages: PagerConfiguration,
            view: @escaping @MainActor (Item) -> UIView, update: (@MainActor (UIView, Item) -> Void)?
        ) {
            var pages = pages
            (self.table, pages.items, makePage, refresh) = (table, table.keys, view, update)
            super.init(pages, at: table.select(selection), isOverlay: false)
            clipsToBounds = true
            driver.onPlaceChange = { @MainActor @Sendable [weak self] key in
                guard let self, let item = table[key] else { return }
                onSelect?(item)
                onPlaceChange?(item.id)
            }
        }

        /// The items, in order.
        public var items: [Item] {
            get { table.given }
            set {
                table.stopWaiting(ifUserLeftFor: driver.part.place)
                table.update(newValue, refreshing: layerViews.compactMapValues(\.content), with: refresh)
                driver.drawOnce {
                    driver.configuration.items = table.keys
                    if let key = table.takeAwaitedKey() { go(to: key, animation: .immediate) }
                }
                table.keyLeftByApp = driver.part.place
            }
        }

        /// The item whose page it rests on or is heading for. Setting it springs there, or waits for such an item.
        public var selection: Item.ID? {
            get { driver.part.place.flatMap { table[$0]?.id } ?? table.awaitedID }
            set { move(to: newValue) }
        }

        /// Goes to an item's page. If there is no such item, it goes there when one arrives, unless the user has turned a page since.
        public func move(to id: Item.ID?, animation: PartAnimation = .standard) {
            if let key = table.select(id) {
                go(to: key, animation: animation)
            } else if id != nil {
                MotionGroup.current?.fail()
            }
            table.keyLeftByApp = driver.part.place
        }

        /// The view of an item's page, while that is built.
        public func view(for id: Item.ID) -> UIView? { table.key(of: id).flatMap { layerViews[$0]?.content } }

        override func measure(_ pages: inout PagerConfiguration) { pages.items = table.keys }

        package override func layOut() {
            super.layOut()
            showLayers(driver.applied.keys(in: driver.outline)) { table[$0].map(makePage) }
            controller?.followPages()
            indicators = indicators.filter { $0() }
        }

        package override func pose() {
            super.pose()
            guard let onPageMove else { return }
            for (key, layer) in layerViews {
                let distance = driver.read { [time] in $0.applied.distance(ofPage: key, in: $0.wrapped, at: time) }
                if let page = layer.content { onPageMove(page, distance) }
            }
        }

        var keys: ItemKeys { table.keys }
        func item(at index: Int) -> Item? { keys.indices.contains(index) ? table[keys[index]] : nil }

        package override func react(to event: inout InteractionEvent) {
            table.byKey.identify(&event)
            if event.kind == .settled || event.kind == .interrupted { controller?.endChangesIfAtRest() }
        }

        override var mayFly: Bool { onPageMove == nil }
    }
#endif
