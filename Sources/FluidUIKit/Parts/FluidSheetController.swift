#if canImport(UIKit)
    import Fluid
    import FluidApple
    import UIKit

    /// A sheet with named detents, which shares each drag and fling with the list inside it.
    ///
    /// ```swift
    /// let (map, places) = (UIViewController(), UIViewController())
    /// FluidSheetController(places, detents: ["peek": .height(120), "full": .full], detent: "peek").show(in: map)
    /// ```
    ///
    /// It scrolls your own scroll view, and leaves the delegate with you. It stands on the keyboard, and with a `hidden`
    /// detent it can be dismissed, after which it leaves its parent.
    public final class FluidSheetController<Name: Hashable & Sendable>: UIViewController, FluidPart {
        /// What joins the sheet to its view.
        public let behavior: FluidBehavior<Sheet<Name>>
        /// The controller inside the sheet.
        public let content: UIViewController
        /// The heights at which it rests.
        public var detents: Detents<Name> {
            didSet {
                // The second is for a change from a callback, in the middle of a measuring.
                measure()
                viewIfLoaded?.setNeedsLayout()
            }
        }
        /// The list that shares the sheet's drags. It starts as the content's view or first subview that is a scroll view.
        public weak var scrollView: UIScrollView? { didSet { adoptScrollView() } }
        /// The opacity of the backdrop at the highest detent. At zero, touches beside the sheet always go through.
        public var dimming: CGFloat = 0.35 { didSet { behavior.driver.render() } }

        private let panel = PanelView(label: "Sheet")
        private let backdrop = UIControl()
        /// As high as the part of the keyboard that covers the view.
        private let keyboardGauge = UIView()
        private var contentObservation: NSKeyValueObservation?
        /// The detent to rise to when it is next shown.
        private var openingDetent: Name
        private var isOnShow = false
        private var isMeasuring = false
        /// The top edge at which the panel is laid out. It gets anywhere else by transform.
        private var highestTop = 0.0
        private var list = (offset: 0.0, isMoving: false)

        /// Creates a sheet. A nil `feel` is the sheet's own.
        public init(_ content: UIViewController, detents: Detents<Name>, detent: Name, feel: DragFeel? = nil) {
            var sheet = Sheet(detents, at: detent, layout: SheetLayout(containerHeight: 0))
            if let feel { sheet.feel = feel }
            behavior = FluidBehavior(unattached: sheet)
            self.content = content
            self.detents = detents
            openingDetent = detent
            super.init(nibName: nil, bundle: nil)
            behavior.draw = { [weak self] in self?.render($0, at: $1) }
            behavior.react = { [weak self] in self?.react(to: $0) }
            behavior.prepare = { [weak self] in
                self?.measure()
                return true
            }
        }

        /// Returns nil: parts are made in code.
        public required init?(coder: NSCoder) { nil }

        /// The sheet's surface, for its colour and corners.
        public var surface: UIView { panel.surface }

        /// The detent that it rests at or is heading for. Setting it springs there, if there is one by that name.
        public var detent: Name {
            get { isOnShow ? interaction.detent ?? openingDetent : openingDetent }
            set {
                guard detents[newValue] != nil else { return }
                if newValue != detents.hidden { openingDetent = newValue }
                if isOnShow { behavior.perform(String(describing: newValue)) { $0.move(to: newValue, at: $1) } }
            }
        }

        /// Adds the sheet to a controller, over its whole view. One with a `hidden` detent rises from there.
        public func show(in parent: UIViewController) {
            guard self.parent !== parent else {
                detent = openingDetent
                return
            }
            leaveParent()
            parent.addChild(self)
            view.frame = parent.view.bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            parent.view.addSubview(view)
            didMove(toParent: parent)
            view.setNeedsLayout()
            UIAccessibility.post(notification: .layoutChanged, argument: panel.handle)
        }

        /// Makes a view that lets through the touches that miss the sheet.
        public override func loadView() { view = PassThroughView() }

        /// Builds the backdrop and the panel.
        public override func viewDidLoad() {
            super.viewDidLoad()
            view.clipsToBounds = true
            backdrop.backgroundColor = .black
            backdrop.alpha = 0
            backdrop.addAction(UIAction { [weak self] _ in self?.lower() }, for: .touchUpInside)
            view.addSubview(backdrop)
            view.addSubview(panel)
            addChild(content)
            panel.addPlacedSubview(content.view)
            content.didMove(toParent: self)
            followKeyboard()
            behavior.attach(to: panel)
            panel.handle.onStep = { [weak self] step in
                self?.behavior.perform(step > 0 ? "up" : "down") { $0.step(by: step, at: $1) }
            }
            let candidates: [UIView] = [content.view] + content.view.subviews
            scrollView = scrollView ?? candidates.compactMap { $0 as? UIScrollView }.first
        }

        /// Follows the container, the safe area and the keyboard.
        public override func viewDidLayoutSubviews() {
            super.viewDidLayoutSubviews()
            measure()
        }

        /// Follows the content's preferred height, for a `fitted` detent.
        public override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
            super.preferredContentSizeDidChange(forChildContentContainer: container)
            viewIfLoaded?.setNeedsLayout()
        }

        /// Dismisses the sheet or, if it can't be dismissed, lowers it.
        public override func accessibilityPerformEscape() -> Bool {
            let before = detent
            lower()
            return detent != before
        }

        // MARK: Layout

        private func followKeyboard() {
            let guide = view.keyboardLayoutGuide
            guide.usesBottomSafeArea = false
            keyboardGauge.isHidden = true
            keyboardGauge.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(keyboardGauge)
            NSLayoutConstraint.activate([
                keyboardGauge.topAnchor.constraint(equalTo: guide.topAnchor),
                keyboardGauge.bottomAnchor.constraint(equalTo: guide.bottomAnchor),
                keyboardGauge.leadingAnchor.constraint(equalTo: view.leadingAnchor),
                keyboardGauge.widthAnchor.constraint(equalToConstant: 1),
            ])
        }

        private func adoptScrollView() {
            behavior.feeder?.drivenScrollView = scrollView
            // Reported from inside the list's own layout, so the measuring waits for ours.
            contentObservation = scrollView?.observe(\.contentSize) { [weak self] _, _ in
                MainActor.assumeIsolated { self?.contentSizeDidChange() }
            }
            viewIfLoaded?.setNeedsLayout()
        }

        private func contentSizeDidChange() {
            guard !isMeasuring, let view = viewIfLoaded, layout(in: view) != interaction.layout else { return }
            view.setNeedsLayout()
        }

        private func measure() {
            guard !isMeasuring, let view = viewIfLoaded, view.superview != nil, view.bounds.height > 0 else { return }
            isMeasuring = true
            defer { isMeasuring = false }
            let (detents, isOpening) = (self.detents, !isOnShow)
            if isOpening { highestTop = topInset(in: view) }
            if backdrop.bounds.size != view.bounds.size {
                behavior.driver.record(.resize(to: Size2(view.bounds.size), at: behavior.driver.now))
            }
            placePanel(in: view)
            if isOpening || layout(in: view) != interaction.layout || detents != interaction.detents {
                // The panel's place depends on the content's height, and the content's insets on that place.
                let trial = Sheet(detents, at: openingDetent, layout: layout(in: view))
                highestTop = detents.names.compactMap { trial.top(of: $0) }.min() ?? trial.layout.containerHeight
                placePanel(in: view)
                let measured = layout(in: view)
                isOnShow = true
                update { sheet, now in
                    guard isOpening else { return sheet.setLayout(measured, detents: detents, at: now) }
                    rise(&sheet, in: measured, at: now)
                }
                describeDetents()
            }
            followOutsideScrolling()
        }

        private func placePanel(in view: UIView) {
            UIView.performWithoutAnimation {
                backdrop.frame = view.bounds
                let floor = view.bounds.height - keyboardGauge.bounds.height
                panel.layOut(content.view, top: CGFloat(highestTop), floor: floor, in: view.bounds)
                content.view.layoutIfNeeded()
            }
        }

        private func rise(_ sheet: inout Sheet<Name>, in layout: SheetLayout, at time: Seconds) {
            let feel = sheet.feel
            let reducesMotion = sheet.reducesMotion
            sheet = Sheet(detents, at: detents.hidden ?? openingDetent, layout: layout)
            sheet.feel = feel
            sheet.reducesMotion = reducesMotion
            sheet.move(to: openingDetent, at: time)
            list = (0, false)
        }

        private func topInset(in view: UIView) -> Double { Double(view.safeAreaInsets.top) + 10 }

        private func layout(in view: UIView) -> SheetLayout {
            var layout = SheetLayout(
                containerHeight: Double(view.bounds.height), topInset: topInset(in: view),
                headerHeight: Double(PanelView.grabberHeight), keyboardHeight: Double(keyboardGauge.bounds.height))
            guard let scrollView else {
                // With no list, all of the content is header.
                let isFitted = detents.names.contains { detents[$0] == .fitted }
                layout.headerHeight += isFitted ? Double(fittedHeight(in: view).rounded()) : layout.containerHeight
                return layout
            }
            let frame = scrollView.convert(scrollView.bounds, to: panel)
            let (insets, footer) = (scrollView.adjustedContentInset, max(content.view.frame.maxY - frame.maxY, 0))
            layout.headerHeight = Double(frame.minY.rounded())
            layout.contentHeight = Double(
                (insets.top + scrollView.contentSize.height + insets.bottom + footer).rounded())
            return layout
        }

        private func fittedHeight(in view: UIView) -> CGFloat {
            let preferred = content.preferredContentSize.height
            guard preferred <= 0 else {
                return preferred + (keyboardGauge.bounds.height > 0 ? 0 : view.safeAreaInsets.bottom)
            }
            return content.view.systemLayoutSizeFitting(
                CGSize(width: view.bounds.width, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel
            ).height
        }

        /// Takes up an offset that code, VoiceOver or a trackpad has given the list.
        private func followOutsideScrolling() {
            guard let scrollView, !list.isMoving, !interaction.isHeld else { return }
            let offset = Double(scrollView.contentOffset.y + scrollView.adjustedContentInset.top)
            guard abs(offset - list.offset) > 1 else { return }
            update { sheet, now in
                sheet.scroll(to: offset, animated: false, at: now)
                list.offset = sheet.scrollOffset(at: now)
            }
        }

        // MARK: Drawing and events

        private func render(_ sheet: Sheet<Name>, at time: Seconds) {
            guard isOnShow else { return }
            panel.shift(by: Vector2(x: 0, y: sheet.top(at: time) - highestTop))
            // UIKit gives no touches to a view that is all but clear, so the lowest detent leaves the screen in use.
            backdrop.alpha = dimming.usable(upTo: 1) * CGFloat(sheet.progress(at: time))
            let offset = sheet.scrollOffset(at: time)
            let hasMoved = offset != list.offset
            list = (offset, !sheet.isResting && (hasMoved || list.isMoving))
            guard hasMoved, let scrollView else { return }
            scrollView.contentOffset.y = CGFloat(offset) - scrollView.adjustedContentInset.top
        }

        private func react(to event: InteractionEvent) {
            panel.handle.accessibilityValue = spoken(String(describing: detent))
            switch event.kind {
            case .dragged:
                scrollView?.flashScrollIndicators()
                if let scrollView, scrollView.keyboardDismissMode != .none { view.endEditing(true) }
            case .started where detent == detents.hidden: view.endEditing(true)
            case .settled: view.accessibilityViewIsModal = backdrop.alpha > 0.01
            case .dismissed: leaveParent()
            default: break
            }
        }

        private func describeDetents() {
            panel.handle.accessibilityValue = spoken(String(describing: detent))
            panel.handle.accessibilityCustomActions = detents.names.map { name in
                let title = spoken(name == detents.hidden ? "Dismiss" : String(describing: name))
                return voiceOverAction(title, on: self) { $0.detent = name }
            }
        }

        /// Goes to the lowest detent, which is the hidden one if there is one.
        private func lower() {
            let count = detents.names.count
            behavior.perform("escape") { $0.step(by: -count, at: $1) }
        }

        private func leaveParent() {
            guard parent != nil else { return }
            isOnShow = false
            willMove(toParent: nil)
            view.removeFromSuperview()
            removeFromParent()
        }
    }

    private final class PassThroughView: UIView {
        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
            let hit = super.hitTest(point, with: event)
            return hit === self ? nil : hit
        }
    }
#endif
