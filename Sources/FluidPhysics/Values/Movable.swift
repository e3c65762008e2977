/// A value that a spring can move: one that is a fixed list of numbers.
///
/// ```swift
/// struct Shadow: Movable {
///     var radius, opacity: Double
///     var components: SIMD2<Double> { [radius, opacity] }
/// }
/// extension Shadow {
///     init(components: SIMD2<Double>) { self.init(radius: components.x, opacity: components.y) }
/// }
/// ```
public protocol Movable: Equatable, Sendable {
    /// The vector that holds the value's numbers. Lanes that are not needed stay zero.
    associatedtype Components: SIMD & Sendable where Components.Scalar == Double

    /// Rebuilds a value, or a velocity, from its numbers.
    init(components: Components)

    /// The value's numbers.
    var components: Components { get }

    /// How many lanes of ``components`` are in use, from the first. A `SpringBatch` stores only those.
    static var componentCount: Int { get }

    /// The largest change in the components that nobody can see. A motion ends once it stays this close.
    static var precision: Double { get }
}

extension Movable {
    @inlinable public static var componentCount: Int { Components.scalarCount }

    /// A ten-thousandth, which suits a scale, an opacity or a progress.
    @inlinable public static var precision: Double { 1e-4 }

    /// The value `fraction` of the way to `other`. Fractions outside 0 to 1 carry on along the same line.
    ///
    /// A value or a fraction that is not finite counts as zero.
    @inlinable public func mixed(with other: Self, by fraction: Double) -> Self {
        let (start, end, fraction) = (
            usable?.components ?? .zero, other.usable?.components ?? .zero, fraction.usable ?? 0
        )
        return Self(components: fraction == 1 ? end : start + (end - start) * fraction)
    }

    /// The value cut to a usable size, or nil if any of its numbers is NaN or infinite.
    @inlinable package var usable: Self? {
        var lanes = components
        for lane in lanes.indices {
            guard let number = lanes[lane].usable else { return nil }
            lanes[lane] = number
        }
        return Self(components: lanes)
    }
}

extension Double: Movable {
    @inlinable public init(components: SIMD2<Double>) { self = components.x }

    @inlinable public var components: SIMD2<Double> { SIMD2(self, 0) }

    @inlinable public static var componentCount: Int { 1 }
}
