#if FLUID_UIKIT
    import UIKit

    /// A sheet's backdrop, panel and accessory. It measures the content, and lets through the touches that miss them.
    final class SheetView<Name: Hashable & Sendable>: FluidPartView<SheetConfiguration<Name>> {
        private(set) lazy var panel = PanelView(handle: handle)
        private(set) lazy var follower = ListFollower(driver)
        weak var controller: FluidSheetController<Name>?
        /// The list that the app has named, if it has.
        var namedList: (@MainActor () -> UIScrollView?)? { didSet { setNeedsLayout() } }
        weak var content: UIViewController? { didSet { if let content { panel.carry(content.view) } } }
        var accessory: UIView? {
            didSet {
                oldValue?.removeFromSuperview()
                if let accessory {
                    accessoryLayer.carry(accessory)
                    add(accessoryLayer, as: .accessory)
                    insertSubview(accessoryLayer, at: subviews.firstIndex(of: panel.surface) ?? 0)
                }
                needsArranging = true
            }
        }
        var needsArranging = true { didSet { if needsArranging { setNeedsLayout() } } }

        private let accessoryLayer = LayerView(nil)
        private let focus = FocusWatcher()
        /// Lies in the screen that a navigation controller shows, to hear of a push or a pop.
        private let screenWatcher = WindowWatcher()
        private var overhang = AddedInsets()
        private var arranged: SheetConfiguration<Name>?
        var isContentReleased = false

        init(_ sheet: SheetConfiguration<Name>, at detent: Name) {
            super.init(sheet, at: detent, avoidsKeyboard: true)
            clipsToBounds = true
            let backdrop = LayerView(nil)
            backdrop.backgroundColor = .black
            add(backdrop, as: .backdrop)
            addSubview(panel.surface)
            add(panel, as: .panel)
            // A drag on the backdrop is not the sheet's.
            driver.attach(to: panel)
            panel.onContentHeight = { [weak self] in self?.setNeedsLayout() }
            // Reported from inside the list's own layout, so the measuring waits for ours.
            follower.onChange = { [weak self] in self?.setNeedsLayout() }
            screenWatcher.didMove = { [weak self] in self?.setNeedsLayout() }
            focus.watch(inside: nil) { [weak self] _ in self?.setNeedsLayout() }
        }

        var list: UIScrollView? {
            guard namedList == nil else { return namedList?() }
            return content?.shownScreen.contentScrollView(for: .top) ?? content?.viewIfLoaded?.mainList()
        }

        /// Gives the content its own insets back until the sheet is shown again, as the app may show it elsewhere.
        func releaseContent() {
            isContentReleased = true
            follower.list = nil
            screenWatcher.watch(nil)
            if let content { overhang.set(.zero, on: content) }
        }

        override func measure(_ sheet: inout SheetConfiguration<Name>) {
            guard let content, !isContentReleased else { return }
            if sheet.space.keyboardHeight > 0, !panel.holdsFirstResponder { sheet.space.keyboardHeight = 0 }
            sheet.isModalInPresentation = controller?.isGuarded == true
            screenWatcher.watch(content.shownScreen === content ? nil : content.shownScreen.viewIfLoaded)
            sheet.accessorySize = accessory.map { Size2($0.fittingSize()) } ?? .zero
            // A list that is given no room builds no rows, and then says that it has none.
            if !driver.isMeasured { sheet.contentHeight = sheet.space.size.height }
            // The panel's place depends on the content's height, and the content's insets on that place.
            for pass in 0..<2 {
                let isNew = arrange(as: sheet)
                guard pass == 0 || isNew else { break }
                content.view.layoutIfNeeded()
                measure(content, for: &sheet)
            }
            if driver.isMeasured { panel.show(driver.pose(of: .panel)) }
        }

        override func prepareForInput() {
            super.prepareForInput()
            follower.adoptOffsetIfIdle()
        }

        override func layoutSubviews() {
            super.layoutSubviews()
            controller?.didMeasure()
        }

        override func prepareForLift() { driver.configuration.isModalInPresentation = controller?.isGuarded == true }
        override var takesTouches: Bool { interaction.cover < 0.5 && controller?.takesTouches != false }
        /// Between two detents its content is laid out in each frame, and it moves its list and the sheet below itself.
        override var flyingViews: [FlyingView]? {
            let presence = driver.presence
            let resizes = configuration.options.resizesWhileMoving && presence.goal == .open && presence.openness == 1
            return resizes || interaction.isScrollingList || controller?.below != nil ? nil : super.flyingViews
        }

        override var mayFly: Bool { true }

        override func didDraw() { controller?.didDraw() }
        override func react(to event: inout InteractionEvent) { controller?.react(to: event) }

        override func layOut() {
            if driver.isMeasured { arrange(as: driver.applied) }
            super.layOut()
        }

        override func pose() {
            super.pose()
            guard !isContentReleased, isLaidOut, let content else { return }
            let (surplus, hanging) = driver.read { [time] in
                ($0.applied.surplus(of: $0.wrapped, at: time), $0.applied.overhang(of: $0.wrapped, at: time))
            }
            panel.surplus = CGFloat(surplus)
            overhang.set(UIEdgeInsets(hanging), on: content)
        }

        /// Returns whether anything has changed.
        @discardableResult private func arrange(as sheet: SheetConfiguration<Name>) -> Bool {
            guard needsArranging || arranged?.isSame(as: sheet) != true else { return false }
            (arranged, needsArranging) = (sheet, false)
            panel.arrange(as: sheet.panel)
            panel.layOut(in: sheet.frame(of: .panel), of: sheet.space)
            accessoryLayer.layOut(in: sheet.frame(of: .accessory), of: sheet.space)
            return true
        }

        /// Measures the content as it is laid out now. With no list, all of it is header.
        private func measure(_ content: UIViewController, for sheet: inout SheetConfiguration<Name>) {
            let list = sheet.opening == .up && sheet.options.sharesDragWithList ? self.list : nil
            follower.list = list
            driver.gesture?.sharedList = list
            (sheet.refreshes, sheet.listScrollsItself) = (list?.refreshControl != nil, list != nil)
            panel.fitsContent =
                list == nil && sheet.detents.isAtMostFitted && content.preferredContentSize == .zero
                && content.shownScreen === content
            guard let list else {
                let isFitted = sheet.detents.names.contains { sheet.detents[$0] == .fitted }
                sheet.headerHeight = max(isFitted ? fittedLength(of: content, in: sheet) : Double(bounds.height), 1)
                sheet.contentHeight = 0
                return
            }
            // A bar that lies over the list's top is header too.
            let (frame, bar) = (list.convert(list.bounds, to: panel.carrier), list.safeAreaInsets.top)
            let footer = max(content.view.convert(content.view.bounds, to: panel.carrier).maxY - frame.maxY, 0)
            let hanging = min(overhang.insets.bottom, footer + list.adjustedContentInset.bottom)
            sheet.headerHeight = max(Double(frame.minY + bar).rounded(), 1)
            sheet.contentHeight = (follower.contentLength + Double(footer - hanging - bar)).rounded()
        }

        /// The length that the panel needs along the sheet's line, in points. In a navigation controller that is for the screen on top.
        private func fittedLength(of content: UIViewController, in sheet: SheetConfiguration<Name>) -> Double {
            let (screen, hanging) = (content.shownScreen, overhang.insets)
            let preferred = screen.preferredContentSize
            guard sheet.opening == .up || sheet.opening == .down else {
                let width = preferred.width > 0 ? preferred.width : screen.view.fittingSize().width
                return sheet.grabberLength + Double(width).rounded()
            }
            let bars = screen.view.safeAreaInsets - content.view.safeAreaInsets + UIEdgeInsets(sheet.contentSafeArea)
            let fitting = screen.view.fittingSize(width: screen.view.bounds.width).height - hanging.top - hanging.bottom
            let height = preferred.height > 0 ? preferred.height + bars.top + bars.bottom : fitting
            return (sheet.grabberLength + Double((panel.header?.bounds.height ?? 0) + height)).rounded()
        }
    }
#endif
