/// How far a header over some lists has collapsed, and where each of the lists should be.
///
/// A list's offset is in points from its top, where the header is whole. The lists are numbered from 0.
package struct HeaderState: Sendable {
    /// How far the header can collapse, in points.
    package private(set) var range = 0.0
    /// How far it has. It is negative in a pull.
    package private(set) var collapse = 0.0
    /// How far each list is scrolled beyond that. It outlasts a list that is unloaded.
    private var depths: [Double] = []

    package init() {}

    /// Where a list belongs, so that it shows no gap under the header and keeps its place.
    package func offset(of list: Int) -> Double {
        max(collapse, 0) + (depths.indices.contains(list) ? depths[list] : 0)
    }

    /// Follows the list on show. Going on collapses the header first, and going back opens it only when the list has to.
    package mutating func scroll(_ list: Int, from old: Double, to new: Double) {
        collapse = min(range, max(collapse, min(old, 0)) + max(new - old, 0), new)
        keep(list, at: new)
    }

    /// Notes where a change of its content has left a list. The header stays as it is.
    package mutating func keep(_ list: Int, at offset: Double) {
        while depths.count <= list { depths.append(0) }
        depths[list] = max(offset - max(collapse, 0), 0)
    }

    /// Takes a new height of the header. Unless it is whole, its bottom edge and the rows stay where they are.
    package mutating func setRange(_ new: Double) {
        if collapse > 0 { collapse = (collapse + new - range).clamped(0, new.usableLength) }
        range = new.usableLength
    }

    /// Slides the header up, or stretches it in a pull so that its top stays where it is.
    package static func pose(ofHeader height: Double, collapse: Double) -> ViewPose {
        let pull = max(-collapse, 0)
        return ViewPose(offset: Vector2(x: 0, y: collapse > 0 ? -collapse : pull / 2), scale: 1 + pull / max(height, 1))
    }
}
