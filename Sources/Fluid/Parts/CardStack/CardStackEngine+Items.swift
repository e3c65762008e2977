// Cards with identities, which the app can insert, remove and reorder at any moment.
extension CardStackEngine {
    struct Deck: Equatable, Sendable {
        /// The app's own list.
        var items: ItemKeys
        /// The key of each card by its index: the thrown cards that are remembered, and then the rest in order.
        /// A thrown card that the app has dealt again is in it twice.
        var order: [Int]
        /// The list that the app has emptied, which it may give back.
        var reload: ItemKeys?
        /// The indices of cards that were dealt again and then brought back, whose keys are still further down too.
        var repeated: [Int] = []
        /// The keys that a command has dealt again. The app's list may still have them where they first were.
        var sentBack: Set<Int> = []

        /// A new list's undecided cards, with each of `sentBack` behind the cards that it was behind.
        func queue(_ cards: [Int], keeping sentBack: Set<Int>, from top: Int) -> [Int] {
            guard !sentBack.isEmpty else { return cards }
            var queue = cards.filter { !sentBack.contains($0) }
            var places: [Int: Int] = [:]
            for (place, key) in queue.enumerated() { places[key] = place }
            var (place, insertions) = (0, [(key: Int, place: Int)]())
            for key in order.dropFirst(top) {
                if sentBack.contains(key) { insertions.append((key, place)) }
                if let own = places[key] { place = max(place, own + 1) }
            }
            for (key, place) in insertions.reversed() { queue.insert(key, at: place) }
            return queue
        }

        /// The keys of the cards from the top on that an undo has brought back, where the app's list doesn't have them.
        func returnedCards(from top: Int) -> [Int] {
            order.indices.dropFirst(top).prefix { repeated.contains($0) || !items.has(order[$0]) }.map { order[$0] }
        }
    }

    /// How deep in the stack a card can be seen.
    private static var visibleDepth: Int { 4 }

    package func key(of index: Int) -> Int { deck.order.indices.contains(index) ? deck.order[index] : index }

    /// The index of the card with a key, or nil if there is none.
    package func index(ofKey key: Int) -> Int? {
        if let top, deck.order[top] == key { return top }
        // What is asked for is nearly always on show.
        let near = visibleCards(depth: Self.visibleDepth).clamped(to: deck.order.indices)
        // A card that is dealt again as it leaves is the leaving one, until it comes to the top again.
        var found: Int?
        for index in near where deck.order[index] == key {
            guard index < thrownCount else { return found ?? index }
            found = index
        }
        return found ?? deck.order.lastIndex(of: key)
    }

