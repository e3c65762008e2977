/// A mini player that grows into a full one, and pushes a tab bar away.
///
/// Its position is its top edge, and its progress runs from closed (0) to open (1).
public struct PlayerConfiguration: PartConfiguration, CoveringConfiguration {
    /// The views of a player.
    public enum Layer: Hashable, Sendable {
        /// The surface, which carries the other two players and is cropped above the tab bar.
        case panel
        /// The full player, on the panel.
        case full
        /// The mini player, at the top of the panel.
        case mini
        /// The tab bar.
        case tabBar
        /// The picture that flies between the two players.
        case artwork
    }

    /// Whether it is at either end.
    public enum Outline: Sendable {
        case closed, between, open
    }

    public typealias Place = OpenState
    public static var name: String { "player" }
    public static var inputs: PartInputs { [.scrolling, .escapeKey] }

    public var space: PartSpace
    /// The height of the mini player, in points.
    public var miniHeight: Double
    /// The height from the bottom of the space to the top of the tab bar, in points. Nil stands it on the safe area.
    public var tabBarHeight: Double?
    /// Whether a tap on its bar, which is at the top while it is open, toggles it. Turn it off if the host recognizes taps itself.
    package var togglesOnTap = true
    /// What its surface is made of.
    public var surface = PartSurface.system
    /// The frame of a mini player that lies outside the panel, as in a tab bar's accessory. The panel grows out of that.
    package var dock: Rect2?
    /// Where the artwork is in each player.
    package var artwork: MatchedElement?
    /// Changes to ``DragFeel/transition``.
    public var feel: DragFeel?

    public init(
        miniHeight: Double = 60, tabBarHeight: Double? = nil, feel: DragFeel? = nil, space: PartSpace = PartSpace()
    ) {
        self.miniHeight = miniHeight
        self.tabBarHeight = tabBarHeight
        self.feel = feel
        self.space = space
    }

    public var takesDragFromList: Bool { true }

    public func makeSubject() -> PlayerEngine { PlayerEngine(makeProgress(), lift: keyboardLift) }

    public func update(_ player: inout PlayerEngine, from old: Self, at time: Seconds) {
        player.wrapped.adopt(makeProgress(), inPlaceOf: old.makeProgress(), at: time)
        player.setLift(keyboardLift, at: time)
    }

    public func place(of player: PlayerEngine) -> OpenState? { player.wrapped.anchor }

    public func move(_ player: inout PlayerEngine, to state: OpenState, animation: PartAnimation, at time: Seconds) {
        player.wrapped.move(to: state, animation: animation, at: time)
    }

    public func progress(of player: PlayerEngine, at time: Seconds) -> Double { player.wrapped.position(at: time) }

    private func makeProgress() -> Draggable<OpenState, Double> {
        var player = Draggable.transition(distance: closedTop)
        (player.feel, player.togglesOnTap) = (player.feel.changed(by: feel), togglesOnTap)
        let corner = Vector2(x: space.frame.minX, y: space.frame.minY)
        (player.crossFade, player.closingTapArea) = (
            CrossFade(), Rect2(center: openBar.center + corner, size: openBar.size)
        )
        return player
    }

    public func place(named command: PartCommand, for player: PlayerEngine) -> OpenState? {
        OpenState(command: command, from: player.wrapped.anchor)
    }

    public func position(of player: PlayerEngine, at time: Seconds) -> Vector2 {
        Vector2(
            x: 0,
            y: space.frame.minY
                + ProgressTrack(from: closedTop, to: 0, overshoots: true).value(at: player.wrapped.position(at: time)))
    }

    /// The panel and the full player fill the space. The mini player stands on the tab bar.
    public func frame(of layer: Layer) -> Rect2 {
        switch layer {
        case .panel, .full: space.frame
        case .mini:
            dock
                ?? Rect2(
                    x: space.frame.minX, y: space.frame.minY + closedTop, width: space.size.width,
                    height: floor - closedTop)
        case .artwork: artwork?.destination ?? space.frame
        case .tabBar: space.area(below: space.frame.minY + floor)
        }
    }

