import Fluid

struct PhotoTurner {
    var rotation = Rotation(stops: 4)

    // Give it both fingers. A spin is projected to the stop it aims for.
    mutating func touched(_ touch: Touch) { rotation.handle(touch) }

    mutating func turnRight(at time: Seconds) {
        rotation.step(by: 1, at: time)
    }

    func angle(at time: Seconds) -> Degrees { rotation.angle(at: time) }
}
