#if FLUID_SWIFTUI && FLUID_UIKIT
    import SwiftUI
    import UIKit

    /// Hosts a presented screen, with the environment of the view that presents it and a `dismiss` of its own.
    ///
    /// Setting the whole environment would bring the presenter's `dismiss` along. So a second hosting controller inside
    /// the first inherits that environment, as any inside a representable does, and then puts its own `dismiss` in it.
    /// Both lie in a plain controller, because UIKit parts add views to the screen, and a hosting view allows none.
    @available(iOS 18.0, *)
    final class BridgedHostingController: UIViewController {
        /// Whether `preferredContentSize` follows the content's height.
        var fitsContent = false

        private let outer = UIHostingController(rootView: AnyView(EmptyView()))

        private weak var inner: UIViewController?

        override func viewDidLoad() {
            super.viewDidLoad()
            addChild(outer)
            (outer.view.frame, outer.view.autoresizingMask) = (view.bounds, [.flexibleWidth, .flexibleHeight])
            outer.view.backgroundColor = .clear
            view.addSubview(outer.view)
            outer.didMove(toParent: self)
        }

        override var childForStatusBarStyle: UIViewController? { outer }
        override var childForStatusBarHidden: UIViewController? { outer }

        func show(_ content: some View, in environment: EnvironmentValues) {
            let inner = Inner(content: AnyView(content), onLayout: { [weak self] in self?.follow($0) })
            outer.rootView = AnyView(inner.ignoresSafeArea().environment(\.self, environment.forPresentedScreen))
        }

        override func viewDidLayoutSubviews() {
            super.viewDidLayoutSubviews()
            inner?.view.setNeedsLayout()
        }

        private func follow(_ inner: UIHostingController<AnyView>) {
            self.inner = inner
            // A controller's view that is partly outside the window, as in a low sheet, may inherit no safe area.
            let missing =
                view.safeAreaInsets.bottom - inner.view.safeAreaInsets.bottom + inner.additionalSafeAreaInsets.bottom
            if abs(max(missing, 0) - inner.additionalSafeAreaInsets.bottom) > 0.01 {
                inner.additionalSafeAreaInsets.bottom = max(missing, 0)
            }
            guard fitsContent else { return }
            // The answer includes the safe area, which the sheet adds itself.
            let (width, insets) = (inner.view.bounds.width, inner.view.safeAreaInsets)
            let height =
                inner.sizeThatFits(in: CGSize(width: width, height: 10_000)).height - insets.top - insets.bottom
            let size = CGSize(width: width, height: max(height.rounded(), 1))
            if size != preferredContentSize { preferredContentSize = size }
        }
    }

    @available(iOS 18.0, *)
    extension EnvironmentValues {
        /// The same environment, for views that are not inside the parts around their presenter.
        var forPresentedScreen: EnvironmentValues {
            var environment = self
            (environment.fluidLinks, environment.fluidName, environment.fluidPort) = (PartLinks(), nil, nil)
            (environment.fluidSheetBelow, environment.fluidMotionsAround) = (nil, [])
            (environment[SourceFrames.self], environment[ScrollLink.self]) = (nil, nil)
            return environment
        }
    }

    @available(iOS 18.0, *)
    private final class InnerController: UIHostingController<AnyView> {
        var onLayout: (@MainActor (UIHostingController<AnyView>) -> Void)?

        override func viewDidLayoutSubviews() {
            super.viewDidLayoutSubviews()
            onLayout?(self)
        }
    }

    @available(iOS 18.0, *)
    private struct Inner: UIViewControllerRepresentable {
        let content: AnyView
        let onLayout: @MainActor (UIHostingController<AnyView>) -> Void

        func makeUIViewController(context: Context) -> InnerController {
            let controller = InnerController(rootView: content)
            controller.view.backgroundColor = .clear
            return controller
        }

        func updateUIViewController(_ controller: InnerController, context: Context) {
            (controller.rootView, controller.onLayout) = (content, onLayout)
        }
    }

    @available(iOS 18.0, *)
    extension PartAnchor.Request {
        @MainActor init(environment: EnvironmentValues) {
            self.init(
                listeners: environment.fluidListeners, links: environment.fluidLinks,
                playsHaptics: environment.fluidPlaysHaptics, name: environment.fluidName)
        }

        /// The request of a modifier with a binding to an item.
        @MainActor init<Item: Identifiable>(
            item: Binding<Item?>, onDismiss: (() -> Void)?, environment: EnvironmentValues, transaction: Transaction
        ) {
            self.init(environment: environment)
            let shown = item.wrappedValue
            isPresented = { item.wrappedValue != nil }
            setPresented = { item.wrappedValue = $0 ? shown : nil }
            // A binding that makes up an id for each read would never let its screen close.
            boundID = { item.wrappedValue.flatMap { $0.id == item.wrappedValue?.id ? AnyHashable($0.id) : nil } }
            itemID = boundID()
            self.onDismiss = { onDismiss?() }
            isAnimated = !transaction.disablesAnimations
        }
    }
#endif
