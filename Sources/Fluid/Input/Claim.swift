/// How much a gesture wants a touch. Of several under one finger, the strongest claim above ``watching`` wins it.
public struct Claim: Comparable, Hashable, Sendable {
    private let strength: Double

    /// The touch is nothing to do with the gesture.
    public static let ignoring = Claim(strength: -1)
    /// The gesture follows the touch and may show feedback, but has not recognized it.
    public static let watching = Claim(strength: 0)
    /// The gesture already has the touch, or has just been caught in flight.
    public static let owning = Claim(strength: .infinity)

    /// The gesture recognizes the touch with this sample.
    ///
    /// A drag's strength is its travel over its slop, so when one sample takes two past theirs, the nearer axis wins.
    public static func recognizing(strength: Double = 1) -> Claim {
        Claim(strength: strength.clamped(.leastNormalMagnitude, .greatestFiniteMagnitude))
    }

    /// Whether the claim is strong enough to take the touch from gestures that are only watching.
    public var takesTouch: Bool { self > .watching }

    /// Whether the first claim is the weaker.
    public static func < (a: Claim, b: Claim) -> Bool { a.strength < b.strength }
}
