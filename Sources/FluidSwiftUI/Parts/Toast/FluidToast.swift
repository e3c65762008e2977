#if FLUID_SWIFTUI
    import SwiftUI

    @available(iOS 18.0, *)
    extension View {
        /// Shows a toast for an item. An item with another id replaces it in flight.
        ///
        /// The toast keeps to this view's safe area, and lies over every sheet and bar. While the view can't be seen, it waits.
        /// - Parameters:
        ///   - item: The item on show. It becomes nil as the toast sets off to leave.
        ///   - configuration: Its edge, its time, its width and its feel.
        ///   - announcement: What VoiceOver says as an item is shown.
        ///   - content: An item's toast, with a background of its own.
        ///   - onEnd: Called exactly once for each item, when it can no longer come back.
        public func fluidToast<Item: Identifiable, Toast: View>(
            item: Binding<Item?>, configuration: ToastConfiguration = ToastConfiguration(),
            announcement: @escaping (Item) -> String, @ViewBuilder content: @escaping (Item) -> Toast,
            onEnd: (@MainActor (Item, ToastEnding) -> Void)? = nil
        ) -> some View {
            leavingLinksToOverlay().overlay {
                ToastHost(
                    item: item, options: configuration, announcement: announcement, content: content, onEnd: onEnd)
            }
        }

        /// Shows a plain message, which has a ready look. The other arguments are as for a toast of your own.
        public func fluidToast(
            _ message: Binding<ToastMessage?>, configuration: ToastConfiguration = ToastConfiguration(),
            onEnd: (@MainActor (ToastMessage, ToastEnding) -> Void)? = nil
        ) -> some View {
            fluidToast(
                item: message, configuration: configuration, announcement: \.text,
                content: { shown in
                    MessageToast(message: shown, surface: configuration.surface) {
                        guard message.wrappedValue?.id == shown.id else { return }
                        shown.act { message.wrappedValue = nil }
                    }
                }, onEnd: onEnd)
        }

        /// Shows several toasts in a pile, with the last in front. A tap spreads them out, and another gathers them.
        ///
        /// An item is removed as its toast sets off to leave. Only the time of a toast that no other covers runs. The other arguments are
        /// as for one toast.
        public func fluidToasts<Item: Identifiable, Toast: View>(
            items: Binding<[Item]>, configuration: ToastConfiguration = ToastConfiguration(),
            announcement: @escaping (Item) -> String, @ViewBuilder content: @escaping (Item) -> Toast,
            onEnd: (@MainActor (Item, ToastEnding) -> Void)? = nil
        ) -> some View {
            leavingLinksToOverlay().overlay {
                ToastPile(
                    items: items, options: configuration, announcement: announcement, content: content, onEnd: onEnd)
            }
        }

        /// Shows several plain messages in a pile.
        public func fluidToasts(
            _ messages: Binding<[ToastMessage]>, configuration: ToastConfiguration = ToastConfiguration(),
            onEnd: (@MainActor (ToastMessage, ToastEnding) -> Void)? = nil
        ) -> some View {
            fluidToasts(
                items: messages, configuration: configuration, announcement: \.text,
                content: { shown in
                    MessageToast(message: shown, surface: configuration.surface) {
                        guard let index = messages.wrappedValue.firstIndex(where: { $0.id == shown.id }) else { return }
                        shown.act { messages.wrappedValue.remove(at: index) }
                    }
                }, onEnd: onEnd)
        }
    }

    /// Takes no swipe for a tap. SwiftUI's own styles act at any lift within about 70 points of the button.
    @available(iOS 18.0, *)
    private struct TapStyle: PrimitiveButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
            configuration.label.foregroundStyle(TintShapeStyle())
                .onTapGesture { configuration.trigger() }
                .accessibilityAddTraits(.isButton)
                .accessibilityAction { configuration.trigger() }
        }
    }

    @available(iOS 18.0, *)
    private struct MessageToast: View {
        let message: ToastMessage
        let surface: PartSurface
        let act: @MainActor () -> Void

        var body: some View {
            HStack(spacing: 12) {
                Text(verbatim: message.text).font(.subheadline).frame(maxWidth: .infinity, alignment: .leading).padding(
                    .vertical, 14)
                if let title = message.actionTitle {
                    Button(action: act) {
                        Text(verbatim: title).font(.headline).padding(.vertical, 12).contentShape(Rectangle())
                    }
                    .buttonStyle(TapStyle()).pointerEffect().tappedInTests(as: title, act)
                }
            }
            .padding(.horizontal, 20)
            .background { Surface(kind: surface, cornerRadius: 24, shadowOpacity: 0.15) }
        }
    }
#endif
