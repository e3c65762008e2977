#if FLUID_UIKIT
    import UIKit

    /// Scrolls one view with an iPhone's physics, with optional snapping and pull to refresh.
    ///
    /// The content's constraints give its length, which may change at any time. For reused cells, stay with `UIScrollView`.
    /// With a ``FluidItemList`` as its content, it keeps its place as items arrive above. It keeps a field that is being
    /// edited, and VoiceOver's cursor, in view.
    public final class FluidScrollView: FluidPartView<ScrollConfiguration> {
        /// Turns on pull to refresh, and is called when a pull is let go. Call ``endRefreshing()`` when the work is done.
        public var onRefresh: (@MainActor () -> Void)? { didSet { configuration.refreshes = onRefresh != nil } }

        private let holder = CarrierView()
        private let items: (any ItemContent)?
        private let focus = FocusWatcher()
        private var viewLength = 0.0
        private var spans = ItemSpans()
        /// The key of an item that was asked for before the first measurement.
        private var awaitedKey: Int?
        private let spinner = UIActivityIndicatorView(style: .medium)

        /// Creates a scroll view. `feel` changes an iPhone's.
        public init(
            _ content: UIView, axis: NSLayoutConstraint.Axis = .vertical, snapLength: CGFloat? = nil,
            feel: DragFeel? = nil
        ) {
            let scroller = ScrollConfiguration(
                isHorizontal: axis == .horizontal, snapLength: snapLength.map { Double($0) }, feel: feel)
            items = content as? any ItemContent
            super.init(scroller, isOverlay: false, avoidsKeyboard: true)
            focus.watch(inside: content) { [weak self] in self?.reveal($0) }
            clipsToBounds = true
            spinner.hidesWhenStopped = false
            add(LayerView(spinner), as: .spinner)
            addSubview(holder)
            holder.addPinnedSubview(content)
            holder.translatesAutoresizingMaskIntoConstraints = false
            NSLayoutConstraint.activate([
                holder.topAnchor.constraint(equalTo: topAnchor),
                holder.leadingAnchor.constraint(equalTo: leadingAnchor),
                axis == .horizontal
                    ? holder.bottomAnchor.constraint(equalTo: bottomAnchor)
                    : holder.trailingAnchor.constraint(equalTo: trailingAnchor),
            ])
            items?.join(self)
        }

        /// Whether it starts at the end, and goes on to each new end while it is there, as a chat does.
        public var followsEnd: Bool {
            get { configuration.followsEnd }
            set { configuration.followsEnd = newValue }
        }

        /// The offset that it rests at or is heading for, in points. Setting it springs there, within the content.
        public var offset: CGFloat {
            get { CGFloat(interaction.target) }
            set { send(.scroll(to: Double(newValue))) }
        }

        /// Scrolls as little as it takes to bring a view of the content into sight.
        public func reveal(_ view: UIView) {
            layoutIfNeeded()
            let span = configuration.span(of: Rect2(view.convert(view.bounds, to: holder)))
            driver.perform(driver.applied.command(revealing: span, in: interaction))
        }

        /// Closes the gap that a refresh holds open.
        public func endRefreshing() { send(.endRefreshing) }

        package override func prepareForInput() {
            layoutIfNeeded()
            super.prepareForInput()
        }

        package override func measureForDrawing(isAfterChange: Bool) {
            guard isAfterChange, driver.isMeasured else { return }
            if let key = awaitedKey.take() { driver.perform(spans.command(scrollingTo: key, animation: .immediate)) }
            // The keyboard comes after the field has begun to be edited.
            guard viewLength != interaction.viewLength else { return }
            viewLength = interaction.viewLength
            if let field = focus.editedView { reveal(field) }
        }

        override func measure(_ scroller: inout ScrollConfiguration) {
            // A finger can land between a change of the content and its layout.
            holder.layoutIfNeeded()
            scroller.contentLength = Double(scroller.isHorizontal ? holder.bounds.width : holder.bounds.height)
            holder.restingInsets = UIEdgeInsets(scroller.contentSafeArea)
            guard let items else { return }
            scroller.items = scroller.snapLength == nil ? nil : items.keys
            guard scroller.snapLength == nil else { return }
            let measured = items.viewsByKey.mapValues { [scroller] in scroller.span(of: $0.restingFrame(in: holder)) }
            spans.update(measured, scroller: interaction, at: time)
            scroller.prependedLength = spans.prependedLength
        }

        /// The key of the item at the start of the view, where it rests or is heading.
        var firstKey: Int? {
            configuration.snapLength == nil ? awaitedKey ?? spans.key(at: interaction.target) : driver.part.place
        }

        func scroll(toItem key: Int, animation: PartAnimation) {
            layoutIfNeeded()
            guard configuration.snapLength == nil else { return go(to: key, animation: animation) }
            if driver.isMeasured {
                perform(spans.command(scrollingTo: key, animation: animation))
            } else {
                awaitedKey = key
            }
        }

        package override func pose() {
            super.pose()
            holder.shift(by: driver.pose(of: .content).offset)
            if spinner.isAnimating, !interaction.isRefreshing { spinner.stopAnimating() }
        }

        package override func react(to event: inout InteractionEvent) {
            if event.kind == .dragged || event.kind == .started { FluidSwipeActionsView.closeRow(inside: self) }
            if event.kind == .dragged { items?.stopWaiting() }
            items?.identify(&event)
            guard event.kind == .committed else { return }
            spinner.startAnimating()
            onRefresh?()
        }
    }
#endif
