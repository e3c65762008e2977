#if FLUID_UIKIT
    import UIKit

    /// A photo viewer for your own items. It opens from a thumbnail over the whole window, pages, zooms, and is dragged down to close.
    ///
    /// It is presented as a screen while a photo is out. Only the photos near the one on show are built.
    public class FluidAlbumView<Item: Identifiable>: FluidPartView<AlbumConfiguration>, PresentedPart {
        // It is not marked for the main actor, since Swift 6.0 then takes no closure for a name that `FluidPart` has too.
        /// Called with an item's id when it sets off for that photo, or with nil as it closes.
        public var onPlaceChange: ((Item.ID?) -> Void)?
        /// Called at the same moment, with the whole item.
        public var onSelect: (@MainActor (Item?) -> Void)?
        /// Called as a photo starts to close, before its thumbnail is looked for. Scroll that into view here, with no animation.
        public var onReveal: (@MainActor (Item) -> Void)?

        /// A view over the photos, for a caption and buttons. It fills the screen, and lets through the touches that miss its controls.
        ///
        /// A tap hides it with the status bar, and it fades as a photo is dragged away. Bring it up to date in ``onSelect``.
        public var overlay: UIView? {
            didSet {
                guard overlay !== oldValue else { return }
                oldValue?.removeFromSuperview()
                if let overlay { tools.addPinnedSubview(overlay) }
                reloadShapes()
            }
        }

        /// The screen that shows the album, while it is open. Present a share sheet or an editor from this.
        public var viewController: UIViewController? { presenter.state.phase == .away ? nil : presenter.screen }

        /// For thumbnails that are no views: the frame of one in the window, and what hides one.
        package var thumbnails: (frame: @MainActor (Item) -> Rect2?, hide: @MainActor (Item?) -> Void)?

        /// The seconds to wait before it is presented, for whatever the same update dismisses to go first.
        package var presentingDelay: Seconds = 0
        /// It holds the album only while that is open.
        package var screen: UIViewController { albumScreen }
        /// Called before it is shown outside ``screen``, and when it has been put in that.
        package var willShowAhead: @MainActor () -> Void = {}
        package var didEnterScreen: @MainActor () -> Void = {}
        private lazy var albumScreen = AlbumScreen()
        private let tools = PassThroughView()
        private var wasLeaving = true
        private lazy var presenter = Presenter(of: driver)
        private let table: ItemTable<Item>
        private let aspectRatio: @MainActor (Item) -> CGFloat
        private let thumbnail: @MainActor (Item) -> UIView?
        private let makePicture: @MainActor (Item) -> UIView
        private let refresh: (@MainActor (UIView, Item) -> Void)?
        private let watcher = WindowWatcher()
        private var thumbnailPoser = ViewPoser()
        /// The view over which a photo that was asked for before its item will open.
        private weak var awaitedScreen: UIView?
        private var openingKey: Int?

        /// Creates an album that is closed.
        /// - Parameters:
        ///   - items: The photos, in order.
        ///   - largestZoom: The largest zoom, where 1 fits the screen. Nil is 4, or as much as fills the screen.
        ///   - aspectRatio: An item's width over its height. If an answer changes, call ``reloadShapes()``.
        ///   - thumbnail: An item's thumbnail, if it is on the screen. With none, the photo fades.
        ///   - picture: Makes an item's view, which is given a frame of its shape. Its image may arrive later.
        ///   - update: Shows an item's new values in the view that it has, when ``items`` changes.
        public convenience init(
            _ items: [Item], largestZoom: Double? = nil, aspectRatio: @escaping @MainActor (Item) -> CGFloat,
            thumbnail: @escaping @MainActor (Item) -> UIView?, picture: @escaping @MainActor (Item) -> UIView,
            update: (@MainActor (UIView, Item) -> Void)? = nil
        ) {
            self.init(
                ItemTable(items), largestZoom: largestZoom, aspectRatio: aspectRatio, thumbnail: thumbnail,
                picture: picture, update: update)
        }

        package init(
            _ table: ItemTable<Item>, largestZoom: Double? = nil, aspectRatio: @escaping @MainActor (Item) -> CGFloat,
            thumbnail: @escaping @MainActor (Item) -> UIView?, picture: @escaping @MainActor (Item) -> UIView,
            update: (@MainActor (UIView, Item) -> Void)? = nil
        ) {
            self.table = table
            self.aspectRatio = aspectRatio
            self.thumbnail = thumbnail
            (makePicture, refresh) = (picture, update)
            super.init(AlbumConfiguration(items: table.keys, largestZoom: largestZoom))
            clipsToBounds = true
            autoresizingMask = [.flexibleWidth, .flexibleHeight]
            let backdrop = LayerView(nil)
            backdrop.backgroundColor = .black
            add(backdrop, as: .backdrop)
            (tools.autoresizingMask, tools.alpha) = ([.flexibleWidth, .flexibleHeight], 0)
            addSubview(tools)
            tools.takesTouches = { [table] in !table.keys.isEmpty }
            table.keysToRemember = { [weak driver] in driver?.outline.keys ?? [] }
            watcher.didMove = { [weak self] in self?.followScreen() }
            driver.onPlaceChange = { @MainActor @Sendable [weak self, table] key in
                let item = key.flatMap { table[$0] }
                self?.dropPressOnTools(photoIsGone: false)
                self?.onSelect?(item)
                self?.onPlaceChange?(item?.id)
            }
        }

        /// The photos, in order. The one on show stays there as they change, and for 0.25 s while there are none.
        public var items: [Item] {
            get { table.given }
            set {
                table.stopWaiting(ifUserLeftFor: driver.part.place ?? nil)
                let shown = selection
                table.update(newValue, refreshing: pictures, with: refresh)
                if shown != nil, !newValue.contains(where: { $0.id == shown }) { dropPressOnTools(photoIsGone: true) }
                reloadShapes()
                if let id = table.awaitedID, let awaitedScreen { open(id, over: awaitedScreen) }
                table.keyLeftByApp = driver.part.place ?? nil
            }
        }

        /// The item on show, or nil while it is closed or closing. A photo that a finger has caught is on show.
        public var selection: Item.ID? { shownKey.flatMap { table[$0]?.id } }

        package var shownKey: Int? { driver.presence.isHeld ? interaction.shown : driver.part.place ?? nil }

        /// The view of an item's picture, while that is built.
        public func view(for id: Item.ID) -> UIView? { table.key(of: id).flatMap { layerViews[.picture($0)]?.content } }

        /// Opens an item's photo over the window of a view or, if the album is open, turns to it. It waits for an item that
        /// has yet to arrive.
        ///
        /// The album closes at once if that view leaves the window, so pass your screen's view and not a cell.
        public func open(_ id: Item.ID, over view: UIView, animation: PartAnimation = .standard) {
            (awaitedScreen, table.keyLeftByApp) = (view, driver.part.place ?? nil)
            guard let key = table.select(id) else { return }
            driver.drawOnce {
                show(over: view)
                openingKey = key
                go(to: key, animation: animation)
                openingKey = nil
            }
            watcher.watch(view)
            UIAccessibility.post(
                notification: .screenChanged, argument: driver.accessibility.label == nil ? self.view(for: id) : handle)
        }

        /// Sends the photo on show back into its thumbnail.
        public func close(animation: PartAnimation = .standard) {
            table.awaitedID = nil
            go(to: nil, animation: animation)
        }

        /// Asks again for the shapes and the thumbnails of the photos, as when an image has arrived.
        public func reloadShapes() {
            var album = configuration
            measure(&album)
            driver.configuration = album
        }

        /// Closes at once when it is removed, which shows the thumbnail again.
        public override func didMoveToSuperview() {
            super.didMoveToSuperview()
            if superview == nil, selection != nil { close(animation: .immediate) }
        }

        /// Comes into sight at once. It is presented as soon as UIKit allows.
        func show(over view: UIView) {
            guard presenter.state.phase != .shown, !presenter.state.isWaiting else { return }
            let window = view.window ?? view
            frame = window.bounds
            guard view.window != nil, let own = view.nearestController ?? view.window?.rootViewController else {
                return window.addSubview(self)
            }
            screen.modalPresentationCapturesStatusBarAppearance = true
            willShowAhead()
            presenter.take(screen, of: self)
            presenter.showAhead(self, in: window, delay: presentingDelay) { [weak own, weak window] in
                (own?.viewIfLoaded?.window == nil ? (window as? UIWindow)?.rootViewController : own)?.frontmost
            }
        }

        /// Follows the view that it was opened over into the window, and out of it.
        private func followScreen() {
            guard let view = watcher.superview, selection != nil else { return }
            // UIKit is in the middle of moving views. A full-screen editor takes the album out of the window too.
            SystemCallback.call(after: 0) { [weak self] in
                guard let self, selection != nil else { return }
                if view.window != nil {
                    driver.drawOnce { self.show(over: view) }
                } else if window != nil || viewController?.presentedViewController == nil {
                    close(animation: .immediate)
                }
            }
            if view.window == nil, viewController?.presentedViewController == nil { close(animation: .immediate) }
        }
        /// Called when no photo is out any more.
        func putAway() { removeFromSuperview() }

        package override func measureForDrawing(isAfterChange: Bool) {
            guard isAfterChange else { return }
            let isLeaving = driver.outline.isLeaving
            let startsToLeave = isLeaving && !wasLeaving
            wasLeaving = isLeaving
            if startsToLeave, let onReveal, let item = interaction.shown.flatMap({ table[$0] }) {
                onReveal(item)
                watcher.superview?.layoutIfNeeded()
            }
            if !driver.outline.keys.isEmpty { reloadShapes() }
        }

        package override func layOut() {
            super.layOut()
            showLayers(driver.outline.keys.map { .picture($0) }, over: [.backdrop]) { layer in
                guard case .picture(let key) = layer else { return nil }
                return table[key].map(makePicture)
            }
            hideThumbnail()
            if subviews.last !== tools { bringSubviewToFront(tools) }
            albumScreen.hidesStatusBar = !driver.outline.showsTools
            guard driver.outline.keys.isEmpty else { return }
            // A finger that is still down would open it again, out of sight.
            driver.cancelTouches()
            if presenter.state.phase == .away { putAway() }
            // While the watcher's view is leaving the window, the watcher must not be removed from it.
            if watcher.window != nil { watcher.watch(nil) }
        }

        package override func pose() {
            super.pose()
            let pose = overlay == nil ? ViewPose(opacity: 0).inUse(false) : driver.pose(of: .tools)
            if tools.alpha != CGFloat(pose.opacity) { tools.alpha = CGFloat(pose.opacity) }
            (tools.isUserInteractionEnabled, tools.accessibilityElementsHidden) = (pose.takesTouches, !pose.isSpoken)
        }

        /// Drops a press that was for a photo which is no longer on show. While that photo exists, other controls
        /// keep their touch, as a scrubber may be turning the pages.
        private func dropPressOnTools(photoIsGone: Bool) {
            FluidGestureRecognizer.cancelTouches {
                $0.target.receiver?.isPress == true && $0.targetView?.isDescendant(of: tools) == true
            }
            guard let overlay, photoIsGone || overlay.holdsPressedButton else { return }
            // A control that leaves its window drops its touch.
            overlay.removeFromSuperview()
            tools.addPinnedSubview(overlay)
        }

        override var flyingViews: [FlyingView]? {
            let fading = FlyingView(view: tools) { [driver] in
                ViewLook(opacity: driver.pose(of: .tools, at: $0).opacity)
            }
            return super.flyingViews.map { overlay == nil ? $0 : $0 + [fading] }
        }

        package override var takesTouches: Bool { presenter.state.phase == .away || presenter.takesTouches }
        package override func didDraw() { presenter.follow() }

        func go(_ state: OpenState, _ animation: PartAnimation) {
            go(to: state == .open ? interaction.shown : nil, animation: animation)
        }

        func screenDidEnter() {
            frame = screen.view.bounds
            screen.view.addSubview(self)
            didEnterScreen()
        }

        func viewThatLeaves() -> UIView? { self }
        func screenDidLeave() {
            driver.cancelTouches()
            putAway()
        }

        package override func react(to event: inout InteractionEvent) { table.byKey.identify(&event) }

        override func wantsTouch(at point: CGPoint) -> Bool { selection != nil || claim(at: point).takesTouch }

        override func measure(_ album: inout AlbumConfiguration) {
            let near = driver.outline.keys + [openingKey, interaction.shown].compactMap { $0 }
            (album.space.safeArea, album.hasTools) = (Insets2(), overlay != nil)
            album.describePhotos(around: near, in: table) { item, _ in
                let view = window == nil ? nil : thumbnail(item)
                return AlbumConfiguration.Photo(
                    aspectRatio: Double(aspectRatio(item)),
                    thumbnail: thumbnails?.frame(item) ?? (view?.window == nil ? nil : view?.restingFrame(in: self)))
            }
            hideThumbnail()
        }

        private var pictures: [Int: UIView] {
            driver.outline.keys.reduce(into: [:]) { $0[$1] = layerViews[.picture($1)]?.content }
        }

        /// Asks for the thumbnail each time, as a grid that reloads gives the item another cell.
        private func hideThumbnail() {
            let item = driver.outline.lifted.flatMap { table.keys.index(ofKey: $0) == nil ? nil : table[$0] }
            thumbnails?.hide(item)
            thumbnailPoser.show(
                ViewPose(opacity: selection == nil ? HiddenViews.faint : 0), on: item.flatMap(thumbnail))
        }

        override var mayFly: Bool { true }
    }

    /// The screen that an album is presented in.
    private final class AlbumScreen: UIViewController {
        var hidesStatusBar = false { didSet { if hidesStatusBar != oldValue { setNeedsStatusBarAppearanceUpdate() } } }

        override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
        override var prefersStatusBarHidden: Bool { hidesStatusBar }

        override func viewDidLoad() {
            super.viewDidLoad()
            view.accessibilityViewIsModal = true
        }
    }

    extension UIView {
        fileprivate var holdsPressedButton: Bool {
            (self as? UIButton)?.isTracking == true || subviews.contains { $0.holdsPressedButton }
        }
    }
#endif
