import Fluid

/// A rotation, whose place is the angle of a stop.
struct RotationPart: Part {
    let stops: Int
    let feel: DragFeel?

    var isMeasured: Bool { true }

    func subject(at angle: Degrees) -> Rotation { rotation(at: angle).settled() }

    func update(_ rotation: inout Rotation, at time: Seconds) { rotation.feel = self.rotation(at: Degrees(0)).feel }
    func place(of rotation: Rotation) -> Degrees? { rotation.target }
    func move(_ rotation: inout Rotation, to angle: Degrees, at time: Seconds) { rotation.move(to: angle, at: time) }

    private func rotation(at angle: Degrees) -> Rotation {
        var rotation = Rotation(stops: stops)
        rotation.move(to: angle, at: .longAgo)
        rotation.feel = feel ?? rotation.feel
        return rotation
    }
}
