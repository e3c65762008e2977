#if FLUID_UIKIT
    import FluidUIKit
    import UIKit

    /// Lies behind a SwiftUI view that is a zoom's source or a matched element, with the same frame.
    @available(iOS 18.0, *)
    final class ZoomMarkerView: InertView, ZoomMarker {
        /// The id of the item whose source it is, if it is one.
        var sourceID: AnyHashable?
        var hide: @MainActor (Bool) -> Void = { _ in }

        /// A picture of the part of its screen that it marks, as SwiftUI's views have no layers of their own to copy.
        func makeCopy() -> UIView? {
            guard let screen = nearestController?.view, bounds.width > 0, bounds.height > 0 else { return nil }
            // SwiftUI hides and shows views as it is laid out.
            screen.layoutIfNeeded()
            let renderer = UIGraphicsImageRenderer(bounds: convert(bounds, to: screen))
            return UIImageView(image: renderer.image { screen.layer.render(in: $0.cgContext) })
        }

        func setOriginalHidden(_ isHidden: Bool) { hide(isHidden) }
    }

    /// Presents a screen with the UIKit zoom for SwiftUI's modifier.
    @available(iOS 18.0, *)
    final class ZoomPresentation: BoundPresentation {
        /// The id that the item's source was marked with.
        var sourceID: AnyHashable?
        var itemID: AnyHashable?
        var spring: SpringCurve?
        var swipesFromEdge = true
        /// Makes the screen's controller. It is let go when the screen has left.
        var makeContent: @MainActor () -> UIViewController? = { nil }
        private(set) var content: UIViewController?

        private weak var marker: ZoomMarkerView?
        private var zoom: FluidZoomTransition? { screen as? FluidZoomTransition }

        /// Whether a screen for another item is on its way back. That ends at once, and the new one grows from its own source.
        func giveWay(to id: AnyHashable) -> Bool {
            if id != itemID, wasSentAway { isReplacing = true }
            return isReplacing
        }

        override func makeScreen() -> (screen: any BoundScreen, controller: UIViewController)? {
            guard let content = makeContent() else { return nil }
            let zoom = FluidZoomTransition(for: content, spring: spring) { [weak self] in self?.source() }
            // SwiftUI stops updating a view that has disappeared, and this one must hear of its binding.
            zoom.tellsPresenter = false
            zoom.onPlaceChange = { [weak self] _ in self?.screenDidTurn() }
            zoom.onDismiss = { [weak self] in self?.screenDidLeave() }
            self.content = content
            return (zoom, content)
        }

        override func screenDidLeave() {
            content = nil
            super.screenDidLeave()
        }

        override func releaseContent() { (sourceID, itemID, makeContent) = (nil, nil, { nil }) }

        override func updateScreen() {
            guard let zoom else { return }
            connect(zoom) { $0.driver.presence }
            zoom.configuration.swipesFromEdge = swipesFromEdge
            if isReplacing { zoom.leave(.immediate) }
        }

        private func source() -> UIView? {
            if let marker, marker.window != nil, marker.sourceID == sourceID { return marker }
            func find(in view: UIView) -> ZoomMarkerView? {
                if let marker = view as? ZoomMarkerView, marker.sourceID == sourceID { return marker }
                return view.subviews.lazy.compactMap { find(in: $0) }.first
            }
            marker = sourceID == nil ? nil : window.flatMap { find(in: $0) }
            return marker
        }
    }

    @available(iOS 18.0, *)
    extension FluidZoomTransition: BoundScreen {
        var isLeaving: Bool { state == .closed }
        var mover: Mover { driver.mover }
        func comeBack() { state = .open }
        func letGo() { driver.cancelTouches() }
        func leave(_ animation: PartAnimation) { move(to: .closed, animation: animation) }
    }
#endif
