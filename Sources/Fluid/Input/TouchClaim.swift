/// How much a gesture wants a touch. An ``Arbiter`` compares the claims of all the gestures under a finger.
///
/// A drag's claim also carries its heading. So pass a claim on as it is, and don't make a new one of the same strength.
public struct TouchClaim: Comparable, Hashable, Sendable {
    private let strength: Double
    /// Nil unless the gesture is a drag. It has no part in comparisons.
    var drag: DragBid?

    /// The touch is nothing to do with the gesture.
    public static let ignoring = TouchClaim(strength: -1)
    /// The gesture follows the touch and may show feedback, but has not recognized it.
    public static let watching = TouchClaim(strength: 0)
    /// The gesture already has the touch, or has just been caught in flight.
    public static let owning = TouchClaim(strength: .infinity)

    /// A hold has begun. That beats any drag which has yet to win the touch, and gives way to what has it already.
    static let holding = TouchClaim(strength: .greatestFiniteMagnitude)

    /// The gesture recognizes the touch with this sample. A button's tap has a strength of 1.
    public static func recognizing(strength: Double = 1) -> TouchClaim {
        TouchClaim(strength: strength.clamped(.leastNormalMagnitude, Double.greatestFiniteMagnitude.nextDown))
    }

    /// Whether the claim is strong enough to take the touch from gestures that are only watching.
    public var takesTouch: Bool { self > .watching }

    public static func < (a: TouchClaim, b: TouchClaim) -> Bool { a.strength < b.strength }

    public static func == (a: TouchClaim, b: TouchClaim) -> Bool { a.strength == b.strength }

    public func hash(into hasher: inout Hasher) { hasher.combine(strength) }

    package var isDrag: Bool { drag != nil }

    func with(_ drag: DragBid) -> TouchClaim { TouchClaim(strength: strength, drag: drag) }
}
