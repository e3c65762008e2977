#if FLUID_UIKIT
    import UIKit

    /// Lies over the window while Core Animation shows a flight, so that it is the first to be hit-tested. It takes no touch.
    ///
    /// After a stall the views are still where the last frame left them. It first puts them where the finger saw them.
    final class CatchUpView: UIView {
        private struct Entry { weak var part: HandOver? }

        private static let ofWindow = AssociatedObject<CatchUpView>()
        private static var entries: [Entry] = []
        private static weak var latest: CatchUpView?

        static func add(_ part: HandOver, in window: UIView) {
            let view = ofWindow[window] ?? CatchUpView(frame: .zero)
            if latest !== view { latest?.removeFromSuperview() }
            (ofWindow[window], latest) = (view, view)
            if !entries.contains(where: { $0.part === part }) { entries.append(Entry(part: part)) }
            if window.subviews.last !== view { window.addSubview(view) }
        }

        /// It also forgets those that have been freed.
        static func remove(_ part: HandOver?) {
            entries.removeAll { $0.part == nil || $0.part === part }
            if entries.isEmpty, !isTesting { latest?.removeFromSuperview() }
        }

        private static var isTesting = false

        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
            guard let time = event?.timestamp, !Self.isTesting else { return nil }
            Self.isTesting = true
            for entry in Self.entries { entry.part?.catchUp(to: time) }
            Self.isTesting = false
            if Self.entries.isEmpty {
                SystemCallback.call(after: 0) { if Self.entries.isEmpty { self.removeFromSuperview() } }
            }
            return nil
        }
    }

#endif
