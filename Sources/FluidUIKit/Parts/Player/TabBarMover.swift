#if FLUID_UIKIT
    import UIKit

    /// Slides an app's tab bar away for a player, and reports when the app gives the bar a new place.
    @MainActor final class TabBarMover {
        private(set) weak var bar: UIView?
        private var observations: [NSKeyValueObservation] = []
        private var poser = ViewPoser()
        /// Whether it was we who turned the bar's touches off.
        private var hasDisabledBar = false

        init(_ bar: UIView?) { self.bar = bar }

        func watch(_ didMove: @escaping @MainActor () -> Void) {
            guard let layer = bar?.layer else { return }
            observations = [
                layer.onChange(of: \.bounds, didMove),
                layer.onChange(of: \.position, didMove),
                layer.onChange(of: \.isHidden, didMove),
            ]
        }

        /// Shows the bar some points below its place.
        func lower(by distance: CGFloat) {
            guard let bar = bar as? UITabBar else {
                return poser.show(ViewPose(offset: Vector2(x: 0, y: Double(distance))), on: bar)
            }
            // A tab bar controller sets its bar's frame, which would undo a transform. It leaves this alone.
            if bar.layer.sublayerTransform.m42 != distance {
                bar.layer.sublayerTransform = CATransform3DMakeTranslation(0, distance, 0)
            }
            let isAway = distance > bar.bounds.height / 2
            guard isAway ? bar.isUserInteractionEnabled : hasDisabledBar else { return }
            (bar.isUserInteractionEnabled, hasDisabledBar) = (!isAway, isAway)
        }
    }
#endif
