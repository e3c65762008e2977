/// A stack of cards that fill its space. Its layers are the keys of the cards.
///
/// It has no place. Its events say which card went, and which way.
///
/// Its position is the top card's offset. Its progress is that card's way to a decision: 1 trailing, and −1 leading.
public struct CardStackConfiguration: PartConfiguration, DecidingConfiguration {
    /// Which cards there are to draw.
    public struct Outline: Hashable, Sendable {
        /// The indices of the cards worth building, front to back.
        package let indices: Range<Int>
        /// The key of the top card, or nil if none is left.
        package let top: Int?
    }

    /// How much smaller and lower a card is for each card that lies on it, as shares of its size and its height.
    private static var recession: (scale: Double, drop: Double) { (0.05, 0.045) }

    public typealias Place = Never
    public typealias ItemKey = Int
    public typealias Command = CardCommand
    public static var name: String { "stack" }

    public var space: PartSpace
    /// The keys of the cards, from the top. Thrown cards may stay in it or be dropped from it.
    public var items: ItemKeys
    /// How many cards that were thrown and then dropped from ``items`` can be brought back.
    public var undoLimit = 20
    /// The ways in which a finger can throw a card.
    public var directions: Set<CardDirection> = [.leading, .trailing]
    /// The ways for single cards, by their keys, in place of ``directions``. Only the cards on show are needed.
    package var directionsByKey: [Int: Set<CardDirection>] = [:]
    /// The size of the screen that a thrown card must clear, in points. Nil takes it to be a phone's around the card.
    package var screenSize: Size2?
    /// Changes to ``DragFeel/cardStack``.
    public var feel: DragFeel?

    /// Creates the configuration of cards with keys.
    public init(items: ItemKeys, feel: DragFeel? = nil, space: PartSpace = PartSpace()) {
        (self.items, self.feel, self.space) = (items, feel, space)
    }

    /// Creates the configuration of cards whose keys are their indices.
    public init(count: Int, feel: DragFeel? = nil, space: PartSpace = PartSpace()) {
        self.init(items: ItemKeys(count: count), feel: feel, space: space)
    }

    public func makeSubject() -> CardStackEngine {
        var stack = CardStackEngine()
        (stack.feel, stack.directions) = (DragFeel.cardStack.changed(by: feel), directions)
        update(&stack, from: self, at: 0)
        return stack
    }

    /// Gives the stack its new cards, directions and size. Cards that stay keep their motion.
    public func update(_ stack: inout CardStackEngine, from old: Self, at time: Seconds) {
        if feel != old.feel { stack.feel = DragFeel.cardStack.changed(by: feel) }
        if directions != old.directions { stack.directions = directions }
        // From the middle of the screen to its edge, and on by as far as the corner of a tilted card reaches.
        let screen = screenSize ?? Size2(width: space.size.width * 1.3, height: space.size.height * 2)
        let reach = (space.size.width + space.size.height) * 7 / 18
        (stack.exitDistance, stack.verticalExitDistance) = (screen.width / 2 + reach, screen.height / 2 + reach)
        (stack.frame, stack.reading, stack.directionsByKey) = (space.frame, space.reading, directionsByKey)
        if screenSize != old.screenSize || space != old.space { stack.keepThrownCardsOutOfSight(at: time) }
        stack.setItems(items, undoLimit: undoLimit, at: time)
    }

    public func commands(restoring stack: CardStackEngine, at time: Seconds) -> [PartCommand] {
        stack.directionsOfListedCards.map { CardCommand.throwCard($0).named }
    }

    public func perform(_ command: PartCommand, on stack: inout CardStackEngine, at time: Seconds) -> Bool {
        let allowed = stack.directions(of: stack.thrownCount)
        let thrown = CardDirection.allCases.first { direction in
            CardCommand.throwCard(direction).named.name == command.name
                || (command.arrow == direction.unit(space.reading) && allowed.contains(direction))
        }
        if let thrown {
            stack.throwTop(toward: thrown, animation: command.animation, at: time)
        } else if ["undo", "escape", "down"].contains(command.name) {
            stack.undo(animation: command.animation, at: time)
        } else if command.name == "dealAgain" {
            stack.dealAgain()
        } else {
            return false
        }
        return true
    }

    public func position(of stack: CardStackEngine, at time: Seconds) -> Vector2 {
        stack.pose(of: stack.thrownCount, at: time).offset
    }

