#if FLUID_UIKIT
    import UIKit

    /// One of the app's lists under a header. It leaves room for that in its insets, and gives those back when it is let go.
    @MainActor final class HeaderList {
        private(set) weak var view: UIScrollView?
        /// That of its page.
        let number: Int
        /// Whether it has yet to be put where it belongs. A new list may have no rows for a moment.
        var owesPlace = true
        /// Its offset when it was last looked at.
        var lastOffset = 0.0

        /// Keeps the tap that stops a coast of the header's from the rows. The list knows nothing of that coast.
        var tapShield: TapWatcher?
        private var observations: [NSKeyValueObservation] = []
        private var added = (top: CGFloat(0), bottom: CGFloat(0))
        /// How much of the room at the top has been taken away again, for section headers.
        private var given: CGFloat = 0
        private var sizes = SIMD3<Double>()
        /// Its top inset while the header is whole, and no refresh is under way.
        private(set) var top: CGFloat = 0

        init(_ view: UIScrollView, number: Int, didChange: @escaping @MainActor (HeaderList) -> Void) {
            (self.view, self.number) = (view, number)
            let report: @MainActor () -> Void = { [weak self] in if let self { didChange(self) } }
            observations = [
                view.onChange(of: \.contentOffset, report), view.onChange(of: \.contentSize, report),
                view.layer.onChange(of: \.bounds, report),
            ]
        }

        var offset: Double {
            get { Double((view?.contentOffset.y ?? 0) + top) }
            set {
                if abs(newValue - offset) > 1e-6 { view?.contentOffset.y = CGFloat(newValue) - top }
                lastOffset = offset
            }
        }

        var largestOffset: Double { Double((view?.restingOffsets.upperBound ?? 0) + top) }
        var isScrolling: Bool {
            guard let view else { return false }
            return view.isDragging || view.isDecelerating
        }

        /// Makes room for the header, and enough at the bottom for a short list to hold it collapsed. Returns whether a size has changed.
        @discardableResult func fit(room: Double, range: Double) -> Bool {
            guard let view else { return false }
            setInsets(top: CGFloat(room) - given, bottom: added.bottom)
            if view.refreshControl?.isRefreshing != true { top = view.adjustedContentInset.top + given }
            let length = top + view.contentSize.height + view.adjustedContentInset.bottom - added.bottom
            setInsets(top: added.top, bottom: max(view.bounds.height + CGFloat(range) - length, 0))
            let before = sizes
            sizes = (SIMD3(Double(top), Double(view.contentSize.height), Double(view.bounds.height)) * 100).rounded(
                .toNearestOrEven)
            return sizes != before
        }

        /// Section headers stop at the top inset, so that shrinks as the header collapses. Only a list that has some pays for this.
        ///
        /// `lead` keeps the inset ahead of a list that is on its way back, which would otherwise bounce off it.
        func letSectionsRise(by collapse: Double, lead: Double) {
            let rise = hasSectionHeaders ? CGFloat(min(collapse, offset - lead).usableLength) : 0
            guard rise != given else { return }
            let kept = offset
            setInsets(top: added.top + given - rise, bottom: added.bottom)
            (given, offset) = (rise, kept)
        }

        func release() {
            observations = []
            tapShield.take()?.detach()
            setInsets(top: 0, bottom: 0)
        }

        private var hasSectionHeaders: Bool {
            let view = view
            if let table = view as? UITableView {
                return table.style == .plain && table.numberOfSections > 0
                    && table.rectForHeader(inSection: 0).height > 0
            }
            return (view as? UICollectionView)?.visibleSupplementaryViews(
                ofKind: UICollectionView.elementKindSectionHeader
            ).isEmpty == false
        }

        private func setInsets(top: CGFloat, bottom: CGFloat) {
            guard let view, abs(top - added.top) + abs(bottom - added.bottom) > 1e-6 else { return }
            let change = UIEdgeInsets(top: top - added.top, left: 0, bottom: bottom - added.bottom, right: 0)
            added = (top, bottom)
            view.contentInset = view.contentInset + change
        }
    }
#endif
