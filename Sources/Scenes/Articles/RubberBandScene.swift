import Fluid

/// A square that resists a pull. The command `band` picks Apple's curve (0) or the power of 0.7 (1).
struct RubberBandScene: SoloScene {
    var stage: Stage
    var subject: Draggable<RestingPlace, Double>
    private var band = RubberBand.standard

    init(_ stage: Stage) {
        self.stage = stage
        subject = .rubberBand(viewLength: stage.height)
    }

    func area(at time: Seconds) -> Rect2 { stage.centered(width: 160, height: 160, y: subject.position(at: time)) }

    mutating func layOut(at time: Seconds) {
        subject.setLayout(bounds: .outermostAnchors(viewLength: stage.height, band: band), at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let way = arrow(command), way.y != 0 { subject.nudge(velocity: way.y * 2400, at: time) }
        guard command == "band", let index = choice(value, among: 2) else { return }
        band = index == 0 ? .standard : .power()
        layOut(at: time)
    }

    func report(at time: Seconds, to frame: inout SceneFrame) { frame.add("offset", subject.position(at: time)) }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { stage.center + Vector2(x: 0, y: $0) } }
}
