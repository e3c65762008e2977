/// A row with swipe actions. Its place is the side that is open, if any.
///
/// Its position is its offset. Its progress is the share of the actions that shows, and is negative for the leading
/// ones.
///
/// A tap on an action sends `activated` and closes the row, and a full swipe sends `committed`. Each has the action's
/// index as its `item`, and its side as its `direction`.
public struct SwipeRowConfiguration: PartConfiguration, DecidingConfiguration {
    /// The views of a row.
    public enum Layer: Hashable, Sendable {
        /// What slides aside.
        case content
        /// An action, of which the outermost has the index 0. It is as wide as the row, so an offset alone reveals it.
        case action(SwipeSide, index: Int)
    }

    /// What there is to draw beside the row.
    public struct Outline: Hashable, Sendable {
        /// The side at which there is a gap, if any.
        package let side: SwipeSide?
        /// Whether a full swipe is armed, or has been let go.
        package let isArmed: Bool
    }

    public typealias Place = SwipeSide?
    public typealias Command = RowCommand
    public static var name: String { "row" }
    public static var inputs: PartInputs { .scrolling }

    public var space: PartSpace
    /// The number of actions at the leading side.
    public var leadingCount: Int
    /// The number of actions at the trailing side.
    public var trailingCount: Int
    /// The width of one action, in points. It grows with the size of text, as far as the row has room.
    public var actionWidth = 80.0
    /// Whether a long swipe runs the outermost action.
    public var allowsFullSwipe: Bool
    /// Changes to ``DragFeel/swipeRow``.
    public var feel: DragFeel?

    public init(
        leadingCount: Int = 0, trailingCount: Int = 0, allowsFullSwipe: Bool = true, feel: DragFeel? = nil,
        space: PartSpace = PartSpace()
    ) {
        self.leadingCount = leadingCount
        self.trailingCount = trailingCount
        self.allowsFullSwipe = allowsFullSwipe
        self.feel = feel
        self.space = space
    }

    public func makeSubject() -> SwipeRowEngine {
        var row = SwipeRowEngine(layout)
        row.feel = DragFeel.swipeRow.changed(by: feel)
        return row
    }

    public func update(_ row: inout SwipeRowEngine, from old: Self, at time: Seconds) {
        if feel != old.feel { row.feel = DragFeel.swipeRow.changed(by: feel) }
        row.setLayout(layout, at: time)

    }

    public func place(of row: SwipeRowEngine) -> SwipeSide?? { .some(row.openSide) }

    public func move(_ row: inout SwipeRowEngine, to side: SwipeSide?, animation: PartAnimation, at time: Seconds) {
        row.show(side, animation: animation, at: time)
    }

    public func commands(moving row: SwipeRowEngine, to side: SwipeSide?) -> [PartCommand] {
        [PartCommand(side?.rawValue ?? "closed")]
    }

    public func place(named command: PartCommand, for row: SwipeRowEngine) -> SwipeSide?? {
        if command.name == "closed" || command.name == "escape" { return .some(nil) }
        return SwipeSide(rawValue: command.name).map { .some($0) }
    }

    public func perform(_ command: PartCommand, on row: inout SwipeRowEngine, at time: Seconds) -> Bool {
        if command.name == Self.command(liesInPager: true).name {
            row.liesInPager = command.value == 1
            return true
        }
        if let step = space.trailingStep(for: command) {
            // A key opens a closed row, sweeps one that is open its way, and closes one that is open the other way.
            let side: SwipeSide = step > 0 ? .leading : .trailing
            if row.openSide == side {
                row.commit(side, at: time)
            } else {
                row.show(row.openSide == nil ? side : nil, animation: .standard, at: time)
            }
            return true
        }
        if let side = SwipeSide.allCases.first(where: { Self.sweep($0, behind: 0).name == command.name }) {
            row.sweep(side, behind: command.count ?? 0, at: time)
            return true
        }
        // Version 0.9 recorded `commit` with no side, and only for the side that was open.
        let named = SwipeSide.allCases.first { RowCommand.fullSwipe($0).named.name == command.name }
        guard let side = command.name == "commit" ? row.openSide : named else { return false }
        row.commit(side, at: time)
        return true
    }

    public func commands(restoring row: SwipeRowEngine, at time: Seconds) -> [PartCommand] {
        row.liesInPager ? [Self.command(liesInPager: true)] : []
    }

    package static func command(liesInPager: Bool) -> PartCommand { PartCommand("inPager", value: liesInPager ? 1 : 0) }

    /// What becomes of a row once one of its actions has been asked for: it is swept away behind that, or closes.
    package static func command(afterAction index: Int, at side: SwipeSide, removesRow: Bool) -> PartCommand {
        removesRow ? sweep(side, behind: index) : "closed"
    }

    private static func sweep(_ side: SwipeSide, behind index: Int) -> PartCommand {
        PartCommand(side == .leading ? "sweepLeading" : "sweepTrailing", value: Double(index))
    }

