import FluidTesting
import FluidUIKit
import Testing

@testable import UIKit

@MainActor struct ItemStackTests {
    let phone = Phone.fresh()
    let frame = box(55, 200, 280, 380)

    @Test("A throw by code undoes nothing under a finger that only rests on the last card") func restingFinger() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let stack = phone.add(FluidCardStackView(Note.list(0..<3)) { _ in UIView() }, at: box(45, 200, 300, 400))
        (stack.onDecision, stack.onUndo) = ({ item, _ in log.add("decide \(item.id)") }, { log.add("undo \($0.id)") })
        phone.settle()
        stack.throwTop(toward: .trailing)
        let finger = phone.finger(x: 250, y: 400).wait(0.1)
        phone.play(finger)
        stack.throwTop(toward: .trailing)
        phone.resume(finger) { $0.lift() }
        phone.settle()
        #expect(log.entries == ["decide 0", "decide 1"])
    }

    @Test(
        "A button decides the card that a finger has caught and holds over the stack, and not the one under it",
        arguments: [false, true])
    func buttonUnderCaughtCard(removes: Bool) {
        let (phone, log, cards) = (Phone.fresh(), Log<String>(), [UIView(), UIView(), UIView()])
        let stack = phone.add(FluidCardStackView(Note.list(0..<3)) { cards[$0.id] }, at: box(45, 200, 300, 400))
        stack.onDecision = { [weak stack] item, way in
            log.add("\(way) \(item.id)")
            if removes { stack?.items.removeAll { $0.id == item.id } }
        }
        stack.onUndo = { log.add("undo \($0.id)") }
        phone.settle()
        phone.play(phone.finger(x: 195, y: 400).move(x: 90, over: 0.12).lift())
        phone.run(for: 0.03)
        let x = Double(cards[0].frameOnScreen.midX)
        let finger = phone.finger(x: x, y: 400).move(x: 195 - x, over: 0.3).wait(0.3)
        phone.play(finger)
        stack.throwTop(toward: .leading)
        phone.resume(finger) { $0.lift() }
        phone.settle()
        #expect(log.entries == ["trailing 0", "undo 0", "leading 0"])
    }

    @Test("A deck whose decided cards are dropped from the data skips none, keeps few views, and can undo")
    func endlessFeed() {
        let stack = phone.add(FluidCardStackView(Note.list(0..<4)) { label("\($0.id)") }, at: frame)
        let (decided, undone) = (Log<Int>(), Log<Int>())
        stack.onDecision = { [unowned stack] note, _ in
            decided.add(note.id)
            stack.items = Note.list(note.id + 1..<note.id + 5)
        }
        stack.onUndo = { undone.add($0.id) }
        for turn in 0..<30 {
            phone.play(phone.finger(on: stack).move(x: turn.isMultiple(of: 2) ? 150 : -150, over: 0.1).lift())
            phone.run(for: 0.5)
        }
        phone.settle()
        #expect(decided.entries == Array(0..<30) && stack.top == Note(id: 30))
        #expect(stack.subtree.filter { $0 is UILabel }.count <= 4)
        stack.undo()
        phone.settle()
        #expect(undone.entries == [29] && phone.window.hitTest(stack.center, with: nil)?.subtree.last?.title == "29")
    }

    @Test("A card that the app sends to the back is drawn once, and comes round again")
    func sentToTheBack() {
        let stack = phone.add(FluidCardStackView(Note.list(0..<2)) { label("\($0.id)") }, at: frame)
        let decided = Log<Int>()
        stack.onDecision = { [unowned stack] note, _ in
            decided.add(note.id)
            stack.items.removeFirst()
            stack.items.append(note)
        }
        stack.onUndo = { Issue.record("\($0) came back") }
        for _ in 0..<5 {
            phone.play(phone.finger(on: stack).move(x: 150, over: 0.1).lift())
            phone.run(for: 0.5)
            #expect(stack.cards.map(\.item.id).sorted() == [0, 1])
        }
        phone.settle()
        #expect(decided.entries == [0, 1, 0, 1, 0] && stack.cards.map(\.item.id) == [0, 1])
    }

    @Test("A card's directions are asked for again when the items are set")
    func changingDirections() {
        let unlocked = Log<Int>()
        let stack = FluidCardStackView(
            Note.list(0..<3), directions: { unlocked.entries.contains($0.id) ? [.up] : [] }, view: { _ in UIView() })
        phone.add(stack, at: frame)
        unlocked.add(0)
        stack.items = Note.list(0..<3)
        phone.play(phone.finger(on: stack).move(y: -200, over: 0.07).lift())
        phone.settle()
        #expect(stack.top == Note(id: 1))
    }

    @Test("Each card goes only its own ways, and a slanted flick upward decides none sideways")
    func directions() {
        let stack = FluidCardStackView(
            Note.list(0..<3), directions: { $0.id == 1 ? [.up] : [.leading, .trailing] }, view: { _ in UIView() })
        phone.add(stack, at: frame)
        let decided = Log<CardDirection>()
        stack.onDecision = { decided.add($1) }
        func flickUp() {
            phone.play(phone.finger(on: stack).move(y: -200, over: 0.07).lift(), slant: 20)
            phone.settle()
        }
        flickUp()
        #expect(decided.entries.isEmpty)
        stack.throwTop(toward: .leading)
        phone.settle()
        flickUp()
        #expect(decided.entries == [.leading, .up])
    }

    @Test("A stamp follows the card, one haptic marks the threshold, and a card removed under a finger is not decided")
    func stampAndRemoval() {
        let stack = phone.add(FluidCardStackView(Note.list(0..<3)) { _ in UIView() }, at: frame)
        let (decisions, stamps) = (Tally(), Log<Double>())
        stack.onDecision = { _, _ in decisions.add() }
        stack.onMotion = { [unowned stack] _ in stamps.add(stack.progress(of: 0, toward: .trailing)) }
        let finger = phone.finger(x: 100, y: 400).move(x: 250, over: 0.6)
        phone.play(finger)
        #expect(stamps.entries == stamps.entries.sorted() && stamps.entries.first == 0 && stamps.entries.last == 1)
        #expect(phone.haptics.count == 1)
        stack.items = Note.list(1..<3)
        phone.resume(finger) { $0.move(x: 30, over: 0.02).lift() }
        phone.settle()
        #expect(decisions.count == 0 && stack.top == Note(id: 1))
    }
}

