/// A menu that slides in over the content from one side. It dims the content, and a tap there closes it.
///
/// Its position is its inner edge, and its progress runs from closed (0) to open (1).
///
/// It uses only what is public, so its source is a pattern for a part of your own.
public struct MenuConfiguration: DraggableConfiguration, CoveringConfiguration {
    /// The views of a menu, from back to front.
    public enum Layer: Hashable, Sendable {
        /// The screen that the menu belongs to.
        case content
        /// The black over the content.
        case backdrop
        /// The menu itself.
        case menu
    }

    public typealias Place = OpenState
    public typealias Subject = Draggable<OpenState, Double>
    public static var name: String { "menu" }
    public static var inputs: PartInputs { [.scrolling, .escapeKey] }

    public var space: PartSpace
    /// The side that it comes from.
    public var side: SwipeSide
    /// Its width, in points. It always leaves a strip of the content to tap.
    public var width: Double
    /// The width of the strip along its side from which a drag opens it, in points. Nil lets a drag begin anywhere.
    public var edgeWidth: Double?
    /// The opacity of the backdrop while it is open.
    public var dimming = 0.35
    /// What lies behind the menu's own background, if it has one.
    public var surface = PartSurface.system
    /// Changes to ``DragFeel/standard``.
    public var feel: DragFeel?

    public init(
        side: SwipeSide = .leading, width: Double = 280, edgeWidth: Double? = nil, feel: DragFeel? = nil,
        space: PartSpace = PartSpace()
    ) {
        self.side = side
        self.width = width
        self.edgeWidth = edgeWidth
        self.feel = feel
        self.space = space
    }

    public func makeSubject() -> Subject {
        var menu = Subject(
            [.closed: 0, .open: 1], at: .closed, direction: isAtLeft ? .right : .left,
            bounds: .outermostAnchors(viewLength: 0, band: .rigid), feel: DragFeel.standard.changed(by: feel),
            pointsPerUnit: shownWidth)
        menu.ways = isAtLeft ? .right : .left
        menu.startArea = edgeWidth.map { strip(width: $0) }
        menu.restrictedAnchor = .closed
        let open = frame(of: .menu)
        menu.shownArea = Rect2(center: open.center - menu.direction.offset(by: shownWidth), size: open.size)
        return menu
    }

    public func place(named command: PartCommand, for menu: Subject) -> OpenState? {
        switch command.name {
        case "left", "right": (command.name == "right") == isAtLeft ? .open : .closed
        case "activate": menu.anchor == .open ? .closed : .open
        case "escape": .closed
        default: OpenState(rawValue: command.name)
        }
    }

    public func position(of menu: Subject, at time: Seconds) -> Vector2 {
        let shown = menu.position(at: time) * shownWidth
        return Vector2(x: isAtLeft ? space.frame.minX + shown : space.frame.maxX - shown, y: 0)
    }

    /// The menu is laid out open, and the other views fill the space.
    public func frame(of layer: Layer) -> Rect2 { layer == .menu ? strip(width: shownWidth) : space.frame }

    public func isAway(at place: OpenState) -> Bool { place == .closed }

    /// Slides the menu, and dims the content.
    public func pose(of layer: Layer, in menu: Subject, at time: Seconds) -> ViewPose {
        let (progress, isOpen) = (menu.position(at: time), menu.anchor == .open)
        switch layer {
        case .content:
            // In SwiftUI a touch can pass through what covers it, to a list.
            return ViewPose().inUse(!isOpen)
        case .backdrop:
            var pose = ViewPose(opacity: dimming * progress)
            (pose.takesTouches, pose.isSpoken) = (isOpen, false)
            return pose
        case .menu:
            var pose = ViewPose(
                offset: menu.direction.offset(by: (progress - 1) * shownWidth), opacity: progress > 0 ? 1 : 0)
            pose.isSpoken = isOpen
            return pose
        }
    }

    public func command(forTapOn layer: Layer) -> PartCommand? { layer == .backdrop ? "closed" : nil }

    public func accessibility(of menu: Subject, at time: Seconds) -> PartAccessibility {
        PartAccessibility(label: "Menu", state: menu.anchor ?? .closed)
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        settings.exchange("side", &side)
        settings.exchange("width", &width)
        settings.exchange("edgeWidth", &edgeWidth)
        settings.exchange("dimming", &dimming)
        settings.exchange("feel", &feel)
    }

    private var isAtLeft: Bool { (side == .leading) == (space.reading == .leftToRight) }

    /// The width, less what would leave under 44 points of the content, the smallest target for a tap. It stops at a fold.
    private var shownWidth: Double {
        let room = space.fold.map { isAtLeft ? $0.lowerBound - space.frame.minX : space.frame.maxX - $0.upperBound }
        return max(1, min(room ?? space.size.width - 44, width))
    }

    private func strip(width: Double) -> Rect2 {
        let x = isAtLeft ? space.frame.minX : space.frame.maxX - width
        return Rect2(x: x, y: space.frame.minY, width: width, height: space.size.height)
    }
}
