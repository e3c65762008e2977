#if FLUID_SWIFTUI && FLUID_UIKIT
    import FluidUIKit
    import SwiftUI
    import UIKit

    /// Hands the arguments of `fluidZoom` to a ``ZoomPresentation``.
    @available(iOS 18.0, *)
    struct ZoomAnchor<Item: Identifiable, Screen: View>: UIViewRepresentable {
        @Binding var item: Item?
        let namespace: Namespace.ID
        let source: AnyHashable?
        let swipesFromEdge: Bool
        let spring: SpringCurve?
        let onDismiss: (() -> Void)?
        let content: (Item) -> Screen

        /// A representable is updated only for the keys that it reads of its context, and the screen needs them all.
        @Environment(\.self) private var environment

        func makeUIView(context: Context) -> ZoomPresentation { ZoomPresentation(frame: .zero) }

        func updateUIView(_ view: ZoomPresentation, context: Context) {
            let environment = environment
            let id = item.map { AnyHashable(NamedID($0.id, in: namespace)) }
            let givesWay = id.map(view.giveWay) == true
            let showing = view.showing(isPresented: item != nil)
            // While it leaves, it goes on showing the item that it had.
            if let item {
                let shown = content(item).id(item.id).id(showing)
                if !givesWay { (view.content as? BridgedHostingController)?.show(shown, in: environment) }
                (view.itemID, view.spring, view.swipesFromEdge) = (id, spring, swipesFromEdge)
                view.sourceID = source.map { AnyHashable(NamedID($0, in: namespace)) } ?? id
                view.makeContent = {
                    let host = BridgedHostingController()
                    host.view.backgroundColor = .systemBackground
                    host.show(shown, in: environment)
                    return host
                }
            }
            view.update(
                .init(item: $item, onDismiss: onDismiss, environment: environment, transaction: context.transaction))
        }

        static func dismantleUIView(_ view: ZoomPresentation, coordinator: ()) { view.dismantle() }
    }

    /// A view with a marker behind it, through which UIKit finds its frame, hides it and takes a picture of it.
    @available(iOS 18.0, *)
    struct MarkedView<Content: View>: View {
        let content: Content
        let mark: ZoomMark

        @State private var isHidden = false

        var body: some View {
            content.opacity(isHidden ? (mark.fit == nil ? unseenSourceOpacity : 0) : 1)
                .background { Marker(mark: mark, isHidden: $isHidden) }
        }
    }

    @available(iOS 18.0, *)
    private struct Marker: UIViewRepresentable {
        let mark: ZoomMark
        @Binding var isHidden: Bool

        func makeUIView(context: Context) -> ZoomMarkerView { ZoomMarkerView(frame: .zero) }

        func updateUIView(_ view: ZoomMarkerView, context: Context) {
            view.layer.cornerRadius = mark.cornerRadius
            view.sourceID = mark.fit == nil ? AnyHashable(mark.id) : nil
            view.fluidMatch = mark.fit.map { FluidMatch(mark.id, fit: $0, slide: mark.slide) }
            view.hide = { [binding = $isHidden] in binding.wrappedValue = $0 }
        }
    }
#endif
