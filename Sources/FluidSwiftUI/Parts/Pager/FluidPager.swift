#if FLUID_SWIFTUI
    import SwiftUI

    /// Pages side by side, of which a flick turns one. Only the page on show and its neighbours are built.
    ///
    /// A page reaches under the bars that the pager touches, and its content keeps clear of them unless it ignores the safe
    /// area. In a `ScrollView` the pager is as high as its tallest page.
    @available(iOS 18.0, *)
    public struct FluidPager<Page: View>: View {
        private let pager: AnyView

        /// Creates a pager of your own items, which fills the space that it is offered.
        ///
        /// Items can be inserted, removed, reordered and replaced at any moment. The page on show stays, with its state.
        /// - Parameters:
        ///   - items: The items, in order.
        ///   - selection: The id of the item whose page it rests on.
        ///   - axis: The line along which the pages lie.
        ///   - loops: Whether the first page follows the last.
        ///   - gap: The gap between pages, in points.
        ///   - peek: How much of each neighbour shows beside a page at rest, in points.
        ///   - feel: How it moves once it is let go. Settings that it leaves out stay as they were.
        ///   - content: An item's page.
        public init<Item: Identifiable>(
            _ items: [Item], selection: Binding<Item.ID?>? = nil, axis: Axis = .horizontal,
            loops: Bool = false,
            gap: Double = 0, peek: Double = 0, feel: DragFeel? = nil, @ViewBuilder content: @escaping (Item) -> Page
        ) {
            self.init(items, selection: selection, axis: axis, loops: loops, gap: gap, peek: peek, feel: feel) {
                item, _ in content(item)
            }
        }

        /// Creates a pager that tells each page where it is, for a cube or a parallax. The other arguments are as before.
        public init<Item: Identifiable>(
            _ items: [Item], selection: Binding<Item.ID?>? = nil, axis: Axis = .horizontal, loops: Bool = false,
            gap: Double = 0, peek: Double = 0, feel: DragFeel? = nil,
            @ViewBuilder content: @escaping (Item, LivePage) -> Page
        ) {
            pager = AnyView(
                ItemScope(items, selection: selection) { table, access in
                    let pages = PagerConfiguration(
                        table.keys, axis: axis, loops: loops, gap: gap, peek: peek, feel: feel)
                    Pages(pager: pages, access: access, items: table.byKey) { page in
                        table[page.key].map { content($0, page) }
                    }
                })
        }

        /// Creates a pager whose pages are known by their indices, from 0. Their number costs nothing.
        ///
        /// The other arguments are as for a pager of items.
        public init(
            page: Binding<Int>? = nil, count: Int, axis: Axis = .horizontal, loops: Bool = false, gap: Double = 0,
            peek: Double = 0, feel: DragFeel? = nil, @ViewBuilder content: @escaping (Int) -> Page
        ) {
            let pages = PagerConfiguration(
                ItemKeys(count: count), axis: axis, loops: loops, gap: gap, peek: peek, feel: feel)
            // The outline lags a new count by one pass.
            pager = AnyView(
                Pages(pager: pages, access: .init(page), items: ItemTable(count: count).byKey) {
                    $0.key < count ? content($0.key) : nil
                })
        }

        public var body: some View { pager }
    }

    @available(iOS 18.0, *)
    private struct Pages<Page: View>: View {
        let pager: PagerConfiguration
        let access: PlaceAccess<Int>?
        let items: EventItems
        let page: (LivePage) -> Page?

        @State private var ideal = IdealHeight()
        @State private var built = Watch<[Int]>()

        var body: some View {
            FluidContainer(pager, in: .offered(reaching: .all), access: access, items: items) { part in
                let space = part.laidOut.space
                Color.clear
                    .overlay {
                        Each(built.read(of: part) { [driver = part.driver] in driver.applied.keys(in: driver.outline) })
                        {
                            key in
                            page(LivePage(pager: part, key: key))
                                .stacked(reportingTo: ideal, as: key, among: pager.items, in: space)
                                .fluidLayer(key, of: part, keepsSafeArea: true) { part.pagePose(key) }
                                .transition(AnyTransition.identity)
                        }
                    }
                    .confined(to: space)
                    .fluidGesture(part)
                    .background { AccessibilityHandle(part: part) }
                    .accessibilityScrolling(of: part)
            }
            .frame(ideal)
        }
    }

    @available(iOS 18.0, *)
    extension LivePart<PagerConfiguration> {
        /// A page is cropped to its frame, since what ignores its safe area reaches further while the page moves past a bar.
        fileprivate func pagePose(_ key: Int) -> ViewPose {
            driver.read { [time = driver.time] pager in
                var pose = pager.pose(of: key, at: time)
                guard pager.applied.space.safeArea != Insets2(), pager.applied.peek == 0 else { return pose }
                let size = pager.applied.frame(of: key).size
                pose.crop = Rect2(x: 0, y: 0, width: size.width, height: size.height)
                return pose
            }
        }
    }

    @available(iOS 18.0, *)
    extension PagerConfiguration {
        fileprivate init(_ items: ItemKeys, axis: Axis, loops: Bool, gap: Double, peek: Double, feel: DragFeel?) {
            self.init(items: items, feel: feel)
            (isHorizontal, self.loops, self.gap, self.peek) = (axis == .horizontal, loops, gap, peek)
        }
    }
#endif
