#if canImport(UIKit)
    import Fluid
    import FluidApple
    import UIKit

    /// A mini player that grows into a full one, by tap or by drag. One progress moves its frame, the fades and a tab bar.
    public final class FluidPlayerView: FluidView<Draggable<OpenState, Double>> {
        /// The height of the mini player, in points.
        public var miniHeight: CGFloat { didSet { remeasure() } }

        private let mini: UIView
        private let full: UIView
        private weak var tabBar: UIView?
        private let panel = UIView()
        private let handle = AccessibilityHandle(label: "Player")
        private var closedFrame = CGRect.zero

        /// Creates the overlay. Add it to a view, which it then fills.
        ///
        /// The mini player stands on `tabBar`, which slides away as it opens, or else on the bottom of the safe area.
        public init(
            mini: UIView, full: UIView, tabBar: UIView? = nil, miniHeight: CGFloat = 60, state: OpenState = .closed,
            feel: DragFeel? = nil
        ) {
            self.mini = mini
            self.full = full
            self.tabBar = tabBar
            self.miniHeight = miniHeight
            var player = Draggable<OpenState, Double>.transition(distance: 1, at: state)
            if let feel { player.feel = feel }
            super.init(player, isOverlay: true)
            panel.backgroundColor = .secondarySystemBackground
            panel.clipsToBounds = true
            addSubview(panel)
            panel.addSubview(handle)
            panel.addPlacedSubview(full)
            panel.addPlacedSubview(mini)
            behavior.attach(to: panel)
            handle.onActivate = { [weak self] in self?.toggle() }
            describeState()
        }

        /// Returns nil: parts are made in code.
        public required init?(coder: NSCoder) { nil }

        /// The surface behind both players, for its colour and corners.
        public var surface: UIView { panel }

        /// The end that it rests at or is heading for. Setting it springs there.
        public var state: OpenState {
            get { interaction.anchor ?? .closed }
            set { behavior.perform(newValue.rawValue) { $0.move(to: newValue, at: $1) } }
        }

        /// Closes it, if it is open.
        public override func accessibilityPerformEscape() -> Bool {
            guard state == .open else { return false }
            state = .closed
            return true
        }

        override var landmark: Rect2? { tabBar?.restingFrame(in: self) }

        override func layOut(_ player: inout Draggable<OpenState, Double>, at time: Seconds) {
            let floor = landmark.map { CGFloat($0.minY) } ?? bounds.height - safeAreaInsets.bottom
            let height = miniHeight.usable(upTo: bounds.height)
            closedFrame = CGRect(x: 0, y: floor - height, width: bounds.width, height: height)
            mini.place(in: CGRect(origin: .zero, size: closedFrame.size))
            handle.frame = CGRect(x: 0, y: 0, width: bounds.width, height: height + safeAreaInsets.top)
            full.place(in: bounds)
            player.setLayout(pointsPerUnit: Double(max(closedFrame.minY, 1)), at: time)
        }

        override func render(_ player: Draggable<OpenState, Double>, at time: Seconds) {
            let progress = player.position(at: time)
            let top = CGFloat(Track(from: Double(closedFrame.minY), to: 0, overshoots: true).value(at: progress))
            let bottom = Track(from: closedFrame.maxY, to: bounds.height).value(at: progress)
            panel.frame = CGRect(x: 0, y: top, width: bounds.width, height: max(bottom - top, 0))
            full.alpha = CGFloat(Track<Double>.playerOpacity.value(at: progress))
            mini.alpha = CGFloat(Track<Double>.miniPlayerOpacity.value(at: progress))
            tabBar?.fluid.translation = CGPoint(x: 0, y: bottom - closedFrame.maxY)
        }

        override func react(to event: InteractionEvent) { describeState() }

        private func toggle() { state = state == .open ? .closed : .open }

        private func describeState() {
            handle.accessibilityValue = spoken(state == .open ? "Expanded" : "Collapsed")
            accessibilityViewIsModal = state == .open
        }
    }
#endif
