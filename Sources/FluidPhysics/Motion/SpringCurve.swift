/// A damped spring: the parameters of m x″ + c x′ + k x = 0, and its exact solution.
///
/// Every initializer takes the nearest allowed value in place of one that is out of range, and a default in place of NaN.
public struct SpringCurve: Hashable, Sendable {
    /// The period that the spring would have with no damping, in seconds. Smaller is quicker.
    public let response: Seconds
    /// 0 swings for ever, 1 is the quickest approach that doesn't bounce, and more than 1 creeps.
    public let dampingRatio: Double
    /// The mass. It scales ``stiffness`` and ``damping``, and does not change the motion.
    public let mass: Double

    /// ω, in radians a second.
    @usableFromInline package let naturalFrequency: Double
    /// ω √|1 − ζ²|: the frequency of the swing, or half the gap between an overdamped spring's two decay rates.
    package let spread: Double
    /// The rate at which the longest-lived part of the motion dies away, per second.
    package let slowRate: Double

    private init(response: Seconds, dampingRatio: Double, mass: Double) {
        self.response = Parameter.response.nearest(to: response)
        self.dampingRatio = Parameter.dampingRatio.nearest(to: dampingRatio)
        self.mass = mass
        let ratio = self.dampingRatio
        // (1 − ζ)(1 + ζ) keeps its digits near ζ = 1, where 1 − ζ² loses them.
        let root = abs((1 - ratio) * (1 + ratio)).squareRoot()
        naturalFrequency = 2 * .pi / self.response
        spread = naturalFrequency * root
        // ω / (ζ + √(ζ² − 1)) equals ω (ζ − √(ζ² − 1)), which cancels to nothing at a large ζ.
        slowRate = ratio < 1 ? ratio * naturalFrequency : naturalFrequency / (ratio + root)
    }

    /// Creates a spring from its response, in seconds, and its damping ratio.
    public init(response: Seconds, dampingRatio: Double) {
        self.init(response: response, dampingRatio: dampingRatio, mass: 1)
    }

    /// Creates a spring as SwiftUI does, from a perceived duration and a bounce from −1 (creeps) to 1 (never stops).
    public init(duration: Seconds, bounce: Double = 0) {
        let bounce = Parameter.bounce.nearest(to: bounce)
        self.init(response: duration, dampingRatio: bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
    }

    /// Creates a spring from its physical constants. An overdamped one stays overdamped, where Apple's become critical.
    public init(mass: Double = 1, stiffness: Double, damping: Double) {
        let mass = Parameter.mass.nearest(to: mass)
        let stiffness = Parameter.stiffness.nearest(to: stiffness)
        self.init(
            response: 2 * .pi * (mass / stiffness).squareRoot(),
            dampingRatio: Parameter.damping.nearest(to: damping) / (2 * (mass * stiffness).squareRoot()),
            mass: mass)
    }

    /// Creates the spring that UIKit makes from an animation's duration, in seconds, and a damping ratio.
    public init(settlingDuration: Seconds, dampingRatio: Double) {
        let ratio = Parameter.settlingDampingRatio.nearest(to: dampingRatio)
        let leftOver = 0.001
        let unit = SpringCurve(response: 2 * .pi, dampingRatio: ratio)
        let radians =
            ratio < 1
            ? Math.logarithm(ratio / (leftOver * unit.spread)) / ratio
            : unit.firstTime(steps: 60) { unit.step(over: $0).positionFromPosition <= leftOver }
        self.init(response: 2 * .pi * settlingDuration / radians, dampingRatio: ratio)
    }

    /// Half a second with no bounce, like SwiftUI's.
    public static let smooth = SpringCurve(duration: 0.5, bounce: 0)
    /// Half a second with a bounce of 0.15, like SwiftUI's.
    public static let snappy = SpringCurve(duration: 0.5, bounce: 0.15)
    /// Half a second with a bounce of 0.3, like SwiftUI's.
    public static let bouncy = SpringCurve(duration: 0.5, bounce: 0.3)

    /// SwiftUI's name for ``response``, in seconds.
    public var duration: Seconds { response }
    /// SwiftUI's measure of bounciness, from −1 to 1.
    public var bounce: Double { dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio }
    /// k, the force for each unit of stretch.
    public var stiffness: Double { mass * naturalFrequency * naturalFrequency }
    /// c, the force for each unit of velocity.
    public var damping: Double { 2 * dampingRatio * naturalFrequency * mass }
}