    public func progress(of stack: CardStackEngine, at time: Seconds) -> Double {
        let top = stack.thrownCount
        return stack.progress(of: top, toward: .trailing, at: time)
            - stack.progress(of: top, toward: .leading, at: time)
    }

    /// The offset, tilt, scale and fade of the card with a key.
    public func pose(of key: Int, in stack: CardStackEngine, at time: Seconds) -> ViewPose {
        guard let index = stack.index(ofKey: key), index < stack.count else { return ViewPose(opacity: 0).inUse(false) }
        let card = stack.pose(of: index, at: time)
        // A card fades in as it rises to the third place.
        var pose = ViewPose(
            offset: card.offset + Vector2(x: 0, y: card.depth * space.size.height * Self.recession.drop),
            scale: 1 - card.depth * Self.recession.scale, rotation: card.tilt,
            opacity: min(card.depth.fraction(from: 3, to: 2), stack.opacity(at: card.offset)))
        pose.isSpoken = index == stack.top
        // The second tap of a double tap must not reach the card that the first uncovers.
        pose.takesTaps = index == stack.top && !stack.isUncovering(at: time)
        return pose
    }

    /// The cards that can be seen, and the top one.
    public func outline(of stack: CardStackEngine, at time: Seconds) -> Outline {
        Outline(indices: stack.visibleCards(depth: 3), top: stack.top.map { stack.key(of: $0) })
    }

    public func accessibility(of stack: CardStackEngine, at time: Seconds) -> PartAccessibility {
        let allowed = stack.top.map { stack.directions(of: $0) } ?? []
        let words: [(String, DragDirection)] = [("right", .right), ("left", .left), ("up", .up), ("down", .down)]
        var actions = words.compactMap { word, way in
            allowed.first { $0.unit(space.reading) == way.unit }.map {
                PartAccessibility.Action("Swipe " + word, CardCommand.throwCard($0).named)
            }
        }
        if stack.thrownCount > 0 { actions.append(.init("Undo", "undo")) }
        return PartAccessibility(label: "Cards", actions: actions)
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        var (width, height) = (screenSize?.width, screenSize?.height)
        var special = Optional(ItemKeys(directionsByKey.keys.sorted()))
        // Version 0.10.0 recorded a count, with no items, for cards that were known by their indices.
        var (count, keys) = (0, Optional(items))
        if settings.isReading { settings.exchange("count", &count) }
        settings.exchange("items", &keys)
        items = keys ?? ItemKeys(count: count)
        settings.exchange("undoLimit", &undoLimit)
        settings.exchange("screen.width", &width)
        settings.exchange("screen.height", &height)
        settings.exchange("feel", &feel)
        settings.exchange("directions", &directions)
        settings.exchange("special", &special)
        screenSize = width.map { Size2(width: $0, height: height ?? $0) }
        // A stack lists its cards, so a few bytes of a file could otherwise ask for any amount of memory.
        if settings.isReading, items.count > PartSettings.mostListed {
            items = ItemKeys(Array(items.prefix(PartSettings.mostListed)))
        }
        var exchanged: [Int: Set<CardDirection>] = [:]
        for key in (special ?? ItemKeys(count: 0)).prefix(settings.isReading ? settings.entries.count : .max) {
            settings.exchange("directions.\(key)", &exchanged[key, default: directionsByKey[key] ?? []])
        }
        directionsByKey = exchanged
    }
}

/// What an app can ask of a stack of cards.
public enum CardCommand: TypedCommand {
    /// Throws the top card, even in a direction that a finger may not.
    case throwCard(CardDirection)
    /// Brings back the last card that was thrown.
    case undo
    /// Deals the last card that was thrown again, under all the others, if its item is still among the stack's.
    case dealAgain

    public var named: PartCommand {
        switch self {
        // `up` and `down` are the names of keys.
        case .throwCard(.up): "throwUp"
        case .throwCard(.down): "throwDown"
        case .throwCard(let side): PartCommand(side.rawValue)
        case .undo: "undo"
        case .dealAgain: "dealAgain"
        }
    }
}

extension PartSettings {
    fileprivate mutating func exchange(_ key: String, _ directions: inout Set<CardDirection>) {
        var words = CardDirection.allCases.filter { directions.contains($0) }.map { $0.rawValue }.joined(separator: " ")
        exchange(key, &words)
        directions = Set(PartCommand.words(in: words).compactMap { CardDirection(rawValue: $0) })
    }
}