/// What a deck tells its app.
@MainActor struct StackOutcomeTests {
    @Test("A tap that rolls 5 points as it lifts decides no card")
    func rollingTap() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        _ = deck(on: phone, log: log)
        phone.play(phone.finger(x: 195, y: 400).wait(0.06).move(x: 5, over: 0.016).lift())
        phone.settle()
        #expect(log.entries == [])
    }

    @Test("A card that is caught and thrown the other way is decided, if onUndo puts its item back")
    func changeOfMind() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let deck = deck(on: phone, log: log)
        deck.onDecision = { [weak deck] note, way in
            log.add("\(note.id) \(way)")
            deck?.items.removeAll { $0 == note }
        }
        deck.onUndo = { [weak deck] note in
            log.add("undo \(note.id)")
            if deck?.items.contains(note) == false { deck?.items.insert(note, at: 0) }
        }
        deck.throwTop(toward: .leading)
        phone.run(for: 0.03)
        phone.play(phone.finger(x: 150, y: 400).move(x: 240, over: 0.15).lift())
        phone.settle()
        #expect(log.entries == ["0 leading", "undo 0", "0 trailing"] && deck.top?.id == 1)
    }

    @Test("A throw and an undo with no animation call onDecision and onUndo")
    func immediateThrow() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let deck = deck(on: phone, log: log)
        for command in [CardCommand.throwCard(.trailing), .undo] {
            deck.send(command, animation: .immediate)
        }
        phone.settle()
        #expect(log.entries == ["0 trailing", "undo 0"])
    }

    @Test("A refresh from a server that has not yet heard of a decision brings the card back, and calls nothing")
    func staleRefresh() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let deck = deck(on: phone, log: log)
        deck.throwTop(toward: .trailing)
        deck.items.removeFirst()
        phone.settle()
        deck.items = Note.list(0..<8)
        phone.settle()
        #expect(log.entries == ["0 trailing"] && deck.top?.id == 0)
    }

    @Test("A reload of 0.3 s doesn't deal decided cards again")
    func slowReload() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let deck = deck(on: phone, log: log)
        deck.throwTop(toward: .trailing)
        phone.settle()
        deck.items = []
        phone.run(for: 0.3)
        deck.items = Note.list(0..<5)
        phone.settle()
        #expect(deck.top?.id == 1)
    }

    @Test("The only card comes back when it is sent to the back")
    func lastCardToBack() {
        let (phone, log) = (Phone.fresh(), Log<String>())
        let deck = deck(of: 1, on: phone, log: log)
        deck.onDecision = { [weak deck] note, _ in deck?.items = (deck?.items.filter { $0 != note } ?? []) + [note] }
        deck.throwTop(toward: .trailing)
        phone.settle()
        #expect(deck.top?.id == 0)
    }

    @Test("The only card stays decided if the app hands the same array back, or edits the item")
    func onlyCardStays() {
        struct Recipe: Identifiable, Equatable {
            let id = 0
            var isLiked = false
        }
        for edits in [false, true] {
            let phone = Phone.fresh()
            let deck = phone.add(FluidCardStackView([Recipe()]) { _ in UIView() }, at: box(45, 200, 300, 420))
            deck.onDecision = { [unowned deck] _, _ in deck.items = edits ? [Recipe(isLiked: true)] : deck.items }
            deck.throwTop(toward: .trailing)
            phone.settle()
            #expect(deck.top == nil)
        }
    }

    @Test("A double tap on a card's button decides one card")
    func doubleTapOnButton() {
        let (phone, log) = (Phone.fresh(), Log<Int>())
        weak var stack: FluidCardStackView<Note>?
        let deck = FluidCardStackView(Note.list(0..<3)) { _ in
            UIButton(primaryAction: UIAction { _ in stack?.throwTop(toward: .trailing) })
        }
        stack = phone.add(deck, at: box(45, 200, 300, 420))
        deck.onDecision = { note, _ in log.add(note.id) }
        phone.play(phone.finger(x: 80, y: 400).tap(), phone.finger(x: 80, y: 400, after: 0.25).tap())
        phone.settle()
        #expect(log.entries == [0])
    }
}

@MainActor private func deck(of count: Int = 5, on phone: Phone, log: Log<String>) -> FluidCardStackView<Note> {
    let deck = phone.add(FluidCardStackView(Note.list(0..<count)) { label("\($0.id)") }, at: box(45, 200, 300, 420))
    deck.onDecision = { log.add("\($0.id) \($1)") }
    deck.onUndo = { log.add("undo \($0.id)") }
    return deck
}
