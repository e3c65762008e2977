import FluidTesting
import Testing

@testable import Fluid

struct StackContentTests {
    func stack(_ keys: Range<Int> = 0..<6) -> ManualClock<Part<CardStackConfiguration>> {
        ManualClock(Part(CardStackConfiguration(items: ItemKeys(keys), space: phone)))
    }

    func top(of clock: ManualClock<Part<CardStackConfiguration>>) -> Int? {
        clock.interaction.wrapped.top.map(clock.interaction.wrapped.key(of:))
    }

    @Test("A card that is removed under a finger is not decided", arguments: [0..<0, 1..<6])
    func removedUnderFinger(left: Range<Int>) {
        var clock = stack()
        let finger = clock.finger().move(x: 250, over: 0.2)
        clock.play(finger)
        clock.change { $0.items = ItemKeys(left) }
        clock.resume(finger.move(x: 60, over: 0.05).lift())
        clock.settle()
        #expect(clock.count(of: .committed) == 0 && top(of: clock) == left.first)
        #expect(clock.count(of: .armed) == 1 && clock.count(of: .disarmed) == 1)
    }

    @Test("Removing each card as it is decided skips none, and lets each fly on")
    func removesDecided() {
        var clock = stack()
        for key in 0..<6 {
            clock.play(clock.finger(x: 20).move(x: 150, over: 0.1).lift().wait(0.05))
            let before = [clock.pose(of: key), clock.pose(of: key + 1)]
            clock.change { $0.items = ItemKeys(key + 1..<6) }
            #expect([clock.pose(of: key), clock.pose(of: key + 1)] == before)
        }
        #expect(clock.items(of: .committed) == [0, 1, 2, 3, 4, 5] && clock.count(of: .reverted) == 0)
    }

    @Test("A new deck is there at once, and undoes nothing")
    func newDeck() {
        var clock = stack()
        for _ in 0..<4 { clock.perform(CardCommand.throwCard(.leading).named) }
        clock.settle()
        clock.change { $0.items = ItemKeys(100..<106) }
        #expect(top(of: clock) == 100 && clock.pose(of: 100).offset == .zero)
        #expect(clock.count(of: .reverted) == 0 && clock.interaction.schedule == .idle)
    }

    /// Throws the top card, and gives the lists that an app then makes, one update for each.
    func decide(_ clock: inout ManualClock<Part<CardStackConfiguration>>, then lists: [Int]...) {
        clock.perform(CardCommand.throwCard(.trailing).named)
        for list in lists { clock.change { $0.items = ItemKeys(list) } }
    }

    @Test("A deck that is filled again starts from its first card, and undoes nothing", arguments: [false, true])
    func refill(isEmptiedFirst: Bool) {
        var clock = stack(0..<3)
        for round in 0..<2 {
            decide(&clock, then: [1, 2])
            decide(&clock, then: [2])
            if isEmptiedFirst { decide(&clock, then: [], [0, 1, 2]) } else { decide(&clock, then: [0, 1, 2]) }
            if round == 0 { clock.settle() }
        }
        #expect(clock.items(of: .committed) == [0, 1, 2, 0, 1, 2] && clock.count(of: .reverted) == 0)
        #expect(top(of: clock) == 0)
    }

    @Test("A card that is sent to the back flies on, and comes round again", arguments: [false, true], [0.05, 3])
    func sentToTheBack(inTwoUpdates: Bool, pause: Seconds) {
        var (clock, list) = (stack(0..<3), [0, 1, 2])
        for _ in 0..<60 {
            let key = list.removeFirst()
            clock.perform(CardCommand.throwCard(.trailing).named)
            clock.advance(by: 0.03)
            let flying = clock.pose(of: key)
            if inTwoUpdates { clock.change { [list] in $0.items = ItemKeys(list) } }
            list.append(key)
            clock.change { [list] in $0.items = ItemKeys(list) }
            #expect(flying.offset.x > 0 && clock.pose(of: key) == flying)
            clock.advance(by: pause)
        }
        clock.settle()
        #expect(clock.items(of: .committed) == (0..<60).map { $0 % 3 } && clock.count(of: .reverted) == 0)
        #expect(clock.pose(of: 2).offset.x == 0 && clock.interaction.wrapped.count <= 3 + 20 + 16)
    }

