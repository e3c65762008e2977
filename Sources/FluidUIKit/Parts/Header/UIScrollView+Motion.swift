#if FLUID_UIKIT
    import UIKit

    extension UIScrollView {
        @MainActor private final class Reporter {
            let report: @MainActor (PartMotion) -> Void
            var observation: NSKeyValueObservation?

            init(_ report: @escaping @MainActor (PartMotion) -> Void) { self.report = report }
        }

        private static let reporters = AssociatedObject<Reporter>()

        /// How far it is scrolled from its start, as a part says it. Its progress is 1 at the end.
        public var fluidMotion: PartMotion {
            let insets = adjustedContentInset
            let position = CGPoint(x: contentOffset.x + insets.left, y: contentOffset.y + insets.top)
            let room = bounds.inset(by: insets)
            let (offset, range) =
                scrollsAcross
                ? (position.x, contentSize.width - room.width) : (position.y, contentSize.height - room.height)
            return PartMotion(position: position, progress: range > 0 ? Double(offset / range) : 0)
        }

        /// Called at once, and then each time that it scrolls. It leaves the delegate to you.
        public var onFluidMotion: (@MainActor (PartMotion) -> Void)? {
            get { Self.reporters[self]?.report }
            set {
                let reporter = newValue.map(Reporter.init)
                Self.reporters[self] = reporter
                reporter?.observation = onChange(of: \.contentOffset) { [weak self] in
                    if let self { onFluidMotion?(fluidMotion) }
                }
                newValue?(fluidMotion)
            }
        }
    }
#endif
