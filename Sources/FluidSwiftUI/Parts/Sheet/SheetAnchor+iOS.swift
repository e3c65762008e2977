#if FLUID_SWIFTUI && FLUID_UIKIT
    import FluidUIKit
    import SwiftUI
    import UIKit

    /// Hands the arguments of `fluidSheet` to a ``SheetPresentation``.
    @available(iOS 18.0, *)
    struct SheetAnchor<Item: Identifiable, Content: View, Accessory: View>: UIViewRepresentable {
        @Binding var item: Item?
        let detents: [Detent]
        let detent: Binding<Detent>?
        let options: SheetOptions
        let feel: DragFeel?
        let onDismiss: (() -> Void)?
        let content: (Item) -> Content
        let accessory: () -> Accessory

        /// A representable is updated only for the keys that it reads of its context, and the sheet needs them all.
        @Environment(\.self) private var environment

        func makeUIView(context: Context) -> SheetPresentation { SheetPresentation(frame: .zero) }

        func updateUIView(_ view: SheetPresentation, context: Context) {
            let (environment, access) = (environment, PlaceAccess(detent))
            let showing = view.showing(isPresented: item != nil)
            // While it leaves, it goes on showing the item that it had.
            if let item {
                let shown = content(item).id(item.id).id(showing)
                let rider = AnyView(accessory().environment(\.self, environment.forPresentedScreen))
                let isFitted = detents.contains(.fitted)
                func show(in host: BridgedHostingController?) {
                    host?.fitsContent = isFitted
                    host?.show(shown, in: environment)
                }
                show(in: view.sheet?.content as? BridgedHostingController)
                // The options follow after this update, and a finger may come first.
                view.sheet?.isModalInPresentation = options.refusesDismissal
                (view.accessory as? UIHostingController<AnyView>)?.rootView = rider
                view.arguments = SheetPresentation.Arguments(
                    detents: detents, options: options, feel: feel, detent: access, below: environment.fluidSheetBelow,
                    makeContent: {
                        let host = BridgedHostingController()
                        show(in: host)
                        return (host, Accessory.self == EmptyView.self ? nil : Self.host(rider))
                    })
            }
            view.detent.expect(BindingAnimation(context.transaction), for: access?.read())
            view.update(
                .init(item: $item, onDismiss: onDismiss, environment: environment, transaction: context.transaction))
        }

        static func dismantleUIView(_ view: SheetPresentation, coordinator: ()) { view.dismantle() }

        private static func host(_ accessory: AnyView) -> UIViewController {
            let host = UIHostingController(rootView: accessory)
            (host.sizingOptions, host.safeAreaRegions, host.view.backgroundColor) = (.intrinsicContentSize, [], .clear)
            return host
        }
    }

    @available(iOS 18.0, *)
    extension View {
        /// Lets a sheet that is presented from inside this view lower a sheet that is a view.
        func lowering<Name>(_ part: LivePart<SheetConfiguration<Name>>) -> some View { modifier(Lowering(part: part)) }
    }

    @available(iOS 18.0, *)
    private struct Lowering<Name: Hashable & Sendable>: ViewModifier {
        let part: LivePart<SheetConfiguration<Name>>

        @State private var sheet = EmbeddedSheet<Name>()

        func body(content: Content) -> some View {
            // Nothing observes it, so a body may write to it.
            sheet.part = part
            return content.environment(\.fluidSheetBelow, sheet)
        }
    }

    @available(iOS 18.0, *)
    private struct SheetBelowKey: EnvironmentKey {
        static var defaultValue: (any StackedSheet)? { nil }
    }

    @available(iOS 18.0, *)
    extension EnvironmentValues {
        var fluidSheetBelow: (any StackedSheet)? {
            get { self[SheetBelowKey.self] }
            set { self[SheetBelowKey.self] = newValue }
        }
    }
#endif
