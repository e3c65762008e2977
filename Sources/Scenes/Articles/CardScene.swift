import Fluid

/// A card that follows the finger and bounces back with its velocity.
struct CardScene: SoloScene {
    var stage: Stage
    var subject: Draggable<RestingPlace, Vector2>

    init(_ stage: Stage) {
        self.stage = stage
        subject = .card(at: stage.center)
    }

    func area(at time: Seconds) -> Rect2 {
        Rect2(center: subject.position(at: time), size: Size2(width: 240, height: 160))
    }

    mutating func layOut(at time: Seconds) { subject.setLayout(anchors: [.origin: stage.center], at: time) }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let way = arrow(command) { subject.nudge(velocity: way * 2400, at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        let center = subject.position(at: time)
        frame.add("x", center.x)
        frame.add("y", center.y)
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { $0 } }
}