    /// Takes the app's list of cards. Each card keeps its place, its flight and its decision.
    ///
    /// A thrown card may stay in the list or be dropped from it. Of those that are dropped, the latest `undoLimit` are
    /// remembered for an undo, so an endless feed runs in constant memory. Putting the last of them back at the front
    /// flies it back, with no `reverted`. One that is put back elsewhere, or moved down, is dealt again as a new card.
    /// Any other card that is removed is gone at once, and is not decided even if a finger holds it.
    package mutating func setItems(_ items: ItemKeys, undoLimit: Int = 20, at time: Seconds) {
        guard items != deck.items else { return }
        advance(to: time)
        let old = deck
        let undecided = old.order.dropFirst(thrownCount)
        let listed = undecided.drop { !old.items.has($0) }
        // An app that drops each decided card empties its list with the last one, which is no reload.
        let isReload = items.isEmpty && (!listed.isEmpty || old.items.count > 1)
        let reload = isReload ? old.items : nil
        let undoesLast = takeReturnedCards(of: old.order, from: old.reload ?? old.items, to: items)

        var spare = max(undoLimit, 0)
        let remembered: [Int] = landings.indices.reversed().filter { index in
            let isListed = !landings[index].isDealtAgain && (reload ?? items).has(old.order[index])
            if isListed || loose.contains(where: { $0.index == index }) { return true }
            spare -= 1
            return spare >= 0
        }.reversed()
        let thrown = Set(remembered.filter { !landings[$0].isDealtAgain }.map { old.order[$0] })
        // A card that an undo brought back stays though the app has dropped it, until the rest of its deck goes too.
        let isNewDeck = !listed.isEmpty && !listed.contains(where: items.has)
        let returned = isNewDeck ? [] : old.returnedCards(from: thrownCount)
        // One that had been dealt again stays on top too, unless the app has put it there itself.
        let putBack = items.prefix(while: returned.contains)
        let restored = returned.filter {
            items.has($0) ? old.items.has($0) && !putBack.contains($0) : !old.items.has($0)
        }
        let sentBack = old.sentBack.filter { key in
            let isPutFirst = items.first == key && old.items.first != key
            return items.has(key) && !thrown.contains(key) && !returned.contains(key) && !isPutFirst
        }
        .intersection(old.sentBack.isEmpty ? [] : undecided)
        let queue = old.queue(items.filter { !thrown.contains($0) }, keeping: sentBack, from: thrownCount)
        let order = remembered.map { old.order[$0] } + restored + queue

        let newTop = order.dropFirst(remembered.count).prefix(Self.visibleDepth)
        if let held = loose.first(where: { $0.body.isHeld }), newTop.dropFirst().contains(key(of: held.index)) {
            // Another card has come on top of the one under the finger, which goes back into the stack.
            letGo(at: time)
            reportMotion(at: time)
        }
        resettle(from: undecided, to: order.dropFirst(remembered.count), at: time)
        reindexLooseCards(from: old.order, to: order, remembered: remembered)
        landings = remembered.map { [landings] in landings[$0] }
        let repeated = restored.indices.filter { items.has(restored[$0]) }.map { remembered.count + $0 }
        deck = Deck(items: items, order: order, reload: reload, repeated: repeated, sentBack: sentBack)
        reserveDecisions()
        for slot in loose.indices where items.has(key(of: loose[slot].index)) { loose[slot].wasReverted = false }
        if undoesLast { undo(animation: .standard, isReported: false, at: time) }
    }

    /// Deals the last thrown card again, under all the others, if it is still in the app's list.
    mutating func dealAgain() {
        guard let last = landings.indices.last, !landings[last].isDealtAgain, deck.items.has(key(of: last))
        else { return }
        landings[last].isDealtAgain = true
        deck.order.append(deck.order[last])
        deck.sentBack.insert(deck.order[last])
    }

    /// Marks the thrown cards that a new list deals again.
    /// - Returns: Whether it only puts the last one back at the front, from where it flies back.
    private mutating func takeReturnedCards(of order: [Int], from old: ItemKeys, to new: ItemKeys) -> Bool {
        let listed = landings.indices.filter { !landings[$0].isDealtAgain && new.has(order[$0]) }
        guard let last = listed.last else { return false }
        let (key, returned) = (order[last], listed.filter { !old.has(order[$0]) })
        let isAtFront = new.index(ofKey: key).map { $0 < listed.count } == true
        // An app that puts a card back on hearing `reverted` has yet to hear that it was thrown again.
        if returned == [thrownCount - 1], isAtFront {
            return !loose.contains { $0.index == last && $0.wasReverted }
        }
        // A deck that is filled again as its last card is decided has had no time to drop that one.
        let isRefill = old.count == 1 && !returned.isEmpty
        let moved = cardsMovedToEnd(of: order, from: old, to: new) + cardsMovedDown(of: order, from: old, to: new)
        for index in returned + moved + (isRefill ? [last] : []) { landings[index].isDealtAgain = true }
        return false
    }

