#if FLUID_UIKIT
    import UIKit

    // What else in UIKit may want a finger that lands on a view.

    extension TouchArena {
        /// Adds a stand-in for each scroll view, tap and pan under the finger, beside our own recognizers.
        func admitSystemRivals(under finger: UITouch, of ours: [FluidGestureRecognizer]) {
            let depths = ours.map { $0.targetView?.depth(under: finger.view) ?? 0 }
            let outermost = depths.min() ?? 0
            // A press speaks for everything that is inside it.
            let pressDepth = zip(ours, depths).filter { $0.0.isPress }.map { $0.1 }.min() ?? .max
            func admitTap(at depth: Int) {
                if depth < pressDepth { admit(SystemRival(tapInsideAPart: depth > outermost), depth: (depth, 0)) }
            }
            for view in finger.touchedViews {
                if view.actsOnTap { admitTap(at: view.depth(.tap)) }
                if view.followsFinger { admit(SystemRival(panAlong: .right, room: DragRoom()), depth: (.max, 0)) }
                guard let list = view as? UIScrollView, !ours.contains(where: { $0.sharedList === list }) else {
                    continue
                }
                let receiver = ours.first { $0.takesRestOfDrag(from: list) }
                receiver?.seat(of: finger)?.handingList = list
                if let pan = list.panAsRival(handsOn: receiver != nil) {
                    admit(pan, depth: (list.depth(.scrolling), 0))
                }
            }
            for other in finger.gestureRecognizers ?? [] where !other.isBlockedBackSwipe {
                // SwiftUI puts all its recognizers on one view, so any of its taps may be a button inside a part.
                if other.isTap, ours.contains(where: { $0.target.standIn != nil && $0.view === other.view }) {
                    admitTap(at: .max - 1)
                } else if other.isContentBackSwipe, let stack = other.navigationStack, stack.viewControllers.count > 1 {
                    let reading = stack.view.reading
                    let swipe = SystemRival(panAlong: .trailing(reading), ways: .trailing(reading), room: DragRoom())
                    admit(swipe, depth: (stack.view.depth(.scrolling), 0))
                } else if ours.contains(where: { $0.competesForDrags && $0.isOuterPan(other) }) {
                    // Nothing says where it can go, so a part at its end doesn't give way to it.
                    let pan = SystemRival(panAlong: .free, room: DragRoom(up: 0, down: 0, left: 0, right: 0))
                    admit(pan, depth: (other.view?.depth(.scrolling) ?? 0, 0))
                }
            }
        }
    }

    extension UIView {
        /// The order of the gestures of one view, from the outside in.
        enum Role: Int, CaseIterable { case tap, part, scrolling, partInside }

        func depth(_ role: Role) -> Int { ancestors.count * Role.allCases.count + role.rawValue }

        /// How far inside the other gestures under a finger a part on this view is.
        ///
        /// A SwiftUI part's view lies beside the one that was touched, and counts as just inside what holds both.
        func depth(under touched: UIView?) -> Int {
            guard let touched, let shared = ([touched] + touched.ancestors).first(where: { isDescendant(of: $0) })
            else { return 0 }
            return shared.depth(shared === self ? .part : .partInside)
        }

        var isInCoastingScrollView: Bool { ancestors.contains { ($0 as? UIScrollView)?.isDecelerating == true } }

        /// Whether the finger is on a control inside the view that follows a finger itself.
        ///
        /// In a sheet's list, a slider or a switch keeps only a drag along it.
        func keepsOwnDrag(under finger: UITouch, besides list: UIScrollView?) -> Bool {
            finger.touchedViews.prefix { !isDescendant(of: $0) }.contains {
                ($0.followsFinger && list == nil) || $0 is UIPickerView
                    || ($0 !== list && ($0 as? UIScrollView)?.belongsToControl == true)
            }
        }

        /// Whether it is a control, or in one, that lies inside another view.
        func isInControl(inside outer: UIView) -> Bool {
            isDescendant(of: outer) && ([self] + ancestors).prefix { $0 !== outer }.contains { $0 is UIControl }
        }

        /// By name, so that no app has to link WebKit for this.
        fileprivate var isWebView: Bool {
            sequence(first: Mirror(reflecting: self)) { $0.superclassMirror }.contains {
                "\($0.subjectType)" == "WKWebView"
            }
        }

        fileprivate var followsFinger: Bool { self is UISlider || self is UISwitch }

        /// A scroll view's own tap recognizers are for its indicators, and don't count.
        fileprivate var actsOnTap: Bool {
            self is UIControl || self is UITableViewCell || self is UICollectionViewCell || self is UITextView
                || (!(self is UIScrollView) && (gestureRecognizers ?? []).contains { $0.isTap })
        }
    }

    extension UIScrollView {
        var scrollsAcross: Bool {
            alwaysBounceHorizontal || contentSize.width > bounds.inset(by: adjustedContentInset).width + 0.5
        }

        /// Whether it is the inside of a control, whose drags are never a part's: a wheel, an editable text or a web page.
        var belongsToControl: Bool {
            if let text = self as? UITextView { return text.isEditable && isScrollEnabled }
            return ancestors.contains { $0 is UIPickerView } || superview?.isWebView == true
        }

        /// Nil if it can't scroll.
        func panAsRival(handsOn: Bool) -> SystemRival? {
            let visible = bounds.inset(by: adjustedContentInset)
            let scrollsDown = alwaysBounceVertical || contentSize.height > visible.height + 0.5
            guard isScrollEnabled, scrollsAcross || scrollsDown else { return nil }
            let room = DragRoom(
                up: Double(contentSize.height - visible.maxY),
                down: refreshControl == nil ? Double(visible.minY) : .infinity,
                left: Double(contentSize.width - visible.maxX), right: Double(visible.minX))
            let line: DragDirection = scrollsAcross ? (scrollsDown ? .free : .right) : .down
            return SystemRival(panAlong: line, room: room, isCoasting: isDecelerating, handsOn: handsOn)
        }
    }

    extension UITouch {
        /// The view that was touched, and those around it, from the inside out.
        fileprivate var touchedViews: [UIView] { view.map { [$0] + $0.ancestors } ?? [] }

        /// Those of our recognizers that have this finger, and compete for it.
        var fluidRecognizers: [FluidGestureRecognizer] {
            (gestureRecognizers ?? []).compactMap { $0 as? FluidGestureRecognizer }.filter { !$0.isPassive }
        }

        var isTakenByPan: Bool {
            (gestureRecognizers ?? []).contains {
                $0 is UIPanGestureRecognizer && $0.state != .possible && $0.state != .failed
            }
        }

        func cancelTaps(where isMeant: (UIGestureRecognizer) -> Bool) {
            for tap in gestureRecognizers ?? [] where tap.isTap && isMeant(tap) { tap.cancelTouches() }
        }
    }

    extension UIGestureRecognizer {
        /// Turning a recognizer off and on is the only public way to take a finger from it.
        func cancelTouches() {
            guard isEnabled else { return }
            isEnabled = false
            isEnabled = true
        }

        /// Whether it is a tap recognizer, or SwiftUI's for a button, which is not of that class but says that it is.
        var isTap: Bool { isKind(of: UITapGestureRecognizer.self) }

        var needsTwoFingers: Bool {
            self is UIPinchGestureRecognizer || self is UIRotationGestureRecognizer
                || (self as? UIPanGestureRecognizer)?.minimumNumberOfTouches ?? 1 > 1
        }

        var isScrollViewPan: Bool { (view as? UIScrollView)?.panGestureRecognizer === self }

        var isEdgeSwipe: Bool { self is UIScreenEdgePanGestureRecognizer && !isContentBackSwipe }

        /// Whether it is the back swipe of iOS 26, which starts anywhere on the screen and not only at its edge.
        var isContentBackSwipe: Bool {
            // Swift 6.2 came with the first SDK that declares it.
            #if compiler(>=6.2)
                if #available(iOS 26.0, *) { return navigationStack?.interactiveContentPopGestureRecognizer === self }
            #endif
            return false
        }

        var navigationStack: UINavigationController? {
            var responder: UIResponder? = view
            while let current = responder, !(current is UINavigationController) { responder = current.next }
            return responder as? UINavigationController
        }
    }
#endif
