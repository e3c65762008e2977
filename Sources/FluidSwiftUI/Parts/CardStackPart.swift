import Fluid

/// A stack of cards, whose place is the list of decisions so far.
struct CardStackPart: Part {
    let count: Int
    let size: Size2
    let reading: ReadingDirection
    let feel: DragFeel?

    var isMeasured: Bool { size.hasArea && count > 0 }

    /// How far a thrown card travels, in points. It takes a card that fills a phone's screen well clear of it.
    var exitDistance: Double { size.width * 2 }

    func subject(at decisions: [SwipeSide]) -> CardStack {
        var stack = CardStack(count: count, frame: size.bounds, exitDistance: exitDistance, reading: reading)
        move(&stack, to: decisions, at: .longAgo)
        stack = stack.settled()
        stack.feel = feel ?? stack.feel
        return stack
    }

    func update(_ stack: inout CardStack, at time: Seconds) {
        (stack.count, stack.frame, stack.exitDistance, stack.reading) = (count, size.bounds, exitDistance, reading)
        stack.feel = subject(at: []).feel
    }

    func place(of stack: CardStack) -> [SwipeSide]? { stack.decisions }

    /// Brings back the cards from the first decision that differs, and throws the new ones.
    func move(_ stack: inout CardStack, to decisions: [SwipeSide], at time: Seconds) {
        let kept = keptCount(of: stack, in: decisions)
        for _ in kept..<stack.decisions.count { stack.undo(at: time) }
        for side in decisions.dropFirst(kept) { stack.throwTop(to: side, at: time) }
    }

    func commands(moving stack: CardStack, to decisions: [SwipeSide], at time: Seconds) -> [TraceEvent] {
        let kept = keptCount(of: stack, in: decisions)
        let undos = Array(repeating: "undo", count: stack.decisions.count - kept)
        return (undos + decisions.dropFirst(kept).map(\.rawValue)).map { .command($0, at: time) }
    }

    private func keptCount(of stack: CardStack, in decisions: [SwipeSide]) -> Int {
        zip(stack.decisions, decisions).prefix { $0 == $1 }.count
    }

    func outline(of stack: CardStack, at time: Seconds) -> Range<Int> { stack.visibleCards() }
}

extension Pose {
    /// Each card peeps from under the one on it. One fades at either end of its life, so that it never pops.
    init(card index: Int, of stack: CardStack, at time: Seconds) {
        let card = stack.pose(of: index, at: time)
        let travel = abs(card.offset.x) / max(stack.exitDistance, 1)
        self.init(
            offset: card.offset + Vector2(x: 0, y: card.depth * stack.frame.size.height * 0.045),
            scale: 1 - 0.05 * card.depth, rotation: card.tilt, opacity: min(2 - card.depth, (1 - travel) * 5))
    }
}
