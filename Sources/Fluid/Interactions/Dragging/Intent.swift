/// The rule that reads, from a release, the point that a person was aiming at. The nearest anchor to it wins.
public struct Intent: Hashable, Sendable {
    private enum Rule { case position, eachAxis, wholeGesture }

    private let rule: Rule

    /// No projection: where the finger let go.
    public static let position = Intent(rule: .position)
    /// Where the throw would coast to. In the plane, a hard throw turns a little drift into a change of sides.
    public static let eachAxis = Intent(rule: .eachAxis)
    /// Where the throw would coast to, with sideways drift discounted. Along a line it equals ``eachAxis``.
    public static let wholeGesture = Intent(rule: .wholeGesture)

    /// The point aimed at.
    /// - Parameters:
    ///   - position: Where the thing was let go.
    ///   - coast: How much farther it would coast.
    ///   - stroke: How far the finger dragged it.
    ///   - anchors: The places that it can go to.
    func aim(from position: Vector2, coast: Vector2, stroke: Vector2, among anchors: AnchorPlaces) -> Vector2 {
        switch rule {
        case .position: return position
        case .eachAxis: return position + coast
        case .wholeGesture:
            let larger = max(abs(coast.x), abs(coast.y))
            guard larger > 0 else { return position }
            return position + Vector2(x: coast.x * abs(coast.x), y: coast.y * abs(coast.y)) / larger
        }
    }
}
