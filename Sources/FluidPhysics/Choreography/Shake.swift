/// The shake that says no: a kick on a loose spring. The numbers were tuned by feel.
package enum Shake {
    /// It swings each way about three times.
    package static var spring: SpringCurve { SpringCurve(response: 0.18, dampingRatio: 0.2) }
    /// In points a second. The first swing is 15 points, and the single one under Reduce Motion is 7.
    package static var velocity: Double { 700 }
}

extension SpringCurve {
    /// Whether a kick from the target on this spring is a shake: its swing back is over a sixth of its swing out.
    ///
    /// Such a move is all overshoot, so Reduce Motion would leave nothing of it. It keeps one swing out and back.
    @inlinable package var shakes: Bool { dampingRatio < 0.5 }
}
