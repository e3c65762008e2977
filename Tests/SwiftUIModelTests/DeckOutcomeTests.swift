import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import SwiftUI
@testable import UIKit

/// An app that drops a card that goes right, and sends one that goes left to the back.
@MainActor struct DeckOutcomeTests {
    @MainActor struct Deck {
        let phone: Phone
        let log = Log<String>()
        let taps = Log<Int>()
        let items = Stored(Note.list(0..<4))
        let undo: @MainActor () -> Void
        let throwTop: @MainActor (CardDirection) -> Void
        let show: @MainActor ([Note]) -> Void

        init(_ toolkit: Toolkit, dealsByCommand: Bool = false, asksAgainAt depth: Int = .max) {
            let (log, taps, items, remote) = (log, taps, items, PartRemote<CardCommand>())
            let button: @MainActor (Note) -> UIView = { card in
                UIButton(primaryAction: UIAction { _ in taps.add(card.id) })
            }
            let view = toolkit == .uikit ? FluidCardStackView(items.value, view: button) : nil
            let show: @MainActor ([Note]) -> Void = {
                items.value = $0
                view?.items = $0
            }
            let decide: @MainActor (Note, CardDirection) -> Void = { card, way in
                log.add("\(card.id)")
                if dealsByCommand, way == .leading { return view?.send(.dealAgain) ?? remote.send(.dealAgain) }
                let others = items.value.filter { $0 != card }
                show(others.prefix(depth) + (way == .leading ? [card] : []) + others.dropFirst(depth))
            }
            (self.show, undo) = (show, { if let view { view.undo() } else { remote.send(.undo) } })
            throwTop = { if let view { view.throwTop(toward: $0) } else { remote.send(.throwCard($0)) } }
            if let view {
                phone = Phone.fresh()
                phone.add(view, at: box(45, 200, 300, 420)).onDecision = decide
            } else {
                phone = Phone.showing {
                    Observing {
                        FluidCardStack(items.value) { card, _ in
                            Color.orange.onTapGesture { taps.add(card.id) }
                        } onDecision: {
                            decide($0, $1)
                        }
                        .fluidTakesCommands(from: remote).frame(width: 300, height: 420)
                    }
                }
            }
            phone.settle()
        }

        func flick(_ x: Double = 130) -> ScriptedFinger { phone.finger(x: 195, y: 400).move(x: x, over: 0.1).lift() }

        /// The cards that are left, in the order in which they come.
        var rest: String {
            phone.settle()
            log.entries = []
            for _ in 0..<8 {
                phone.play(flick())
                phone.settle()
            }
            return log.entries.joined()
        }
    }

    @Test(
        "Cards that go to the back in one update all come again", arguments: Toolkit.allCases,
        [
            ([CardDirection.leading, .leading], "2301"), ([.leading, .trailing], "230"),
            ([.trailing, .leading], "231"),
        ])
    func severalToBack(toolkit: Toolkit, deal: (ways: [CardDirection], rest: String)) {
        let deck = Deck(toolkit)
        for way in deal.ways { deck.throwTop(way) }
        #expect(deck.rest == deal.rest)
    }

    @Test("Cards that are moved down in one update come again there", arguments: Toolkit.allCases)
    func movedDown(toolkit: Toolkit) {
        let deck = Deck(toolkit, asksAgainAt: 2)
        for _ in 0..<2 { deck.throwTop(.leading) }
        #expect(deck.rest == "2013")
    }

    @Test(
        "The next card takes a tap once the last is out of sight, and no second tap before",
        arguments: Toolkit.allCases, [0.3, 0.6])
    func tapOnNextCard(toolkit: Toolkit, wait: Seconds) {
        let deck = Deck(toolkit)
        let (phone, taps) = (deck.phone, deck.taps)
        deck.throwTop(.trailing)
        phone.play(phone.finger(x: 60, y: 400, after: wait).tap())
        phone.settle()
        #expect(taps.entries == (wait > 0.5 ? [1] : []))
    }

    @Test(
        "Cards that are brought back from the back stay on top as the list changes", arguments: Toolkit.allCases,
        [1, 2])
    func undoFromBack(toolkit: Toolkit, count: Int) {
        let deck = Deck(toolkit)
        for _ in 0..<count {
            deck.phone.play(deck.flick(-130))
            deck.phone.settle()
        }
        for _ in 0..<count { deck.undo() }
        deck.show(deck.items.value + [Note(id: 4)])
        #expect(deck.rest == "01234")
    }

    @Test("An undo that comes with its swipe, after a stall, brings the card back", arguments: Toolkit.allCases)
    func undoInStall(toolkit: Toolkit) {
        let deck = Deck(toolkit)
        let button = UIButton(primaryAction: UIAction { _ in deck.undo() })
        deck.phone.add(button, at: box(150, 700, 90, 44), to: deck.phone.window)
        deck.phone.send(deck.flick().touches + deck.phone.finger(on: button, after: 0.4).tap().touches)
        deck.phone.stall(for: 0.8)
        deck.phone.run(for: 1)
        #expect(deck.log.entries == ["0"] && deck.rest == "0123")
    }

    @Test("A swipe in a stall doesn't decide a card that has come since", arguments: Toolkit.allCases)
    func unseenCard(toolkit: Toolkit) {
        let deck = Deck(toolkit)
        deck.phone.send(deck.flick().touches)
        deck.phone.stall(for: 0.5)
        deck.show(Note.list([9, 0]))
        deck.phone.commit()
        deck.phone.run(for: 1)
        #expect(deck.log.entries == [] && deck.rest == "90")
    }

    @Test(
        "A card that a command deals again keeps its place at the back as the list changes",
        arguments: Toolkit.allCases,
        [("LR", "23045"), ("LL", "230145"), ("RLLL", "12345"), ("LLLLLR", "23045"), ("LU", "012345")])
    func dealtAgainByCommand(toolkit: Toolkit, deal: (moves: String, rest: String)) {
        let deck = Deck(toolkit, dealsByCommand: true)
        for move in deal.moves {
            if move == "U" { deck.undo() } else { deck.throwTop(move == "L" ? .leading : .trailing) }
            deck.phone.settle()
        }
        for id in [4, 5] { deck.show(deck.items.value + [Note(id: id)]) }
        #expect(deck.rest == deal.rest)
    }
}