    @Test("A card that is sent to the back, brought back and thrown again still comes round")
    func sentToTheBackTwice() {
        var clock = stack(0..<3)
        decide(&clock, then: [1, 2, 0])
        clock.perform(CardCommand.undo.named)
        for list in [[1, 2, 0], [2, 0, 1], [0, 1, 2]] { decide(&clock, then: list) }
        #expect(clock.items(of: .committed) == [0, 0, 1, 2] && top(of: clock) == 0)
    }

    @Test(
        "A card that is moved down comes round there, and a shuffle deals none again",
        arguments: [
            ([1, 0, 2, 3], [1, 0, 2, 3]), ([1, 2, 0, 3, 4], [1, 2, 0, 3, 4]), ([2, 1, 0, 3], [2, 1, 3]),
            ([4, 0, 1], [4, 1]),
        ])
    func movedDown(list: [Int], rest: [Int]) {
        var clock = stack(0..<4)
        decide(&clock, then: list)
        for _ in 0..<6 { decide(&clock) }
        #expect(clock.items(of: .committed) == [0] + rest)
    }

    @Test("A dropped card that is brought back, thrown again at once and sent to the back comes round")
    func sentToTheBackAfterUndo() {
        var clock = stack(0..<2)
        decide(&clock, then: [1])
        clock.perform(CardCommand.undo.named)
        for list in [[1, 0], [0]] { decide(&clock, then: list) }
        #expect(top(of: clock) == 0)
    }

    @Test("A deck that keeps its decided cards deals none of them again for a filter or a reload of the others")
    func keptCards() {
        var clock = stack(0..<3)
        for _ in 0..<3 { decide(&clock) }
        for list in [[], [0, 1, 2, 3]] { clock.change { $0.items = ItemKeys(list) } }
        #expect(top(of: clock) == 3)
        for list in [[1, 2, 3], [0, 1, 2, 3]] { clock.change { $0.items = ItemKeys(list) } }
        decide(&clock)
        #expect(top(of: clock) == 3)
    }

    @Test("Putting the last card back at the front flies it back, and reports no undo")
    func putBack() {
        var clock = stack(0..<3)
        decide(&clock, then: [1, 2])
        decide(&clock, then: [2], [1, 2])
        #expect(clock.count(of: .reverted) == 0 && top(of: clock) == 1 && clock.interaction.schedule == .frames)
    }

    @Test(
        "Decided cards that stay in the list stay decided through a sort and a reload of any length",
        arguments: [0.1, 0.3, 60])
    func reload(pause: Seconds) {
        var clock = stack(0..<30)
        for _ in 0..<25 { decide(&clock) }
        clock.settle()
        clock.change { $0.items = ItemKeys((0..<30).reversed()) }
        #expect(top(of: clock) == 29 && clock.interaction.wrapped.thrownCount == 25)
        clock.change { $0.items = ItemKeys([]) }
        clock.advance(by: pause)
        clock.change { $0.items = ItemKeys(0..<30) }
        #expect(top(of: clock) == 25 && clock.count(of: .reverted) == 0)
    }

    @Test("A card that an undo brought back stays as more arrive, and goes with its deck")
    func restoredCard() {
        var clock = stack(0..<3)
        decide(&clock, then: [1, 2])
        clock.perform(CardCommand.undo.named)
        clock.change { $0.items = ItemKeys(1..<9) }
        #expect(top(of: clock) == 0)
        clock.change { $0.items = ItemKeys(50..<53) }
        #expect(top(of: clock) == 50)
    }

