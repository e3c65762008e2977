#if FLUID_SWIFTUI
    import SwiftUI
    #if FLUID_UIKIT
        import FluidUIKit
        import UIKit
    #endif

    /// A list or a grid of your own items, which a hold lifts and a drop puts in a new order.
    ///
    /// ```swift
    /// struct Song: Identifiable { let id: Int }
    /// @MainActor func queue(_ songs: Binding<[Song]>) -> some View { FluidReorder(songs) { Text("Song \($0.id)") } }
    /// ```
    ///
    /// Each item is as tall as it asks to be. All are built at once, so for thousands of them use a `List`.
    @available(iOS 18.0, *)
    public struct FluidReorder<Item: Identifiable, Content: View>: View {
        @MainActor private final class Running { weak var driver: Driver<ReorderConfiguration>? }

        @Binding private var items: [Item]
        private let options: ReorderConfiguration
        private let span: (Item) -> Int
        private let content: (Item) -> Content

        @State private var table = ItemTable<Item>()
        @State private var running = Running()
        @State private var sizes = Measurements()
        @State private var surroundings: ReorderConfiguration.Surroundings?

        /// Creates the view.
        /// - Parameters:
        ///   - items: The items, in order. A drop writes the new order. They may change at any moment, also under a finger.
        ///   - configuration: Its columns and spacing, and whether it scrolls itself or is inside a `ScrollView` of yours.
        ///   - span: How many columns an item takes.
        ///   - content: An item's view.
        public init(
            _ items: Binding<[Item]>, configuration: ReorderConfiguration = ReorderConfiguration(),
            span: @escaping (Item) -> Int = { _ in 1 }, @ViewBuilder content: @escaping (Item) -> Content
        ) {
            _items = items
            options = configuration
            self.span = span
            self.content = content
        }

        /// The items. It fills the space that it is offered or, if it doesn't scroll itself, is as tall as they are.
        public var body: some View {
            // Nothing observes the table, so a body may write to it.
            table.update(items)
            sizes.keep { table[$0] != nil }
            var list = options
            (list.items, list.surroundings) = (table.keys, surroundings)
            for key in table.keys { list.spans[key] = table[key].map(span) }
            let container = FluidContainer(
                list, in: .stage(), access: order, awaiting: (sizes, table.keys.count), items: table.byKey
            ) { [running] list, part in
                running.driver = part?.driver
                part?.movedItems = { [weak driver = part?.driver] time in
                    var (keys, next) = ([Int](), 0)
                    while let (index, key) = driver?.firstMoved(from: next, since: time) {
                        keys.append(key)
                        next = index + 1
                    }
                    return keys
                }
                addHeights(to: &list)
            } content: { part in
                // A finger in a gap scrolls too.
                Color.clear.contentShape(Rectangle())
                ZStack { Each(table.keys) { key in cell(key, of: part) } }
                    .moved(by: part) { part.driver.contentPose }
                    .accessibilityElement(children: .contain)
                    .modifier(Scrolling(part: part, scrollsItself: options.scrollsItself, surroundings: $surroundings))
            }
            addHeights(to: &list)
            return Group {
                if list.scrollsItself {
                    container.frame(idealHeight: CGFloat(list.contentHeight)).clipped()
                } else {
                    container.frame(height: CGFloat(max(1, list.contentHeight)))
                }
            }
        }

        private var order: PlaceAccess<[Int]> {
            PlaceAccess(
                read: {
                    table.update(items)
                    return Array(table.keys)
                },
                write: { [shown = table.keys] order in
                    table.update(items)
                    // The app may have changed its items since they were drawn, and a drop must keep that change.
                    let dropped = table.keys == shown ? nil : running.driver?.outline.frontKey
                    items = table.sorted(items, as: dropped.map { table.keys(moving: $0, as: order) } ?? order)
                })
        }

        private func addHeights(to list: inout ReorderConfiguration) {
            for key in list.items { list.heights[key] = sizes[key]?.height }
        }

        @ViewBuilder private func cell(_ key: Int, of part: LivePart<ReorderConfiguration>) -> some View {
            if let item = table[key] {
                VStack { content(item) }
                    .fixedSize(horizontal: false, vertical: true)
                    .measured(as: key, in: sizes)
                    .modifier(Spoken(part: part, key: key, actions: part.laidOut.actions(forItem: key)))
                    .fluidLayer(key, of: part, item: key) { part.driver.poseInContent(of: key) }
                    .accessibilitySortPriority(-Double(table.keys.index(ofKey: key) ?? 0))
                    .modifier(Raised(part: part, key: key))
            }
        }
    }

    /// Gives an item its VoiceOver actions, and scrolls to it when VoiceOver comes to it.
    @available(iOS 18.0, *)
    private struct Spoken: ViewModifier {
        let part: LivePart<ReorderConfiguration>
        let key: Int
        let actions: [PartAccessibility.Action]

        @AccessibilityFocusState private var isSpoken: Bool

        init(part: LivePart<ReorderConfiguration>, key: Int, actions: [PartAccessibility.Action]) {
            (self.part, self.key, self.actions) = (part, key, actions)
        }

        func body(content: Content) -> some View {
            content
                .accessibilityActions { ActionButtons(actions: actions, part: part) }
                .accessibilityFocused($isSpoken)
                .onChange(of: isSpoken) { _, isSpoken in if isSpoken { part.perform(.revealItem(key)) } }
        }
    }

    /// Lets VoiceOver scroll the part's own content, or lets the part scroll the `ScrollView` around it.
    @available(iOS 18.0, *)
    private struct Scrolling: ViewModifier {
        let part: LivePart<ReorderConfiguration>
        let scrollsItself: Bool
        let surroundings: Binding<ReorderConfiguration.Surroundings?>

        @State private var watch = Watch<CGFloat>()

        func body(content: Content) -> some View {
            if scrollsItself {
                content.accessibilityScrollAction { edge in
                    if edge == .top || edge == .bottom {
                        part.perform(PartCommand("step", value: edge == .top ? -1 : 1))
                    }
                }
            } else {
                #if FLUID_UIKIT
                    content.background {
                        ScrollProbe(
                            isCarrying: part.outline.isCarrying,
                            offset: watch.read(of: part) { [part] in part.driver.motion.position.y },
                            surroundings: surroundings
                        )
                        .allowsHitTesting(false)
                    }
                #else
                    content
                #endif
            }
        }
    }

    #if FLUID_UIKIT
        /// A part can't set the offset of a `ScrollView` around it, so this finds the scroll view that backs it.
        @available(iOS 18.0, *)
        private struct ScrollProbe: UIViewRepresentable {
            final class Probe: InertView {
                let link = ReorderScrollLink()
                let report = FrameRequest(scheduler: .shared)
                var wasCarrying = false
            }

            let isCarrying: Bool
            let offset: CGFloat
            let surroundings: Binding<ReorderConfiguration.Surroundings?>

            func makeUIView(context: Context) -> Probe { Probe(frame: .zero) }

            func updateUIView(_ probe: Probe, context: Context) {
                probe.link.follow(offset: Double(offset))
                defer { probe.wasCarrying = isCarrying }
                guard isCarrying, !probe.wasCarrying else { return }
                let measured = probe.link.measure(around: probe)
                // State must not change while SwiftUI updates its views.
                probe.report.onFrame = { [unowned report = probe.report, surroundings] _ in
                    (report.schedule, surroundings.wrappedValue) = (.idle, measured)
                }
                probe.report.schedule = .frames
            }
        }
    #endif

    /// Draws the lifted item in front. Only that item's body, and the one's before it, are evaluated for a lift.
    @available(iOS 18.0, *)
    private struct Raised: ViewModifier {
        let part: LivePart<ReorderConfiguration>
        let key: Int
        @State var watch = Watch<Bool>()

        func body(content: Content) -> some View {
            content.zIndex(
                watch.read(of: part, item: key) { [part, key] in part.driver.outline.frontKey == key } ? 1 : 0)
        }
    }
#endif
