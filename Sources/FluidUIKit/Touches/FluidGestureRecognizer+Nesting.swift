#if FLUID_UIKIT
    import UIKit

    // A part in a screen that has been sent away must not act on a finger that it still has.
    extension FluidGestureRecognizer {
        private struct Touched { weak var recognizer: FluidGestureRecognizer? }

        /// Those that may have a finger.
        private static var touched: [Touched] = []

        func noteLanding() {
            Self.touched.removeAll { $0.recognizer === self || $0.recognizer?.stillHasSeat != true }
            Self.touched.append(Touched(recognizer: self))
        }

        static func cancelTouches(where isMeant: (FluidGestureRecognizer) -> Bool) {
            for recognizer in touched.compactMap(\.recognizer) where recognizer.target.receiver?.hasFingers == true {
                if isMeant(recognizer) { recognizer.concede() }
            }
        }

        package func cancelTouchesInside() { Self.cancelTouches { $0 !== self && $0.isIn(self) } }

        func noteSurroundings() {
            let views = targetView?.ancestors ?? []
            func outerParts() -> [(any AnyDriver)?] {
                let onViews = views.flatMap { $0.gestureRecognizers ?? [] }.compactMap { $0 as? FluidGestureRecognizer }
                return sequence(first: target) { $0.outer }.map(\.receiver)
                    + onViews.filter { isIn($0) }.map(\.target.receiver)
            }
            target.receiver?.noteSurroundings(
                outerParts(),
                isInSystemPager: views.contains {
                    ($0 as? UIScrollView).map { $0.isPagingEnabled && $0.scrollsAcross } == true
                })
        }

        /// Whether its part is another, or lies inside that.
        func isIn(_ other: FluidGestureRecognizer) -> Bool {
            sequence(first: target) { $0.outer }.contains { $0 === other.target }
                || other.targetView.map { targetView?.isDescendant(of: $0) == true } == true
        }
    }
#endif
