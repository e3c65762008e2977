import Fluid

/// A drawer that a tap moves calmly and a flick moves with a bounce.
struct DrawerScene: SoloScene {
    var stage: Stage
    var subject: Draggable<OpenState, Double>

    init(_ stage: Stage) {
        self.stage = stage
        subject = Self.drawer(on: stage)
    }

    private static func drawer(on stage: Stage) -> Draggable<OpenState, Double> {
        .drawer(
            closed: max(stage.height - 244, stage.height * 0.35), open: min(100, stage.height * 0.3),
            viewLength: stage.height)
    }

    var restName: String? { subject.restName }

    func area(at time: Seconds) -> Rect2 { stage.area(below: subject.position(at: time)) }

    mutating func layOut(at time: Seconds) {
        subject.setLayout(
            anchors: Self.drawer(on: stage).anchors, bounds: .outermostAnchors(viewLength: stage.height), at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) { subject.perform(command, at: time) }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("y", subject.position(at: time))
        frame.add("progress", subject.progress(from: .closed, to: .open, at: time))
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { Vector2(x: stage.center.x, y: $0) } }
}
