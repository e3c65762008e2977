#if canImport(SwiftUI) && canImport(UIKit)
    import Fluid
    import FluidApple
    import FluidUIKit
    import SwiftUI
    import UIKit

    extension View {
        /// Has a sheet scroll the `List` or `ScrollView` in this view, and keeps a binding at the size of that list's content.
        func scrolled<Name>(by sheet: LiveInteraction<Sheet<Name>>, contentSize: Binding<Size2>) -> some View {
            background {
                ListFinder(sheet: sheet, contentSize: contentSize).allowsHitTesting(false).accessibilityHidden(true)
            }
        }
    }

    private struct ListFinder<Name: Hashable & Sendable>: UIViewRepresentable {
        let sheet: LiveInteraction<Sheet<Name>>
        let contentSize: Binding<Size2>

        @Environment(\.fluidFeeder) private var feeder

        init(sheet: LiveInteraction<Sheet<Name>>, contentSize: Binding<Size2>) {
            self.sheet = sheet
            self.contentSize = contentSize
        }

        func makeUIView(context: Context) -> ListFinderView {
            let view = ListFinderView(frame: .zero)
            let link = ListLink(sheet: sheet, feeder: feeder, finder: view)
            view.isUserInteractionEnabled = false
            view.onLayout = { link.refreshSoon() }
            return view
        }

        func updateUIView(_ view: ListFinderView, context: Context) {
            view.onContentSize = { [contentSize] size in
                if contentSize.wrappedValue != size { contentSize.wrappedValue = size }
            }
            view.onLayout?()
        }
    }

    /// Lies behind the user's list, with the same frame.
    private final class ListFinderView: UIView {
        var onLayout: (@MainActor () -> Void)?
        var onContentSize: (@MainActor (Size2) -> Void)?

        override func layoutSubviews() {
            super.layoutSubviews()
            onLayout?()
        }

        /// The scroll view whose frame is most like this view's. SwiftUI doesn't promise one, so there may be none.
        func findList() -> UIScrollView? {
            guard let root = controllerView else { return nil }
            return scrollViews(in: root).filter { mismatch(of: $0) < bounds.height / 2 }.min {
                mismatch(of: $0) < mismatch(of: $1)
            }
        }

        private func scrollViews(in view: UIView) -> [UIScrollView] {
            if let scrollView = view as? UIScrollView, !isDescendant(of: scrollView) { return [scrollView] }
            return view.subviews.flatMap { scrollViews(in: $0) }
        }

        private func mismatch(of view: UIView) -> CGFloat {
            let frame = view.convert(view.bounds, to: self)
            return abs(frame.minY) + abs(frame.maxY - bounds.height) + abs(frame.midX - bounds.midX)
        }
    }

    /// Joins a sheet to the scroll view behind a SwiftUI list. It leaves the delegate with SwiftUI.
    @MainActor private final class ListLink<Name: Hashable & Sendable> {
        private let sheet: LiveInteraction<Sheet<Name>>
        private weak var feeder: Feeder?
        private weak var finder: ListFinderView?
        private weak var list: UIScrollView?
        private var observation: NSKeyValueObservation?
        private var follower = ListFollower()
        private var isRefreshDue = false

        init(sheet: LiveInteraction<Sheet<Name>>, feeder: Feeder?, finder: ListFinderView) {
            self.sheet = sheet
            self.feeder = feeder
            self.finder = finder
            feeder?.port.willTouch = { [weak self] in self?.refresh() }
            sheet.drawOutsideSwiftUI = { [weak self] sheet, time in self?.draw(sheet, at: time) }
        }

        /// Layout and the content's size are reported during SwiftUI's update, when no state may change.
        func refreshSoon() {
            guard !isRefreshDue else { return }
            isRefreshDue = true
            Task { @MainActor [weak self] in self?.refresh() }
        }

        private func refresh() {
            isRefreshDue = false
            guard let finder else { return }
            if list?.window == nil { adopt(finder.findList()) }
            guard let list else { return }
            let insets = list.adjustedContentInset
            let offset = Double(list.contentOffset.y + insets.top)
            sheet.update { sheet, now in follower.adopt(offset, into: &sheet, at: now) }
            let beside: CGFloat = finder.bounds.height - list.bounds.height
            let height: CGFloat = insets.top + list.contentSize.height + insets.bottom + beside
            finder.onContentSize?(Size2(width: 0, height: Double(height.rounded())))
        }

        private func adopt(_ found: UIScrollView?) {
            list = found
            feeder?.drivenScrollView = found
            observation = found?.observe(\.contentSize) { [weak self] _, _ in
                MainActor.assumeIsolated { self?.refreshSoon() }
            }
        }

        private func draw(_ sheet: Sheet<Name>, at time: Seconds) {
            guard let offset = follower.offset(for: sheet, at: time), let list else { return }
            list.contentOffset.y = CGFloat(offset) - list.adjustedContentInset.top
        }
    }
#endif
