#if canImport(UIKit)
    import Fluid
    import FluidApple
    import UIKit

    /// A sheet's backdrop and panel, and their measurements. It lets through the touches that miss both.
    final class SheetView: UIView {
        let panel = PanelView(label: "Sheet")
        let backdrop = UIControl()

        /// As high as the part of the keyboard that covers the view.
        private let keyboardGauge = UIView()
        /// The top edge at which the panel is laid out. It gets anywhere else by transform.
        private(set) var highestTop = 0.0

        init() {
            super.init(frame: .zero)
            clipsToBounds = true
            backdrop.backgroundColor = .black
            backdrop.alpha = 0
            addSubview(backdrop)
            addSubview(panel)
            followKeyboard()
        }

        required init?(coder: NSCoder) { nil }

        /// The gap that is always left above the sheet, in points.
        var topInset: Double { Double(safeAreaInsets.top) + 10 }

        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
            let hit = super.hitTest(point, with: event)
            return hit === self ? nil : hit
        }

        func layOut(_ content: UIView, highestTop: Double) {
            self.highestTop = highestTop
            UIView.performWithoutAnimation {
                backdrop.frame = bounds
                let floor = bounds.height - keyboardGauge.bounds.height
                panel.layOut(content, top: CGFloat(highestTop), floor: floor, in: bounds)
                // From the panel, so that the content has its new safe area before it is measured.
                panel.layoutIfNeeded()
            }
        }

        func draw(top: Double, dimming: CGFloat) {
            panel.shift(by: Vector2(x: 0, y: top - highestTop))
            // UIKit gives no touches to a view that is all but clear, and VoiceOver is held to the same rule.
            backdrop.alpha = dimming
            let isModal = dimming > 0.01
            if accessibilityViewIsModal != isModal { accessibilityViewIsModal = isModal }
        }

        /// Measures the content as it is laid out now. With no list, all of it is header.
        func measure(_ content: UIViewController, list: UIScrollView?, isFitted: Bool) -> SheetLayout {
            var layout = SheetLayout(
                containerHeight: Double(bounds.height), topInset: topInset,
                headerHeight: Double(PanelView.grabberHeight), keyboardHeight: Double(keyboardGauge.bounds.height))
            guard let list else {
                layout.headerHeight += isFitted ? Double(fittedHeight(of: content).rounded()) : layout.containerHeight
                return layout
            }
            let frame = list.convert(list.bounds, to: panel)
            let (insets, footer) = (list.adjustedContentInset, max(content.view.frame.maxY - frame.maxY, 0))
            layout.headerHeight = Double(frame.minY.rounded())
            layout.contentHeight = Double((insets.top + list.contentSize.height + insets.bottom + footer).rounded())
            return layout
        }

        private func fittedHeight(of content: UIViewController) -> CGFloat {
            let preferred = content.preferredContentSize.height
            guard preferred <= 0 else {
                return preferred + (keyboardGauge.bounds.height > 0 ? 0 : safeAreaInsets.bottom)
            }
            return content.view.systemLayoutSizeFitting(
                CGSize(width: bounds.width, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel
            ).height
        }

        private func followKeyboard() {
            keyboardLayoutGuide.usesBottomSafeArea = false
            keyboardGauge.isHidden = true
            keyboardGauge.translatesAutoresizingMaskIntoConstraints = false
            addSubview(keyboardGauge)
            NSLayoutConstraint.activate([
                keyboardGauge.topAnchor.constraint(equalTo: keyboardLayoutGuide.topAnchor),
                keyboardGauge.bottomAnchor.constraint(equalTo: keyboardLayoutGuide.bottomAnchor),
                keyboardGauge.leadingAnchor.constraint(equalTo: leadingAnchor),
                keyboardGauge.widthAnchor.constraint(equalToConstant: 1),
            ])
        }
    }
#endif
