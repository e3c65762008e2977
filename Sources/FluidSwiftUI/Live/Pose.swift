import Fluid

/// How to draw a view, in the four ways that cause no layout.
struct Pose: Equatable {
    var offset = Vector2.zero
    var scale = 1.0
    var rotation = Degrees(0)
    var opacity = 1.0

    /// The pose with each bad number replaced by the one that does nothing, and a scale that can be inverted.
    var drawable: Pose {
        func finite(_ number: Double, or neutral: Double) -> Double { number.isFinite ? number : neutral }
        let scale = finite(self.scale, or: 1)
        return Pose(
            offset: Vector2(x: finite(offset.x, or: 0), y: finite(offset.y, or: 0)),
            scale: abs(scale) < 1e-4 ? 1e-4 : scale, rotation: Degrees(finite(rotation.value, or: 0)),
            opacity: finite(opacity, or: 1).clamped(0, 1))
    }
}
