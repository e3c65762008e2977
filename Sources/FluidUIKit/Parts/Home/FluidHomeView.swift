#if FLUID_UIKIT
    import UIKit

    /// An app that grows from its icon, is swiped home from the bottom edge, and goes to the switcher on a pause.
    ///
    /// To keep the system's own gesture out of the way, defer it with `preferredScreenEdgesDeferringSystemGestures`.
    public final class FluidHomeView: FluidPartView<HomeConfiguration> {
        private weak var icon: UIView?
        private var iconPoser = ViewPoser()

        /// Creates the overlay. Add it above the icon, to a view that it then fills. A nil `spring` is the gesture's own.
        public init(app: UIView, icon: UIView, place: HomeGesture.Place = .home, spring: SpringCurve? = nil) {
            self.icon = icon
            super.init(HomeConfiguration(spring: spring), at: place)
            add(LayerView(app), as: .app)
        }

        /// Where the app rests or is heading. Setting it springs there.
        public var place: HomeGesture.Place {
            get { currentPlace ?? .home }
            set { move(to: newValue) }
        }

        /// Gives the icon back as it was, once the view has been removed.
        public override func didMoveToSuperview() {
            super.didMoveToSuperview()
            driver.render()
        }

        override func wantsTouch(at point: CGPoint) -> Bool {
            measure()
            return place != .home || claim(at: point) != .ignoring
        }

        override func measure(_ home: inout HomeConfiguration) {
            guard let icon else { return }
            (home.icon, home.iconCornerRadius) = (icon.restingFrame(in: self), Double(icon.layer.cornerRadius))
        }

        package override func layOut() {
            super.layOut()
            handle.accessibilityLabel = icon?.accessibilityLabel ?? handle.accessibilityLabel
            handle.frame = CGRect(interaction.layout.frame(at: place))
        }

        package override func pose() {
            super.pose()
            guard driver.isMeasured else { return }
            iconPoser.show(driver.pose(of: .icon), on: superview == nil ? nil : icon)
        }
    }
#endif