    /// The indices of the thrown cards that a new list has moved behind the others, if those have kept their order.
    ///
    /// SwiftUI shows only the last list of an update, so several may have moved, and other thrown ones may be gone.
    private func cardsMovedToEnd(of order: [Int], from old: ItemKeys, to new: ItemKeys) -> [Int] {
        var thrown: [Int: Int] = [:]
        for index in landings.indices where !landings[index].isDealtAgain { thrown[order[index]] = index }
        var (moved, stayed, wasPassed) = ([Int](), 0, false)
        for key in old where thrown[key] == nil || new.has(key) {
            if new.indices.contains(stayed), new[stayed] == key {
                (stayed, wasPassed) = (stayed + 1, !moved.isEmpty)
            } else if let index = thrown[key] {
                moved.append(index)
            } else {
                return []
            }
        }
        let places = moved.compactMap { new.index(ofKey: order[$0]) }
        return wasPassed && places == places.sorted() ? moved : []
    }

    /// The indices of the cards just thrown that a new list has moved behind an undecided one, if the rest have kept their order.
    private func cardsMovedDown(of order: [Int], from old: ItemKeys, to new: ItemKeys) -> [Int] {
        guard let next = order.dropFirst(thrownCount).first(where: { old.has($0) && new.has($0) }),
            let before = old.index(ofKey: next), let after = new.index(ofKey: next)
        else { return [] }
        let moved = (loose.map { $0.index } + [thrownCount - 1]).filter { index in
            guard landings.indices.contains(index), !landings[index].isDealtAgain else { return false }
            return old.index(ofKey: order[index]) ?? .max < before && new.index(ofKey: order[index]) ?? -1 > after
        }
        guard !moved.isEmpty else { return [] }
        let keys = moved.map { order[$0] }
        let (was, now) = (
            old.filter { new.has($0) && !keys.contains($0) }, new.filter { old.has($0) && !keys.contains($0) }
        )
        return was == now ? moved : []
    }

    /// The keys of the cards that it keeps even if the app drops them: the thrown ones, and those brought back since.
    package var rememberedKeys: [Int] {
        Array(deck.order.prefix(thrownCount + deck.order.dropFirst(thrownCount).prefix { !deck.items.has($0) }.count))
    }

    /// The directions of the thrown cards that are still in the app's list, in order.
    var directionsOfListedCards: [CardDirection] {
        landings.indices.filter { !landings[$0].isDealtAgain && deck.items.has(key(of: $0)) }
            .map { landings[$0].direction }
    }

    /// Keeps the uppermost card that is left at the depth where it was, and lets it glide from there.
    private mutating func resettle(from old: ArraySlice<Int>, to new: ArraySlice<Int>, at time: Seconds) {
        let newTop = Array(new.prefix(Self.visibleDepth))
        for (oldDepth, key) in old.prefix(Self.visibleDepth).enumerated() {
            guard let newDepth = newTop.firstIndex(of: key) else { continue }
            // A card above it that was off centre, and is gone, had uncovered it in part.
            let gone = loose.filter { (thrownCount..<thrownCount + oldDepth).contains($0.index) }
            let uncovered = gone.reduce(0.0) { $0 + 1 - $1.cover(width: width, at: time) }
            return resettle(by: Double(oldDepth - newDepth) - uncovered, from: thrownCount, at: time)
        }
    }

    /// A card that is no longer thrown or near the top can't go on moving, and a finger can hold only the top one.
    private mutating func reindexLooseCards(from old: [Int], to new: [Int], remembered: [Int]) {
        let near = new.dropFirst(remembered.count).prefix(Self.visibleDepth)
        for slot in loose.indices {
            let card = loose[slot]
            if card.index < thrownCount {
                loose[slot].index = remembered.lastIndex(of: card.index) ?? -1
            } else {
                let places = card.body.isHeld ? near.prefix(1) : near
                loose[slot].index = old.indices.contains(card.index) ? places.firstIndex(of: old[card.index]) ?? -1 : -1
            }
        }
        dropLooseCards { $0.index < 0 }
    }
}
