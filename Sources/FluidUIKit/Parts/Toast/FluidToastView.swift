#if FLUID_UIKIT
    import UIKit

    /// Shows a toast for an item. Add it to a view, which it then fills, and set ``item``.
    ///
    /// ```swift
    /// let toast = FluidToastView()
    /// UIView().addSubview(toast)
    /// toast.item = ToastMessage("Saved")
    /// ```
    ///
    /// The toast keeps to that view's safe area, and lies over every sheet and bar. While the view is out of its window, it waits.
    public final class FluidToastView<Item>: FluidPartView<ToastConfiguration> {
        private let announcement: @MainActor (Item) -> String
        private var makeView: @MainActor (Item) -> UIView
        private var toasts = ToastSeries<(item: Item, view: UIView)>()
        private let ledger = ToastLedger<Item>()
        private let overlay = WindowStage()
        private var voiceOverChanges: Subscription?
        var pile = PilePlace() { didSet { if pile != oldValue { describe() } } }
        /// Its height in points, or nil once it has set off to leave.
        private(set) var heightInPile: Double?
        /// Called when that has changed.
        var didChange: @MainActor () -> Void = {}

        /// Creates the view, with no toast.
        /// - Parameters:
        ///   - configuration: Its edge, its time and its width.
        ///   - announcement: What VoiceOver says as an item is shown.
        ///   - view: Makes an item's toast, with a background of its own. Its constraints give its height.
        public init(
            configuration: ToastConfiguration = ToastConfiguration(),
            announcement: @escaping @MainActor (Item) -> String, view: @escaping @MainActor (Item) -> UIView
        ) {
            self.announcement = announcement
            makeView = view
            super.init(configuration, at: .closed, avoidsKeyboard: true)
            driver.attach(to: overlay, measuredIn: overlay)
            driver.waitOutStalls()
            overlay.onAppStateChange = { [weak self] in self?.describe() }
            overlay.accessibilityPerformEscapeBlock = { @MainActor @Sendable [weak self] in
                self?.accessibilityPerformEscape() == true
            }
            voiceOverChanges = Subscription(to: UIAccessibility.voiceOverStatusDidChangeNotification) { [weak self] _ in
                self?.describe()
            }
        }

        /// Creates the view for plain messages, which have a ready look.
        public convenience init(configuration: ToastConfiguration = ToastConfiguration()) where Item == ToastMessage {
            self.init(configuration: configuration, announcement: \.text) { _ in UIView() }
            makeView = { [weak self] message in
                MessageView(message, surface: self?.configuration.surface ?? .system) {
                    guard self?.item?.id == message.id else { return }
                    message.act { self?.item = nil }
                }
            }
        }

        /// The item on show, which is nil from when it sets off to leave. A new one replaces it, and nil sends it away.
        public var item: Item? {
            get { currentPlace == .open ? toasts.newest?.item : nil }
            set {
                guard let newValue else { return move(to: .closed) }
                let (ending, reportOld) = (driver.endingIfReplaced, ledger.open(newValue))
                toasts.add((newValue, makeView(newValue)))
                driver.drawOnce {
                    describe()
                    move(to: .open)
                }
                UIAccessibility.post(notification: .announcement, argument: announcement(newValue))
                reportOld?(ending)
            }
        }

        /// Called exactly once for each item, when it can no longer come back.
        public var onEnd: (@MainActor (Item, ToastEnding) -> Void)? {
            get { ledger.onEnd }
            set { ledger.onEnd = newValue }
        }

        public override func didMoveToWindow() {
            super.didMoveToWindow()
            describe()
            followAnchor()
        }

        /// Withdraws its toast when it is removed.
        public override func didMoveToSuperview() {
            super.didMoveToSuperview()
            if superview == nil { move(to: .closed, animation: .immediate) }
        }

        public override func layoutSubviews() {
            super.layoutSubviews()
            followAnchor()
        }

        override var stage: UIView { overlay }
        override var actionsOwner: UIView { overlay }
        override var mayFly: Bool { true }

        override func measure(_ toast: inout ToastConfiguration) {
            if toast.isMeasured, let view = toasts.newest?.view {
                toasts.counted.height = Double(
                    view.fittingSize(width: CGFloat(toast.frame(of: toast.number).size.width)).height)
            }
            toasts.describe(in: &toast)
            (toast.pile, toast.isHeldBack) = (pile, UIAccessibility.isVoiceOverRunning || !WindowStage.isSeen(self))
        }

        /// Keeps in the window only the toasts that can be seen.
        package override func layOut() {
            super.layOut()
            showLayers(Array(driver.outline)) { toasts[$0]?.view }
            followAnchor()
            driver.whenReported { [weak self] in self?.noteChange() }
        }

        private func noteChange() {
            if interaction.isHidden { ledger.open(nil)?(interaction.ending) }
            let height = item == nil ? nil : configuration.shownHeight
            guard height != heightInPile else { return }
            heightInPile = height
            didChange()
        }

        private func followAnchor() { overlay.follow(driver.outline.isEmpty ? nil : self) }

        private func describe() {
            var next = configuration
            measure(&next)
            configuration = next
        }
    }
#endif
