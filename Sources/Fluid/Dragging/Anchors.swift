/// Named resting places, in any order.
///
/// ```swift
/// let stops: Anchors<OpenState, Double> = [.closed: 600, .open: 100]
/// ```
///
/// An anchor whose place is not finite is left out. Of two with the same name, the last counts.
public struct Anchors<Name: Hashable & Sendable, Position: DragPosition>: Equatable, Sendable {
    /// The names of evenly spaced anchors, which are keys. Only `Int` names have this, but the compiler can't know that.
    private struct RowNames: Equatable, Sendable {
        let name: @Sendable (_ key: Int) -> Name
        let key: @Sendable (Name) -> Int

        static func == (a: RowNames, b: RowNames) -> Bool { true }
    }

    private(set) var places = AnchorPlaces()
    /// The keys of the evenly spaced anchors.
    private(set) var rowKeys = ItemKeys(0..<0)
    private var rowNames: RowNames?
    private var listedNames: [Name] = []

    /// Creates anchors from names and their places.
    public init(_ anchors: some Sequence<(Name, Position)>) {
        var indices: [Name: Int] = [:]
        for (name, position) in anchors {
            guard let point = position.inPlane.usable else { continue }
            if let index = indices[name] {
                places.points[index] = point
            } else {
                indices[name] = listedNames.count
                listedNames.append(name)
                places.points.append(point)
            }
        }
    }

    /// The names, in the order that they were given.
    public var names: [Name] { rowNames.map { rowKeys.map($0.name) + listedNames } ?? listedNames }

    /// The place of an anchor, or nil if there is none by that name.
    public subscript(name: Name) -> Position? { index(of: name).map { Position(inPlane: places[$0]) } }

    /// The anchor nearest to a position, or nil if there are none.
    public func nearest(to position: Position) -> Name? {
        places.nearest(to: position.inPlane, preferring: nil).map { name(at: $0.index) }
    }

    func name(at index: Int) -> Name {
        guard let rowNames, index < places.row.count else { return listedNames[index - places.row.count] }
        return rowNames.name(rowKeys[index])
    }

    func index(of name: Name) -> Int? {
        rowNames.flatMap { rowKeys.index(ofKey: $0.key(name)) }
            ?? listedNames.lastPlace(of: name).map { places.row.count + $0 }
    }
}

extension Anchors: ExpressibleByDictionaryLiteral {
    public init(dictionaryLiteral anchors: (Name, Position)...) { self.init(anchors) }
}

extension Anchors where Position == Double {
    /// The same anchors again after every `period`, without end, as the quarter turns of a dial are.
    public func repeating(every period: Double) -> Anchors {
        let (period, row) = (period.usableLength, places.row)
        let isWholeRow = places.points.isEmpty && abs(Double(row.count) * row.spacing - period) <= period * 1e-12
        var anchors = row.count == 0 || isWholeRow ? self : Anchors(names.map { ($0, self[$0] ?? 0) })
        anchors.places.period = period > 0 ? period : nil
        return anchors
    }
}

extension Anchors where Name == Int, Position == Double {
    /// The offsets of `count` pages of one length, in points, named from 0. Their number costs nothing.
    public static func pages(count: Int, length: Double) -> Anchors {
        Anchors(row: ItemKeys(count: count), spacing: length)
    }

    /// Evenly spaced anchors from zero, of which the last is held back to `limit`, and then some more.
    init(row keys: ItemKeys, spacing: Double, limit: Double = .infinity, and others: [(Int, Double)] = []) {
        self.init(others)
        places.row = AnchorPlaces.Row(count: keys.count, spacing: spacing.usableLength, limit: limit)
        (rowKeys, rowNames) = (keys, RowNames(name: { $0 }, key: { $0 }))
    }
}
