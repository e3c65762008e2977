/// Named resting places, in any order.
///
/// ```swift
/// let stops: Anchors<OpenState, Double> = [.closed: 600, .open: 100]
/// ```
///
/// An anchor whose place is not finite is left out. Of two with the same name, the last counts.
public struct Anchors<Name: Hashable & Sendable, Position: DragPosition>: Equatable, Sendable {
    /// The names, in the order that they were given.
    public private(set) var names: [Name] = []
    private(set) var places = AnchorPlaces()

    /// Creates anchors from names and their places.
    public init(_ anchors: some Sequence<(Name, Position)>) {
        var indices: [Name: Int] = [:]
        for (name, position) in anchors {
            guard let point = position.inPlane.usable else { continue }
            if let index = indices[name] {
                places.points[index] = point
            } else {
                indices[name] = names.count
                names.append(name)
                places.points.append(point)
            }
        }
    }

    /// The place of an anchor, or nil if there is none by that name.
    public subscript(name: Name) -> Position? { index(of: name).map { Position(inPlane: places.points[$0]) } }

    /// The anchor nearest to a position, or nil if there are none.
    public func nearest(to position: Position) -> Name? {
        places.nearest(to: position.inPlane, preferring: nil).map { names[$0.index] }
    }

    func index(of name: Name) -> Int? { names.lastPlace(of: name) }
}

extension Anchors: ExpressibleByDictionaryLiteral {
    /// Creates anchors from names and their places.
    public init(dictionaryLiteral anchors: (Name, Position)...) { self.init(anchors) }
}

extension Anchors where Position == Double {
    /// The same anchors again after every `period`, without end, as the quarter turns of a dial are.
    public func repeating(every period: Double) -> Anchors {
        var anchors = self
        anchors.places.period = period.usableLength > 0 ? period.usableLength : nil
        return anchors
    }
}