    /// Moves and crops the panel, cross-fades the two players, and pushes the tab bar away.
    public func pose(of layer: Layer, in player: PlayerEngine, at time: Seconds) -> ViewPose {
        let (progress, isOpen) = (player.wrapped.position(at: time), player.wrapped.anchor == .open)
        // The panel holds both players, so in a fade it goes clear at one end and comes back at the other.
        let (fade, turn) = (player.wrapped.crossFade?.share(at: time) ?? 0, 0.25)
        let shape = progress.mixed(with: progress < turn ? 0 : 1, by: fade)
        let faded = CrossFade.opacity(at: progress.fraction(from: turn, to: progress < turn ? 0 : 1))
        let top = ProgressTrack(from: closedTop - player.lift.value(at: time), to: 0, overshoots: true).value(at: shape)
        let bottom = ProgressTrack(from: floor, to: space.size.height).value(at: shape)
        var pose = ViewPose()
        switch layer {
        case .panel:
            (pose.offset.y, pose.opacity) = (top, 1.0.mixed(with: faded, by: fade))
            let across = frame(of: .mini).mixed(with: space.frame, by: shape.clamped(0, 1))
            pose.crop = Rect2(
                x: across.minX - space.frame.minX, y: 0, width: across.size.width, height: (bottom - top).usableLength)
            guard let dock else { break }
            pose.cornerRadius =
                dockCornerRadius(height: dock.size.height).mixed(with: 38, by: shape)
                * shape.fraction(from: 1, to: 0.98)
            pose.opacity *= progress.fraction(from: 0, to: 0.03)
            pose = pose.inUse(isOpen || pose.opacity > 0.05)
            // As it lands, it leaves a tap to the buttons of the mini player below.
            pose.takesTouches = isOpen || progress > 0.03 || (pose.takesTouches && player.wrapped.isHeld)
        case .artwork:
            guard let artwork, let source = artwork.source else { return ViewPose(opacity: 0).inUse(false) }
            let shown = source.mixed(with: artwork.destination, by: shape)
            let radius = artwork.sourceCornerRadius.mixed(with: artwork.destinationCornerRadius, by: shape)
            pose = ViewPose(from: artwork.destination, covering: shown, crop: shown.size, cornerRadius: radius).inUse(
                false)
            pose.opacity = 1.0.mixed(with: faded, by: fade)
        case .full:
            (pose.opacity, pose.isSpoken) = (
                ProgressTrack(from: 0.0, to: 1, during: 0...0.5, curve: .easeIn).value(at: shape), isOpen
            )
            pose.takesTouches = pose.opacity > 0
        case .mini:
            (pose.opacity, pose.isSpoken) = (
                ProgressTrack(from: 1.0, to: 0, during: 0...0.5, curve: .easeOut).value(at: shape), !isOpen
            )
            (pose.offset.y, pose.takesTouches) = (-closedTop, pose.opacity > 0)
        case .tabBar:
            (pose.offset.y, pose.isSpoken) = (
                ProgressTrack(from: 0, to: space.size.height - floor).value(at: progress), !isOpen
            )
        }
        return pose
    }

    public func outline(of player: PlayerEngine, at time: Seconds) -> Outline {
        let progress = player.wrapped.position(at: time)
        return progress == 0 ? .closed : (progress == 1 ? .open : .between)
    }

    /// The radius of the corners of a mini player that floats, in points.
    package func dockCornerRadius(height: Double) -> Double { space.traits.hasGlass ? height / 2 : 14 }

    public func accessibility(of player: PlayerEngine, at time: Seconds) -> PartAccessibility {
        var accessibility = PartAccessibility(label: "Player", state: player.wrapped.anchor ?? .closed)
        accessibility.isModal = player.wrapped.anchor == .open
        return accessibility
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        settings.exchange("miniHeight", &miniHeight)
        settings.exchange("tabBarHeight", &tabBarHeight)
        var frame = settings.isReading ? Rect2(center: .zero, size: .zero) : dock
        if var given = frame {
            settings.exchange("dock", &given)
            frame = given.withArea
        }
        dock = frame
        settings.exchange("togglesOnTap", &togglesOnTap)
        settings.exchange("feel", &feel)
    }

    /// The strip at the top of the open player, where the mini player has faded out, from the panel's corner.
    package var openBar: Rect2 {
        Rect2(x: 0, y: 0, width: space.size.width, height: space.safeArea.top.usableLength + floor - closedTop)
    }

    /// How far the keyboard raises the mini player, in points.
    private var keyboardLift: Double {
        space.keyboardHeight > 0 && dock == nil ? (floor - space.size.height + space.keyboardHeight).usableLength : 0
    }
    /// The bottom edge of the mini player.
    private var floor: Double {
        max(
            dock.map { $0.maxY - space.frame.minY } ?? space.size.height
                - (tabBarHeight ?? space.safeArea.bottom).usableLength, 1)
    }

    /// The top edge of the mini player, which is also how far a finger travels to open it.
    private var closedTop: Double { max(floor - (dock?.size.height ?? miniHeight).clamped(0, floor), 1) }
}