    @Test("Throws that a recording starts with are there at once, with no events")
    func immediate() {
        var (stack, setting) = (Part(CardStackConfiguration(count: 6, space: phone)), Trace.Setting())
        for side in [CardDirection.leading, .trailing] { stack.send(.throwCard(side), at: 0) }
        stack.describe(in: &setting, at: 0)
        var clock = ManualClock(Part(CardStackConfiguration(count: 0), asIn: setting))
        clock.advance(by: 0.01)
        #expect(top(of: clock) == 2 && clock.pose(of: 2).offset == .zero && clock.events.isEmpty)
    }

    @Test("An endless feed holds no more than its cards and its undo limit, and can still undo", arguments: [0.01, 2])
    func endlessFeed(pause: Seconds) {
        var clock = stack(0..<5)
        clock.change { $0.undoLimit = 3 }
        var most = 0
        for key in 0..<500 {
            clock.perform(CardCommand.throwCard(.trailing).named)
            clock.change { $0.items = ItemKeys(key + 1..<key + 6) }
            clock.advance(by: pause)
            most = max(most, clock.interaction.wrapped.count)
        }
        // Cards that are still in the air are kept too: one after a pause, and never more than 16.
        #expect(most <= 5 + 3 + (pause > 1 ? 1 : 16))
        #expect(clock.items(of: .committed) == Array(0..<500))
        for _ in 0..<3 { clock.perform(CardCommand.undo.named) }
        clock.settle()
        #expect(clock.items(of: .reverted) == [499, 498, 497] && top(of: clock) == 497)
    }

    @Test("Every card that is thrown in one update is reported, in order", arguments: [20, 10_000])
    func manyAtOnce(count: Int) {
        var stack = Part(CardStackConfiguration(count: count, space: phone))
        for _ in 0..<count { stack.send(.throwCard(.trailing), at: 0) }
        var decided: [Int?] = []
        while let event = stack.nextEvent() { if event.kind == .committed { decided.append(event.item) } }
        let isInOrder = decided == Array(0..<count)
        #expect(isInOrder, "\(decided.count) were reported")
        #expect(stack.wrapped.visibleCards(depth: 2).count <= 16)
    }

    @Test("Each card goes only in its own directions")
    func directions() {
        var clock = stack()
        clock.change { $0.directionsByKey = [0: [.up]] }
        for heading in [0.0, 275, 275, 175] {
            clock.play(clock.finger().move(heading: heading, distance: 150, speed: 1500).lift())
            clock.settle()
        }
        #expect((0..<3).map(clock.interaction.wrapped.direction(of:)) == [.up, .leading, nil])
    }

    @Test(
        "A card that code throws up from far above the stack uncovers the next one smoothly", arguments: [300.0, 700])
    func thrownUpFromAbove(height: Double) {
        var clock = stack()
        clock.play(clock.finger().move(y: -height, over: 0.3).wait(0.1))
        var stack = clock.interaction.wrapped
        stack.verticalExitDistance = 500
        stack.throwTop(toward: .up, at: 1)
        let depths = (0...240).map { frame in
            stack.advance(to: 1 + Double(frame) / 120)
            return stack.pose(of: 1, at: 1 + Double(frame) / 120).depth
        }
        // A critically damped spring of response r covers at most 2π / (e·r) of its way each second: 0.1 a frame at 0.2 s.
        #expect(isNear(depths[0], 1) && depths[240] == 0)
        #expect(zip(depths, depths.dropFirst()).allSatisfy { abs($0 - $1) < 0.1 })
    }

    @Test("It arms once, with a haptic, as a card passes half its width")
    func threshold() {
        var clock = stack()
        let near = clock.finger().move(x: 190, over: 0.3)
        clock.play(near)
        #expect(clock.count(of: .armed) == 0)
        clock.resume(near.move(x: 10, over: 0.1).move(x: -8, over: 0.1).move(x: 8, over: 0.1))
        #expect(clock.events.filter { $0.kind == .armed }.map(\.haptic) == [.selection])
    }
}
