/// How a dragged thing moves once it is let go.
public struct DragFeel: Hashable, Sendable {
    /// The spring for a tap, a drop, a cancel, a change of layout and a move asked for by code.
    public var spring: SpringCurve
    /// The spring that finishes a drag which was let go at speed. Nil uses ``spring``.
    public var throwSpring: SpringCurve?
    /// The friction by which a release is projected, and by which it coasts.
    public var decay: Decay
    /// How the anchor is read from a release.
    public var intent: Intent
    /// Whether a hard flick along a line may pass anchors. If not, it ends on one of the two beside the release.
    public var skipsAnchors: Bool
    /// Whether it slides onto its anchor like a scroll view, in place of a spring. With no anchors it always coasts.
    public var coasts: Bool
    /// The spring that brings a coast back from beyond an edge. The default is an iPhone's.
    public var bounce = Coast.iPhoneBounce

    /// Creates a feel. The default spring has a response of 0.4 s and no bounce.
    public init(
        spring: SpringCurve = SpringCurve(response: 0.4, dampingRatio: 1), throwSpring: SpringCurve? = nil,
        decay: Decay = .normal, intent: Intent = .wholeGesture, skipsAnchors: Bool = true, coasts: Bool = false
    ) {
        self.spring = spring
        self.throwSpring = throwSpring
        self.decay = decay
        self.intent = intent
        self.skipsAnchors = skipsAnchors
        self.coasts = coasts
    }
}
