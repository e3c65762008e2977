/// Numbers the fingers that are down, from the objects or keys by which the system tells them apart.
///
/// A finger gets the smallest number that is free, so a recording of one finger has only finger 0.
package struct TouchIdentities<Key: Equatable> {
    private var keys: [Key?] = []

    package init() { keys.reserveCapacity(4) }

    /// Whether no finger is down.
    package var isEmpty: Bool { keys.allSatisfy { $0 == nil } }

    /// The number of a finger, or nil if it is not down.
    package subscript(key: Key) -> Int? { keys.firstIndex(of: key) }

    /// Numbers a finger that has landed. One whose ending was lost keeps its number.
    package mutating func add(_ key: Key) -> Int {
        if let id = self[key] { return id }
        let id = keys.firstIndex(of: nil) ?? keys.count
        if id == keys.count { keys.append(key) } else { keys[id] = key }
        return id
    }

    /// Frees the number of a finger that has gone. The system uses its key again.
    package mutating func remove(_ key: Key) {
        if let id = self[key] { keys[id] = nil }
    }

    package mutating func removeAll() { keys.removeAll(keepingCapacity: true) }
}
