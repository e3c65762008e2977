#if FLUID_UIKIT
    import UIKit

    // The stubs have no submodules.
    #if !STUB_IOS
        import UIKit.UIGestureRecognizerSubclass
    #endif

    /// Gives a part the scrolls of a trackpad or a wheel that it would have won as a finger's drags.
    ///
    /// A scroll has no touches, so only a pan can read it.
    package final class TrackpadRecognizer: UIPanGestureRecognizer, UIGestureRecognizerDelegate {
        /// The recognizer that gives the same part its fingers.
        private let twin: @MainActor () -> FluidGestureRecognizer?
        private let actionTarget = SystemCallback()
        /// Whether UIKit has offered it the scroll that is under way.
        private var isUnderPointer = false
        private var feed: ScrollFeed?
        private var hasBegun = false

        package init(twin: @escaping @MainActor () -> FluidGestureRecognizer?) {
            self.twin = twin
            super.init(target: actionTarget, action: SystemCallback.selector)
            (allowedScrollTypesMask, allowedTouchTypes, delegate) = (.all, [], self)
            actionTarget.action = { [weak self] in self?.follow() }
        }

        package override func shouldReceive(_ event: UIEvent) -> Bool {
            guard event.type == .scroll, twin()?.isEnabled == true,
                twin()?.target.receiver?.inputs.contains(.scrolling) == true
            else { return false }
            isUnderPointer = true
            return true
        }

        /// The system's pans begin on any heading, so they wait until this has seen it.
        package override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
            !(other is TrackpadRecognizer) && !isSharedPan(other)
                && (other.isScrollViewPan || twin()?.isOuterPan(other) == true)
        }

        package func gestureRecognizer(
            _ gestureRecognizer: UIGestureRecognizer,
            shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
        ) -> Bool {
            isSharedPan(otherGestureRecognizer)
        }

        /// Every one under the pointer holds the same contest, so only its winner begins.
        package func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
            let pointer = location(in: nil)
            guard let hit = view?.window?.hitTest(pointer, with: nil),
                let stroke = ScrollStroke(
                    at: Vector2(pointer), translation: Vector2(translation(in: nil)), time: CACurrentMediaTime())
            else { return false }
            let views = [hit] + hit.ancestors
            let ours = views.flatMap { $0.gestureRecognizers ?? [] }.compactMap { $0 as? TrackpadRecognizer }.filter {
                $0.covers(pointer)
            }
            var bids: [(depth: (Int, Int), claim: TouchClaim, owner: TrackpadRecognizer?, feed: ScrollFeed?)] = []
            for pan in ours {
                guard let twin = pan.twin(), let feed = twin.feed(for: stroke) else { continue }
                bids.append(((twin.targetView?.depth(under: hit) ?? 0, twin.target.depth), feed.claim, pan, feed))
            }
            for case let list as UIScrollView in views
            where !ours.contains(where: { $0.isSharedPan(list.panGestureRecognizer) }) {
                if let rival = list.panAsRival(handsOn: false) {
                    bids.append(((list.depth(.scrolling), 0), rival.claim(on: stroke), nil, nil))
                }
            }
            bids.sort { $0.depth > $1.depth }
            feed = stroke.winner(among: bids.map(\.claim)).flatMap { bids[$0].owner === self ? bids[$0].feed : nil }
            return feed != nil
        }

        package override func reset() {
            super.reset()
            if hasBegun { twin()?.target.receiver?.cancelTouches() }
            (isUnderPointer, feed, hasBegun) = (false, nil, false)
        }

        private func covers(_ pointer: CGPoint) -> Bool {
            // SwiftUI puts all its recognizers on one view.
            isUnderPointer && twin()?.target.standIn.map { $0.bounds.contains($0.convert(pointer, from: nil)) } != false
        }

        private func isSharedPan(_ other: UIGestureRecognizer) -> Bool {
            other === twin()?.sharedList?.panGestureRecognizer
        }

        private func follow() {
            guard let feed else { return }
            if !hasBegun { feed.begin() }
            hasBegun = state == .began || state == .changed
            let phase: Touch.Phase = hasBegun ? .move : (state == .ended ? .up : .cancel)
            feed.send(phase, translation: Vector2(translation(in: nil)), at: CACurrentMediaTime())
        }
    }

    extension FluidGestureRecognizer {
        fileprivate func feed(for stroke: ScrollStroke) -> ScrollFeed? {
            noteSurroundings()
            let windowToTarget = fromWindow
            return ScrollFeed(stroke, to: target.receiver) { Vector2(CGPoint($0).applying(windowToTarget)) }
        }
    }
#endif
