#if FLUID_SWIFTUI && FLUID_UIKIT
    import FluidUIKit
    import SwiftUI
    import UIKit

    /// Hands the arguments of `fluidAlbum` to an ``AlbumPresentation``.
    @available(iOS 18.0, *)
    struct AlbumAnchor<Item: Identifiable, Picture: View>: UIViewRepresentable {
        let access: PlaceAccess<Int?>?
        /// The binding's place, as the body around this has read it.
        let wanted: Int??
        let largestZoom: Double?
        let table: ItemTable<Item>
        let sources: SourceFrames
        let link: AlbumLink
        let aspectRatio: (Item) -> Double
        let picture: (Item) -> Picture
        let tools: ((Item) -> AnyView)?
        let onReveal: (@MainActor (Item) -> Void)?

        /// A representable is updated only for the keys that it reads of its context, and the pictures need them all.
        @Environment(\.self) private var environment

        func makeUIView(context: Context) -> AlbumPresentation<Item> {
            AlbumPresentation(table: table, sources: sources)
        }

        func updateUIView(_ view: AlbumPresentation<Item>, context: Context) {
            let environment = environment
            link.view = view
            // Reading these here brings another update when they change.
            let shown = (wanted ?? nil) ?? (view.album.window == nil ? nil : view.album.interaction.shown)
            if let item = shown.flatMap({ table[$0] }) {
                _ = (sources.frame(of: item.id, follows: true), aspectRatio(item))
            } else {
                sources.stopFollowing()
            }
            (view.aspectRatio, view.largestZoom, view.binding.access) = (aspectRatio, largestZoom, access)
            view.show = { [picture] item, host in host.show(picture(item), in: environment) }
            view.showTools = nil
            if let tools { view.showTools = { item, host in host.show(tools(item), in: environment) } }
            view.album.onReveal = onReveal
            // An app with its own choice of language sets the direction in the environment alone.
            view.album.semanticContentAttribute =
                environment.layoutDirection == .rightToLeft ? .forceRightToLeft : .forceLeftToRight
            view.binding.expect(BindingAnimation(context.transaction), for: wanted)
            view.request = .init(environment: environment)
            view.syncSoon()
        }

        static func dismantleUIView(_ view: AlbumPresentation<Item>, coordinator: ()) {
            view.binding.access = nil
            view.dismantle()
        }
    }

    /// Lets an album open in the update that has changed its binding, and not a turn later.
    @available(iOS 18.0, *)
    @MainActor final class AlbumLink {
        weak var view: PartAnchor?
    }

    @available(iOS 18.0, *)
    struct PresentedAlbum<Anchor: View>: View {
        let wanted: Int??
        let anchor: (AlbumLink) -> Anchor

        @State var link = AlbumLink()

        var body: some View {
            anchor(link).allowsHitTesting(false).accessibilityHidden(true).onChange(of: wanted, initial: true) { _, _ in
                link.view?.sync()
            }
        }
    }

    /// Presents the UIKit album for SwiftUI's modifier.
    @available(iOS 18.0, *)
    final class AlbumPresentation<Item: Identifiable>: PartAnchor {
        var aspectRatio: (Item) -> Double = { _ in 1 }
        var largestZoom: Double?
        var show: @MainActor (Item, BridgedHostingController) -> Void = { _, _ in }

        var showTools: (@MainActor (Item, BridgedHostingController) -> Void)?

        private(set) lazy var album: FluidAlbumView<Item> = FluidAlbumView(
            table, aspectRatio: { [weak self] in CGFloat(self?.aspectRatio($0) ?? 1) }, thumbnail: { _ in nil },
            picture: { [weak self] in self?.host(for: $0) ?? UIView() })

        private(set) lazy var binding = PlaceBinding<Int?>(
            .init(
                place: { [weak self] in self.map { $0.album.shownKey } },
                // While UIKit is asked for a transition, the binding has yet to hear what the finger decided.
                isHeld: { [weak self] in self.map { $0.album.driver.hasFingers || $0.album.driver.holdsReports } == true
                },
                move: { [weak self] in self?.move(to: $0, animation: $1) }), at: nil, scheduler: .shared)

        private let table: ItemTable<Item>
        private let sources: SourceFrames
        private var hasSynced = false
        private lazy var toolsHost = BridgedHostingController()
        private var hosts: [Item.ID: BridgedHostingController] = [:]

        init(table: ItemTable<Item>, sources: SourceFrames) {
            self.table = table
            self.sources = sources
            super.init(frame: .zero)
            album.thumbnails = (
                { sources.globalFrame(of: $0.id) },
                { item in
                    if sources.lifted != item.map({ AnyHashable($0.id) }) {
                        sources.lifted = item.map { AnyHashable($0.id) }
                    }
                }
            )
            album.presentingDelay = 0.03
            album.willShowAhead = { [weak self] in
                for host in self?.album.screen.children ?? [] { host.removeFromParent() }
            }
            album.didEnterScreen = { [weak self] in self?.adoptHosts() }
            album.onPlaceChange = { [weak self] _ in self?.screenDidTurn() }
        }

        required init?(coder: NSCoder) { nil }

        override func didMoveToWindow() {
            super.didMoveToWindow()
            if window != nil { syncSoon() }
        }

        override func screenDidTurn() {
            binding.write()
            syncSoon()
        }

        override func sync() {
            guard binding.access != nil else { return album.close(animation: .immediate) }
            guard window != nil || album.viewController != nil else { return }
            connect(album) { $0.driver.presence }
            for host in hosts.values where host.view.superview == nil { host.removeFromParent() }
            hosts = hosts.filter { $0.value.view.superview != nil }
            for (id, host) in hosts {
                if let item = table.key(of: id).flatMap({ table[$0] }) { show(item, host) }
            }
            binding.follow(binding.access?.read()) { move in
                album.driver.drawOnce {
                    album.driver.configuration.largestZoom = largestZoom
                    album.reloadShapes()
                    move()
                }
            }
            hasSynced = true
            if showTools == nil { album.overlay = nil }
            guard let showTools, let item = album.selection.flatMap(table.key(of:)).flatMap({ table[$0] }) else {
                return
            }
            showTools(item, toolsHost)
            if album.overlay == nil { album.overlay = toolsHost.view }
            adoptHosts()
        }

        private func move(to key: Int?, animation: PartAnimation) {
            guard let item = key.flatMap({ table[$0] }) else { return album.close(animation: animation) }
            album.open(item.id, over: self, animation: hasSynced ? animation : .immediate)
        }

        private func host(for item: Item) -> UIView {
            let host = BridgedHostingController()
            hosts[item.id] = host
            show(item, host)
            if album.isDescendant(of: album.screen.view) { adopt(host) }
            return host.view
        }

        /// UIKit raises an exception if a child's view enters the window outside its parent's, so they wait for the screen.
        private func adoptHosts() {
            guard album.isDescendant(of: album.screen.view) else { return }
            for host in Array(hosts.values) + (album.overlay == nil ? [] : [toolsHost]) where host.parent == nil {
                adopt(host)
            }
        }

        private func adopt(_ host: UIViewController) {
            album.screen.addChild(host)
            host.didMove(toParent: album.screen)
        }
    }
#endif
