/// The way that text runs, which decides the leading and trailing sides.
public enum ReadingDirection: Hashable, Sendable {
    /// Leading is left.
    case leftToRight
    /// Leading is right.
    case rightToLeft
}

/// The line along which a finger drags, and the way along it that makes the position grow.
public struct DragDirection: Hashable, Sendable {
    /// A unit vector, or zero for a drag in both dimensions.
    let unit: Vector2

    /// Anywhere in the plane.
    public static let free = DragDirection(unit: .zero)
    /// Vertical, growing downward like a y coordinate.
    public static let down = DragDirection(unit: Vector2(x: 0, y: 1))
    /// Vertical, growing upward like a scroll offset.
    public static let up = DragDirection(unit: Vector2(x: 0, y: -1))
    /// Horizontal, growing to the right like an x coordinate.
    public static let right = DragDirection(unit: Vector2(x: 1, y: 0))
    /// Horizontal, growing to the left.
    public static let left = DragDirection(unit: Vector2(x: -1, y: 0))

    /// Horizontal, growing toward the leading side like a pager's offset.
    public static func leading(_ reading: ReadingDirection) -> DragDirection { reading == .leftToRight ? left : right }
    /// Horizontal, growing toward the trailing side.
    public static func trailing(_ reading: ReadingDirection) -> DragDirection { reading == .leftToRight ? right : left }

    /// The offset on screen of a distance along the line. Zero for ``free``.
    public func offset(by distance: Double) -> Vector2 { unit * distance }

    /// The part of an offset on screen that the drag follows. Along a line it is all in `x`.
    func measure(_ offset: Vector2) -> Vector2 { unit == .zero ? offset : Vector2(x: offset.dot(unit), y: 0) }
}
