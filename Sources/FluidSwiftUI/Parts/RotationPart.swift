import Fluid

/// A rotation, whose place is the angle of a stop.
struct RotationPart: Part {
    let stops: Int
    let feel: DragFeel?

    var isMeasured: Bool { true }

    func subject(at angle: Degrees) -> Rotation { rotation(at: angle).settled() }

    func update(_ rotation: inout Rotation, at time: Seconds) { rotation.feel = self.rotation(at: Degrees(0)).feel }
    func place(of rotation: Rotation) -> Degrees? { Self.place(atDegrees: rotation.target.value) }
    func move(_ rotation: inout Rotation, to angle: Degrees, at time: Seconds) { rotation.move(to: angle, at: time) }

    func commands(moving rotation: Rotation, to angle: Degrees, at time: Seconds) -> [TraceEvent] {
        [.command("angle", value: angle.value, at: time)]
    }

    /// SwiftUI's `Angle` keeps radians, so it gives back 30 degrees as a hair less, which would pass for a request.
    static func place(atDegrees degrees: Double) -> Degrees { Degrees((degrees * 1e6).rounded() / 1e6) }

    private func rotation(at angle: Degrees) -> Rotation {
        var rotation = Rotation(stops: stops)
        rotation.move(to: angle, at: .longAgo)
        rotation.feel = feel ?? rotation.feel
        return rotation
    }
}
