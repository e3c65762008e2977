#if FLUID_SWIFTUI
    import SwiftUI

    /// A pager's tabs or dots. A marker follows the pager along them, and a tap turns to a page.
    ///
    /// Give it the pager's items and selection, and the motion that the pager reports to. Tabs share its width equally.
    @available(iOS 18.0, *)
    public struct FluidPageStrip<Item: Identifiable, Label: View>: View {
        private let items: [Item]
        @Binding private var selection: Item.ID?
        private let motion: LiveMotion
        private let label: ((Item) -> Label)?

        @Environment(\.layoutDirection) private var direction
        @ScaledMetric private var textHeight = 20.0

        /// Creates a strip of tabs with labels.
        public init(
            tabs items: [Item], selection: Binding<Item.ID?>, motion: LiveMotion,
            @ViewBuilder label: @escaping (Item) -> Label
        ) {
            (self.items, _selection, self.motion, self.label) = (items, selection, motion, label)
        }

        /// Creates a row of dots.
        public init(dots items: [Item], selection: Binding<Item.ID?>, motion: LiveMotion) where Label == EmptyView {
            (self.items, _selection, self.motion, label) = (items, selection, motion, nil)
        }

        public var body: some View {
            RoomReader(readsInsets: false) { room in
                let layout = PageIndicator(
                    pages: items.count, showsDots: label == nil, width: Double(room.size.width),
                    reading: direction.reading)
                HStack(spacing: 0) { Each(0..<layout.count) { button(layout.page(of: $0)).sized(width: layout.pitch) } }
                    .frame(maxWidth: .infinity, maxHeight: .infinity)
                    .overlay(alignment: label == nil ? .center : .bottom) {
                        if layout.count > 0 { marker(in: layout, width: Double(room.size.width)) }
                    }
            }
            .sized(height: max(label == nil ? 20 : textHeight, 20).rounded() + 24)
        }

        @ViewBuilder private func button(_ page: Int) -> some View {
            if items.indices.contains(page) {
                let item = items[page]
                let isSelected: Bool = item.id == (selection ?? items.first?.id)
                let traits: AccessibilityTraits = isSelected ? [.isButton, .isSelected] : .isButton
                Group {
                    if let label {
                        label(item).font(.headline).minimumScaleFactor(0.3)
                    } else {
                        Circle().fill(Color.gray.opacity(0.4)).sized(
                            width: PageIndicator.dotSize, height: PageIndicator.dotSize
                        )
                        .accessibilityElement().accessibilityLabel(Text(verbatim: "\(page + 1) / \(items.count)"))
                    }
                }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .contentShape(Rectangle())
                .onTapGesture { selection = item.id }
                .tappedInTests(as: "tab") { selection = item.id }
                .pointerEffect()
                .accessibilityElement(children: .combine)
                .accessibilityAddTraits(traits)
                .accessibilityAction { selection = item.id }
                // A press is dropped if another item takes this place.
                .id(item.id)
            }
        }

        private func marker(in layout: PageIndicator, width: Double) -> some View {
            Capsule().fill(TintShapeStyle())
                .sized(
                    width: label == nil ? PageIndicator.dotSize : layout.pitch,
                    height: label == nil ? PageIndicator.dotSize : PageIndicator.underlineHeight
                )
                .fluidMotion(x: layout.center(of: 0) - width / 2 + layout.markerOffset(atProgress: motion.progress))
                .allowsHitTesting(false)
        }
    }
#endif
