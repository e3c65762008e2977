/// How much of a pull past an edge is shown. All lengths are in points, and both directions resist alike.
public struct RubberBand: Hashable, Sendable {
    private enum Shape: Hashable {
        case hyperbola(coefficient: Double)
        case power(exponent: Double)
    }

    private let shape: Shape

    /// The curve of an iOS scroll view.
    public static let standard = hyperbolic(coefficient: 0.55)
    /// No give at all. A throw at such an edge, or at an anchor on it, stops dead there.
    public static let rigid = hyperbolic(coefficient: 0)

    /// Apple's curve, d (1 − 1 / (c x / d + 1)), which starts at a slope of c (0 to 1) and never passes the view's length d.
    public static func hyperbolic(coefficient: Double) -> RubberBand {
        RubberBand(shape: .hyperbola(coefficient: coefficient.clamped(0, 1)))
    }

    /// The pull raised to an exponent from 0.1 to 1. A smaller one resists more.
    ///
    /// Below one point the power would outrun the finger, so there the band follows it exactly.
    public static func power(exponent: Double = 0.7) -> RubberBand {
        RubberBand(shape: .power(exponent: exponent.clamped(0.1, 1)))
    }

    /// The stretch that is shown for a pull, in a view of the given length.
    public func stretch(forPull pull: Double, viewLength: Double) -> Double {
        let (size, length) = (abs(pull).usableLength, viewLength.usableLength)
        switch shape {
        case .hyperbola(let coefficient):
            let eased = coefficient * size
            return eased > 0 ? pull.unitSign * length * eased / (eased + length) : 0
        case .power(let exponent):
            return pull.unitSign * min(size, Math.power(size, exponent))
        }
    }

    /// The pull that shows as a stretch. Nil if the band can't stretch so far.
    public func pull(forStretch stretch: Double, viewLength: Double) -> Double? {
        guard let size = abs(stretch).usable else { return nil }
        guard size > 0 else { return 0 }
        switch shape {
        case .hyperbola(let coefficient):
            let length = viewLength.usableLength
            guard size < length, coefficient > 0 else { return nil }
            return (stretch.unitSign * size * length / (coefficient * (length - size))).usable
        case .power(let exponent):
            return (stretch.unitSign * max(size, Math.power(size, 1 / exponent))).usable
        }
    }

    /// The share of the finger's speed that is shown at a pull.
    public func slope(atPull pull: Double, viewLength: Double) -> Double {
        let (size, length) = (abs(pull).usableLength, viewLength.usableLength)
        switch shape {
        case .hyperbola(let coefficient):
            guard length > 0 else { return 0 }
            let slack = length / (coefficient * size + length)
            return coefficient * slack * slack
        case .power(let exponent):
            return size < 1 ? 1 : exponent * Math.power(size, exponent - 1)
        }
    }
}

extension RubberBand {
    /// Its coefficient if it is a hyperbola, and its exponent if it is a power.
    package var parameters: (coefficient: Double?, exponent: Double?) {
        switch shape {
        case .hyperbola(let coefficient): (coefficient, nil)
        case .power(let exponent): (nil, exponent)
        }
    }
}
