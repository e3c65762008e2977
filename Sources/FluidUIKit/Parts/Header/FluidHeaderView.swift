#if FLUID_UIKIT
    import UIKit

    /// A header that collapses and stretches over a list, or over a pager of lists with a strip of tabs that stays in sight.
    ///
    /// ```swift
    /// let profile = FluidHeaderView(header: UIView(), content: UITableView())
    /// ```
    ///
    /// The lists are your own, and stay lazy. The constraints of the header and the strip give their heights.
    public final class FluidHeaderView: UIView {
        /// What lies under the header, and fills the view. A scroll view is taken to be the list. For a pager, call ``setList(_:for:)``.
        public var content: UIView? {
            didSet {
                guard content !== oldValue else { return }
                oldValue?.removeFromSuperview()
                addContent()
            }
        }

        /// A view under the header, which stops at the top of the safe area.
        public var strip: UIView? {
            didSet {
                oldValue?.removeFromSuperview()
                if let strip { stripHolder.addPinnedSubview(strip) }
                setNeedsLayout()
            }
        }

        /// How much of the header's bottom stays in sight, in points.
        public var collapsedHeight: CGFloat { didSet { setNeedsLayout() } }

        /// Its position's `y` is how far the header has collapsed, and is negative in a pull. Its progress is 1 when it is collapsed.
        public var motion: PartMotion { link.motion }

        /// Called at once, and then in each frame in which the header moves.
        public var onMotion: (@MainActor (PartMotion) -> Void)? { didSet { onMotion?(motion) } }

        private let link = HeaderLink()
        private let front = PassThroughView()
        private let headerHolder = CarrierView(), stripHolder = CarrierView()

        /// Creates the view.
        public init(header: UIView, content: UIView? = nil, collapsedHeight: CGFloat = 0) {
            (self.content, self.collapsedHeight) = (content, collapsedHeight)
            super.init(frame: .zero)
            (clipsToBounds, front.autoresizingMask, stripHolder.backgroundColor) = (
                true, [.flexibleWidth, .flexibleHeight], .systemBackground
            )
            addSubview(front)
            for (holder, edge) in [
                (headerHolder, front.safeAreaLayoutGuide.topAnchor), (stripHolder, headerHolder.bottomAnchor),
            ] {
                holder.translatesAutoresizingMaskIntoConstraints = false
                front.addSubview(holder)
                let hugging = holder.heightAnchor.constraint(equalToConstant: 0)
                hugging.priority = .fittingSizeLevel
                NSLayoutConstraint.activate([
                    holder.topAnchor.constraint(equalTo: edge),
                    holder.leadingAnchor.constraint(equalTo: front.leadingAnchor),
                    holder.trailingAnchor.constraint(equalTo: front.trailingAnchor), hugging,
                ])
            }
            headerHolder.addPinnedSubview(header)
            link.area = self
            link.driver.attach(to: front)
            link.onMove = { @MainActor [weak self] _ in self?.follow() }
            front.didLayOut = { [weak self] in self?.measure() }
            addContent()
        }

        @available(*, unavailable) public required init?(coder: NSCoder) { nil }

        /// Makes a scroll view the list of a page. Call it as you make that page. Its `id` keeps its place while the page is unloaded.
        public func setList(_ list: UIScrollView, for id: some Hashable) { link.setList(list, for: id) }

        public override func layoutSubviews() {
            super.layoutSubviews()
            front.setNeedsLayout()
        }

        private func addContent() {
            link.setList(content as? UIScrollView, for: ObjectIdentifier(self))
            guard let content else { return }
            (content.frame, content.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
            insertSubview(content, at: 0)
        }

        private func measure() {
            let sides = UIEdgeInsets(top: 0, left: safeAreaInsets.left, bottom: 0, right: safeAreaInsets.right)
            (headerHolder.restingInsets, stripHolder.restingInsets) = (sides, sides)
            let height = headerHolder.bounds.height
            link.setSizes(room: Double(height + stripHolder.bounds.height), range: Double(height - collapsedHeight))
            link.refresh()
            follow()
        }

        private func follow() {
            let motion = motion
            let pose = HeaderState.pose(
                ofHeader: Double(headerHolder.bounds.height), collapse: Double(motion.position.y))
            let stretched = LayerView.look(of: pose, size: .zero).transform
            if headerHolder.transform != stretched { headerHolder.transform = stretched }
            stripHolder.shift(by: Vector2(x: 0, y: -Double(motion.position.y)))
            onMotion?(motion)
        }
    }
#endif
