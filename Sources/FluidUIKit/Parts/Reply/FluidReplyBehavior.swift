#if FLUID_UIKIT
    import UIKit

    /// Lets a view be pulled toward the trailing side to reply to it, as in Messages.
    ///
    /// An arrow fades in just outside the view's leading edge, so give it a view that doesn't clip, such as a whole row.
    public final class FluidReplyBehavior: FluidViewBehavior<ReplyConfiguration> {
        /// The id of the message on show. Set it whenever a cell is configured: another id cancels a pull that is under way.
        ///
        /// With none, a pull is cancelled whenever its cell is put aside for reuse, even if it then shows the same message.
        public var itemID: AnyHashable? { didSet { if itemID != oldValue { cancelPull() } } }

        private let onReply: @MainActor () -> Void
        private let arrow = UIImageView(image: UIImage(systemName: "arrowshape.turn.up.backward.fill"))
        private let watcher = WindowWatcher()
        private var cellObservation: NSKeyValueObservation?

        /// Attaches the behavior to a view, which keeps it alive.
        /// - Parameters:
        ///   - view: The message.
        ///   - distance: How far it must be pulled, in points.
        ///   - feel: How it returns. Settings that it leaves out stay as they were.
        ///   - onReply: Called as such a pull is let go, and for VoiceOver's Reply action.
        @discardableResult
        public init(
            on view: UIView, distance: Double = 60, feel: DragFeel? = nil, onReply: @escaping @MainActor () -> Void
        ) {
            self.onReply = onReply
            super.init(Part(ReplyConfiguration(distance: distance, feel: feel)), on: view)
            (arrow.alpha, arrow.translatesAutoresizingMaskIntoConstraints) = (0, false)
            let holder = view.subviewHolder
            holder.addSubview(arrow)
            NSLayoutConstraint.activate([
                arrow.centerXAnchor.constraint(equalTo: holder.leadingAnchor, constant: -ReplyConfiguration.arrowGap),
                arrow.centerYAnchor.constraint(equalTo: holder.centerYAnchor),
            ])
            watcher.didMove = { [weak self] in if self?.watcher.window == nil { self?.cellWasPutAside() } }
            watcher.watch(view)
        }

        package override func pose() {
            super.pose()
            let alpha = CGFloat(motion.progress.clamped(0, 1))
            if arrow.alpha != alpha { arrow.alpha = alpha }
        }

        package override func react(to event: inout InteractionEvent) { if event.kind == .committed { onReply() } }

        package override func prepareForInput() {
            driver.configuration.space.reading = view?.reading ?? .leftToRight
            // A list hides a cell that it keeps for reuse, or else removes it.
            let cell = view.flatMap {
                ([$0] + $0.ancestors).first { $0 is UICollectionViewCell || $0 is UITableViewCell }
            }
            cellObservation = cell?.layer.onChange(of: \.isHidden) { [weak self] in self?.cellWasPutAside() }
        }

        private func cellWasPutAside() { if itemID == nil { cancelPull() } }

        private func cancelPull() { if !interaction.wrapped.isResting { move(to: .origin, animation: .immediate) } }
    }
#endif