    /// Whether a row closes because its list has scrolled by a distance, in points, since it opened.
    package static func closes(_ row: SwipeRowEngine, afterScrolling distance: Double) -> Bool {
        abs(distance) > FingerSession.standardSlop && row.openSide != nil && !row.isHeld && !row.isArmed
    }

    public func position(of row: SwipeRowEngine, at time: Seconds) -> Vector2 { Vector2(x: row.offset(at: time), y: 0) }

    public func progress(of row: SwipeRowEngine, at time: Seconds) -> Double {
        func share(_ side: SwipeSide) -> Double {
            (row.revealedWidth(of: side, at: time) / row.layout.actionsWidth(at: side)).usable ?? 0
        }
        return share(.trailing) - share(.leading)
    }

    /// Slides the content aside, and spreads the actions over the gap.
    public func pose(of layer: Layer, in row: SwipeRowEngine, at time: Seconds) -> ViewPose {
        guard case .action(let side, let index) = layer else { return ViewPose(offset: position(of: row, at: time)) }
        // The actions share the gap equally, until one spreads over all of it and those in front of that make way.
        let count = max(side == .leading ? leadingCount : trailingCount, 1)
        let spread = index <= row.spreadingAction ? row.spread(at: time) : 0
        let share = (Double(index + 1) / Double(count)).mixed(with: index == row.spreadingAction ? 1 : 0, by: spread)
        let gap = row.revealedWidth(of: side, at: time)
        let outward: DragDirection = side == .leading ? .leading(space.reading) : .trailing(space.reading)
        var pose = ViewPose(offset: outward.offset(by: space.size.width - share * gap))
        if space.traits.hasGlass {
            let outer =
                index == 0
                ? 0
                : (Double(index) / Double(count)).mixed(
                    with: 0, by: index <= row.spreadingAction ? row.spread(at: time) : 0)
            cut(&pose, toButtonOfWidth: (share - outer) * gap, isAtLeftEnd: outward == .right)
        }
        // VoiceOver gets the actions from the row itself.
        (pose.takesTouches, pose.takesTaps, pose.isSpoken) = (gap > 0, row.openSide == side && !row.isArmed, false)
        return pose
    }

    /// From iOS 26 the system's actions are round buttons with gaps between them.
    private func cut(_ pose: inout ViewPose, toButtonOfWidth room: Double, isAtLeftEnd: Bool) {
        let inset = 4.0
        let size = Size2(width: (room - 2 * inset).usableLength, height: (space.size.height - 2 * inset).usableLength)
        let x = isAtLeftEnd ? room / 2 : space.size.width - room / 2
        pose.crop = Rect2(center: Vector2(x: x, y: space.size.height / 2), size: size)
        pose.cornerRadius = min(size.width / 2, size.height / 2, 26)
    }

    /// The width of one action as it is shown, in points.
    package var shownActionWidth: Double {
        let room = 0.75 * space.size.width / Double(max(leadingCount, trailingCount, 1))
        return max(min(actionWidth * space.traits.textScale, room), actionWidth)
    }

    /// Whether the row is high enough for an action's title under its icon.
    package var showsTitlesWithIcons: Bool { space.size.height >= 12 + 44 * max(1, space.traits.textScale) }

    /// The side with a gap, and whether a full swipe is armed.
    public func outline(of row: SwipeRowEngine, at time: Seconds) -> Outline {
        let side: SwipeSide = row.revealedWidth(of: .leading, at: time) > 0 ? .leading : .trailing
        return Outline(side: row.revealedWidth(of: side, at: time) > 0 ? side : nil, isArmed: row.isArmed)
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        settings.exchange("leadingCount", &leadingCount)
        settings.exchange("trailingCount", &trailingCount)
        settings.exchange("actionWidth", &actionWidth)
        settings.exchange("allowsFullSwipe", &allowsFullSwipe)
        settings.exchange("feel", &feel)

    }

    private var layout: SwipeRowEngine.Layout {
        let actionWidth = shownActionWidth
        var layout = SwipeRowEngine.Layout(
            width: space.size.width, leadingActionsWidth: Double(leadingCount) * actionWidth,
            trailingActionsWidth: Double(trailingCount) * actionWidth, reading: space.reading)
        (layout.minX, layout.actionWidth) = (space.frame.minX, actionWidth)
        if !allowsFullSwipe { layout.fullSwipeFraction = nil }
        return layout
    }
}

/// What an app can ask of a row, beside a side to open.
public enum RowCommand: TypedCommand {
    /// Runs the outermost action of a side, as a full swipe does.
    case fullSwipe(SwipeSide)

    public var named: PartCommand { if case .fullSwipe(.leading) = self { "commitLeading" } else { "commitTrailing" } }
}

extension InteractionEvent {
    /// The action that a row's event asks for, by a tap or by a full swipe. The outermost has the index 0.
    package var rowAction: (side: SwipeSide, index: Int)? {
        guard let item, let direction else { return nil }
        return (direction == .leading ? .leading : .trailing, item)
    }
}
