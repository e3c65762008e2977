#if FLUID_SWIFTUI
    import SwiftUI

    #if canImport(Accessibility)
        import Accessibility
    #endif

    /// Runs one toast, and any that replaces it.
    @available(iOS 18.0, *)
    struct ToastHost<Item: Identifiable, Toast: View>: View {
        /// Nothing observes it, so a body may write to it.
        @MainActor final class Shown {
            /// A toast is still drawn after the app has dropped its item.
            var toasts = ToastSeries<Item>()
            var wasDropped = true
            var isSeen = true
            let ledger = ToastLedger<Item>()
            weak var driver: Driver<ToastConfiguration>?

            /// An item is new if it has another id, or if the app had dropped it.
            func take(_ item: Item?) {
                defer { wasDropped = item == nil }
                guard let item else { return }
                let (ending, reportOld) = (driver?.endingIfReplaced ?? .replaced, ledger.open(item))
                guard wasDropped || item.id != toasts.newest?.id else {
                    toasts.newest = item
                    return
                }
                toasts.add(item)
                // The app's state may not change during an update.
                if let reportOld { SystemCallback.call(after: 0) { reportOld(ending) } }
            }
        }

        @Binding var item: Item?
        let options: ToastConfiguration
        let announcement: (Item) -> String
        let content: (Item) -> Toast
        let onEnd: (@MainActor (Item, ToastEnding) -> Void)?
        var onTap: @MainActor () -> Void = {}
        var onHeight: @MainActor (Double) -> Void = { _ in }

        @Environment(\.accessibilityVoiceOverEnabled) var isVoiceOverOn
        @State var shown = Shown()
        @State var sizes = Measurements()

        var body: some View {
            shown.ledger.onEnd = onEnd
            // The app's state may outlast this view, and must not show an item again that has ended.
            shown.ledger.onFreed = { [binding = $item, id = item?.id] in
                if binding.wrappedValue?.id == id { binding.wrappedValue = nil }
            }
            shown.take(item)
            let items = shown.toasts
            sizes.keep { items[$0] != nil }
            let isVoiceOverOn = isVoiceOverOn
            return FluidContainer(options, in: .offered(reaching: .all), at: .closed, access: access) {
                [shown, sizes] toast, part in
                shown.driver = part?.driver
                shown.driver?.waitOutStalls()
                shown.toasts.counted.height = sizes[shown.toasts.counted.number]?.height ?? shown.toasts.counted.height
                shown.toasts.describe(in: &toast)
                toast.isHeldBack = isVoiceOverOn || !shown.isSeen
            } content: { part in
                let outline = part.outline
                OverWindow(
                    takesTouch: { [driver = part.driver] in
                        driver.claim(on: Touch(.down, at: Vector2($0), time: driver.now, id: .max)) != .ignoring
                    },
                    onSight: { [shown] isSeen in
                        // SwiftUI runs no body of a view that is out of its window.
                        shown.isSeen = isSeen
                        shown.driver?.configuration.isHeldBack = isVoiceOverOn || !isSeen
                    }
                ) {
                    layers(outline, of: items, in: part)
                }
                .allowsHitTesting(Self.isDrawnInPlace)
                .onChange(of: outline.isEmpty) { _, isHidden in
                    if isHidden, shown.wasDropped || item == nil {
                        shown.ledger.open(nil)?(part.driver.interaction.ending)
                    }
                }
                .onChange(of: part.laidOut.shownHeight, initial: true) { _, height in onHeight(height) }
            }
            .onChange(of: items.counted.number, initial: true) { _, _ in
                if let item { AccessibilityNotification.Announcement(announcement(item)).post() }
            }
        }

        private static var isDrawnInPlace: Bool {
            #if FLUID_UIKIT
                false
            #else
                true
            #endif
        }

        private func layers(_ outline: Range<Int>, of items: ToastSeries<Item>, in part: LivePart<ToastConfiguration>)
            -> some View
        {
            Color.clear
                .overlay {
                    ZStack {
                        Each(outline) { number in
                            if let item = items[number] {
                                VStack { content(item) }.fixedSize(horizontal: false, vertical: true).measured(
                                    as: number, in: sizes
                                ).fluidLayer(number, of: part)
                            }
                        }
                    }
                }
                .fluidGesture(part) { if $0.kind == .tapped { onTap() } }
                .accessibilityContainer(of: part)
        }

        /// A finger can pull a toast back as it leaves, which gives the app its item again.
        private var access: PlaceAccess<OpenState> {
            PlaceAccess(
                read: { item == nil ? .closed : .open },
                write: { state in
                    if state == .open { shown.wasDropped = false }
                    item = state == .open ? shown.toasts.newest : nil
                })
        }
    }
#endif
