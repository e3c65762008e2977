/// What a spring does to a displacement and a velocity over one stretch of time: a 2 × 2 matrix.
@usableFromInline
package struct SpringStep: Sendable {
    @usableFromInline package var positionFromPosition: Double
    @usableFromInline package var positionFromVelocity: Double
    @usableFromInline package var velocityFromPosition: Double
    @usableFromInline package var velocityFromVelocity: Double

    package func apply(to state: MotionState) -> MotionState {
        MotionState(
            position: positionFromPosition * state.position + positionFromVelocity * state.velocity,
            velocity: velocityFromPosition * state.position + velocityFromVelocity * state.velocity)
    }
}

extension SpringCurve {
    /// The exact step over `time` seconds, which must not be negative.
    ///
    /// With S the response to a unit velocity, the matrix is [[S′ + 2ζωS, S], [−ω²S, S′]]. Both forms of S tend to
    /// t e^(−ωt) as ζ nears 1, so there is no seam, and only decaying exponentials appear, so nothing overflows.
    @usableFromInline
    package func step(over time: Seconds) -> SpringStep {
        let envelope = Math.exponential(-slowRate * time)
        let impulse: Double
        let fromPosition: Double
        let fromVelocity: Double
        if dampingRatio < 1 {
            let (sine, cosine) = Math.sineAndCosine(spread * time)
            let swing = envelope * cosine
            impulse = envelope * sine / spread
            fromPosition = swing + slowRate * impulse
            fromVelocity = swing - slowRate * impulse
        } else {
            // The difference of two exponentials, factored so that expm1 takes the cancellation.
            let gap = 2 * spread
            let fastPartGone = gap > 0 ? -Math.exponentialMinusOne(-gap * time) : 0
            impulse = envelope * (gap > 0 ? fastPartGone / gap : time)
            fromPosition = envelope + slowRate * impulse
            fromVelocity = envelope * (1 - fastPartGone) - slowRate * impulse
        }
        return SpringStep(
            positionFromPosition: fromPosition, positionFromVelocity: impulse,
            velocityFromPosition: -naturalFrequency * naturalFrequency * impulse, velocityFromVelocity: fromVelocity)
    }
}
