import Fluid

/// A sheet that rises and fades in at a tap anywhere, and can be dragged away.
struct SlideUpScene: SoloScene {
    private static let height = 360.0

    var stage: Stage
    var subject = Draggable.transition(distance: height, spring: SpringCurve(stiffness: 200, damping: 22))

    init(_ stage: Stage) { self.stage = stage }

    private var top: Track<Double> { Track(from: stage.height, to: stage.height - Self.height, overshoots: true) }

    var restName: String? { subject.restName }

    mutating func layOut(at time: Seconds) {}

    mutating func perform(_ command: String, value: Double?, at time: Seconds) { subject.perform(command, at: time) }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        let progress = subject.position(at: time)
        frame.add("progress", progress)
        frame.add("y", top.value(at: progress))
        frame.add("opacity", Track(from: 0.0, to: 1.0).value(at: progress))
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { Vector2(x: stage.center.x, y: top.value(at: $0)) } }
}
