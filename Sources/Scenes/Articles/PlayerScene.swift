import Fluid

/// A mini player, a tab bar and a full player, on one progress.
struct PlayerScene: SoloScene {
    private static let miniPlayerHeight = 60.0
    private static let tabBarHeight = 84.0

    var stage: Stage
    var subject = Draggable.transition(distance: 1)

    init(_ stage: Stage) {
        self.stage = stage
        layOut(at: 0)
    }

    private var closedTop: Double { max(stage.height - Self.miniPlayerHeight - Self.tabBarHeight, 1) }
    private var top: Track<Double> { Track(from: closedTop, to: 0, overshoots: true) }

    var restName: String? { subject.restName }

    func area(at time: Seconds) -> Rect2 { stage.area(below: top.value(at: subject.position(at: time))) }

    mutating func layOut(at time: Seconds) { subject.setLayout(pointsPerUnit: closedTop, at: time) }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) { subject.perform(command, at: time) }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        let progress = subject.position(at: time)
        frame.add("progress", progress)
        frame.add("playerOpacity", Track.playerOpacity.value(at: progress))
        frame.add("miniOpacity", Track.miniPlayerOpacity.value(at: progress))
        frame.add("y", top.value(at: progress))
        frame.add("tabBarOffset", Track(from: 0, to: Self.tabBarHeight).value(at: progress))
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { Vector2(x: stage.center.x, y: top.value(at: $0)) } }
}
