import Fluid

/// A picture that two fingers turn, and that lands square.
struct RotationScene: SoloScene {
    var stage: Stage
    var subject = Rotation()

    init(_ stage: Stage) { self.stage = stage }

    mutating func layOut(at time: Seconds) {}

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let way = arrow(command) { subject.step(by: Int(way.x), at: time) }
        if command == "angle", let value { subject.move(to: Degrees(value), at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("angle", subject.angle(at: time).value)
        frame.add("projectedAngle", (subject.projection ?? subject.target).value)
    }

    func xRay(at time: Seconds) -> SceneXRay {
        SceneXRay(anchors: ["up", "right", "down", "left"].compactMap(arrow).map { stage.center + $0 * 160 })
    }
}
