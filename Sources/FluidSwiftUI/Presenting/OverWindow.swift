#if FLUID_SWIFTUI
    import SwiftUI

    #if FLUID_UIKIT
        import FluidUIKit
        import UIKit

        /// Draws its content over all that is in the window, in its own place.
        @available(iOS 18.0, *)
        struct OverWindow<Content: View>: UIViewRepresentable {
            final class Anchor: InertView {
                /// How far beyond its place the content takes touches, in points. That is more than any bar covers.
                static var margin: CGFloat { 200 }

                let stage = WindowStage()
                /// It has no parent, as its view lies outside every controller's.
                let host = UIHostingController(rootView: AnyView(EmptyView()))
                var onSight: @MainActor (Bool) -> Void = { _ in }

                override func layoutSubviews() {
                    super.layoutSubviews()
                    stage.follow(self)
                    let frame = stage.bounds.insetBy(dx: -Self.margin, dy: -Self.margin)
                    if host.view.frame != frame { host.view.frame = frame }
                }

                override func didMoveToWindow() {
                    super.didMoveToWindow()
                    if window == nil { stage.follow(nil) } else { setNeedsLayout() }
                    reportSoon()
                }

                /// SwiftUI may be in the middle of an update, when no state may change.
                func reportSoon() {
                    SystemCallback.call(after: 0) { [weak self] in if let self { onSight(WindowStage.isSeen(self)) } }
                }
            }

            let takesTouch: @MainActor (CGPoint) -> Bool
            /// Called with whether the content can be seen, whenever that may have changed.
            let onSight: @MainActor (Bool) -> Void
            @ViewBuilder let content: Content

            /// A representable is updated only for the keys that it reads of its context, and the content needs them all.
            @Environment(\.self) var environment

            func makeUIView(context: Context) -> Anchor {
                let anchor = Anchor(frame: .zero)
                (anchor.host.view.backgroundColor, anchor.host.view.autoresizingMask, anchor.host.safeAreaRegions) = (
                    .clear, [], []
                )
                anchor.stage.addSubview(anchor.host.view)
                anchor.stage.onAppStateChange = { [weak anchor] in anchor?.reportSoon() }
                return anchor
            }

            func updateUIView(_ anchor: Anchor, context: Context) {
                var environment = environment
                (environment.fluidPort, environment.fluidMotionsAround) = (nil, [])
                anchor.host.rootView = AnyView(content.environment(\.self, environment).padding(Anchor.margin))
                (anchor.stage.takesTouch, anchor.onSight) = (takesTouch, onSight)
            }
        }
    #else
        /// A Mac's sheet is a window of its own, so the content stays where it is.
        @available(iOS 18.0, *)
        struct OverWindow<Content: View>: View {
            let takesTouch: @MainActor (CGPoint) -> Bool
            let onSight: @MainActor (Bool) -> Void
            @ViewBuilder let content: Content

            var body: some View { content.onAppear { onSight(true) }.onDisappear { onSight(false) } }
        }
    #endif
#endif
