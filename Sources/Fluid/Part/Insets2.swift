/// The widths of the four margins of a rectangle, in points.
public struct Insets2: Hashable, Sendable {
    /// In points. Left and right are the same in any reading direction.
    public var top, left, bottom, right: Double

    /// Creates insets. A margin that is left out is zero.
    public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }
}
