/// Gives each of an app's items a key, which stays with it for as long as the item is there.
///
/// A configuration knows items by their keys, so a view for an app's own items keeps one of these.
@MainActor public final class ItemTable<Item: Identifiable> {
    /// The keys of the items, in order. Of items with one id, only the first has a key.
    public private(set) var keys = ItemKeys(count: 0)
    /// The items as they were given.
    public var given: [Item] { isCounted ? keys.compactMap { self[$0] } : stored }
    /// The keys whose items are kept though the app has dropped them, as a stack keeps a card for an undo.
    package var keysToRemember: @MainActor () -> [Int] = { [] }

    /// An id that the app has selected before there was such an item.
    package var awaitedID: Item.ID?
    /// The key on show when the app last changed the items or the selection.
    package var keyLeftByApp: Int?

    private var stored: [Item] = []
    /// Whether it holds no array, as its items are their own keys.
    private var isCounted = false
    /// For each of `keys`, the index of its item in `given`.
    private var indices: [Int] = []
    private var keysByID: [Item.ID: Int] = [:]
    /// The keys from before the list was emptied, so that its items are known again after a reload.
    private var keysBeforeReload: [Item.ID: Int] = [:]
    private var remembered: [Int: Item] = [:]
    private var nextKey = 0

    /// Creates a table of some items.
    public init(_ items: [Item] = []) { update(items) }

    /// Takes the app's items. The same array again costs nothing, and one with the same ids, or more at its end, only a comparison.
    public func update(_ items: [Item]) {
        if isCounted {
            let counted = given
            isCounted = false
            update(counted)
        }
        defer { stored = items }
        guard !takeAsAppended(items) else { return }
        let kept = keysToRemember().compactMap { key in self[key].map { (key, $0) } }
        var (newKeys, newKeysByID) = ([Int](), [Item.ID: Int](minimumCapacity: items.count))
        indices = []
        for (index, item) in items.enumerated() where newKeysByID[item.id] == nil {
            let key = keysByID[item.id] ?? keysBeforeReload[item.id] ?? nextKey
            if key == nextKey { nextKey += 1 }
            newKeysByID[item.id] = key
            newKeys.append(key)
            indices.append(index)
        }
        remembered = [:]
        for (key, item) in kept where newKeysByID[item.id] == nil {
            (remembered[key], newKeysByID[item.id]) = (item, key)
        }
        keysBeforeReload = items.isEmpty ? keysByID : [:]
        (keys, keysByID) = (ItemKeys(newKeys), newKeysByID)
    }

    /// Puts its items in another order of their keys, with no look at their ids.
    package func reorder(as order: [Int]) {
        guard order.count == keys.count, stored.count == keys.count else { return update(sorted(given, as: order)) }
        let old = stored
        for (index, key) in order.enumerated() {
            if let from = keys.index(ofKey: key), from != index { stored[index] = old[from] }
        }
        keys = ItemKeys(order)
    }

    /// The item with a key, if there is one.
    public subscript(key: Int) -> Item? {
        guard let index = keys.index(ofKey: key) else { return remembered[key] }
        return isCounted ? IndexedItem(id: key) as? Item : stored[indices[index]]
    }

    /// The key of the item with an id, if there is one.
    public func key(of id: Item.ID?) -> Int? { id.flatMap { isCounted ? $0 as? Int : keysByID[$0] } }

    /// The key of an item that the app selects. If there is no such item yet, the selection waits for it.
    package func select(_ id: Item.ID?) -> Int? {
        let key = key(of: id).flatMap { keys.index(ofKey: $0) == nil ? nil : $0 }
        awaitedID = key == nil ? id : nil
        return key
    }

    /// Ends the wait if the user has since gone to another item. A drag that comes back tells the app nothing, and ends nothing.
    package func stopWaiting(ifUserLeftFor key: Int?) {
        if keyLeftByApp != nil, key != keyLeftByApp { awaitedID = nil }
    }

    /// The key of the item that a selection has waited for, once that has arrived. The wait is then over.
    package func takeAwaitedKey() -> Int? { select(awaitedID) }

    /// Some items in the order of a list of keys. None is lost: those with no key in the list come last, as they were.
    public func sorted(_ items: [Item], as order: [Int]) -> [Item] {
        let order = ItemKeys(order)
        let ranks = items.map { item in key(of: item.id).flatMap { order.index(ofKey: $0) } ?? .max }
        return items.indices.sorted { (ranks[$0], $0) < (ranks[$1], $1) }.map { items[$0] }
    }

    /// The table's order, with one key put behind the nearest that comes before it in an older order.
    package func keys(moving key: Int, as older: [Int]) -> [Int] {
        var order = keys.filter { $0 != key }
        let before = older.prefix { $0 != key }.last { keys.index(ofKey: $0) != nil }
        order.insert(key, at: before.flatMap(order.firstIndex).map { $0 + 1 } ?? 0)
        return order
    }

    /// Whether a list is a new array that holds the table's only item, unedited. That is all there is to see of an item
    /// which has been moved to the end of a list of one.
    package func isRebuilt(asOnlyItemOf items: [Item]) -> Bool {
        items.count == 1 && stored.count == 1 && !sharesStorage(with: items) && Self.isKnownEqual(stored[0], items[0])
    }

    /// False for items that can't be compared.
    package static func isKnownEqual(_ old: Item, _ new: Item) -> Bool {
        func isEqual<Value: Equatable>(_ old: Value) -> Bool { old == new as? Value }
        return (old as? any Equatable).map { isEqual($0) } == true
    }

    private func sharesStorage(with items: [Item]) -> Bool {
        items.withUnsafeBufferPointer { new in stored.withUnsafeBufferPointer { $0.baseAddress == new.baseAddress } }
    }

    /// Returns whether a list is the last one with any number of new items after it, and if so gives those their keys.
    private func takeAsAppended(_ items: [Item]) -> Bool {
        let old = stored
        guard items.count == old.count || (items.count > old.count && !old.isEmpty) else { return false }
        guard items.count > old.count || !sharesStorage(with: items) else { return true }
        // The item's type is not known here, and iterators over such a type cost several times what this loop does.
        for index in 0..<old.count where items[index].id != old[index].id { return false }
        let added = old.count..<items.count
        guard added.allSatisfy({ keysByID[items[$0].id] == nil }) else { return false }
        let wanted = added.isEmpty || remembered.isEmpty ? Array(remembered.keys) : keysToRemember()
        for (key, item) in remembered where !wanted.contains(key) { (remembered[key], keysByID[item.id]) = (nil, nil) }
        for index in added where keysByID[items[index].id] == nil {
            keysByID[items[index].id] = nextKey
            keys.append(nextKey)
            indices.append(index)
            nextKey += 1
        }
        return true
    }
}

/// An item that is known only by its index, in a view that was given a count or some views.
public struct IndexedItem: Identifiable, Hashable, Sendable {
    /// The index, from 0.
    public let id: Int

    /// Creates the item at an index.
    public init(id: Int) { self.id = id }
}

extension ItemTable<IndexedItem> {
    /// Creates a table of items whose number costs nothing.
    package convenience init(count: Int) {
        self.init()
        (keys, isCounted) = (ItemKeys(count: count), true)
    }
}
