import Fluid

/// A long list. The commands `offset` and `contentLength` scroll it and change its length.
struct ScrollScene: SoloScene {
    var stage: Stage
    var subject: Scroller

    init(_ stage: Stage) {
        self.stage = stage
        subject = Scroller(contentLength: 10_000, viewLength: stage.height)
    }

    mutating func layOut(at time: Seconds) { subject.setLayout(viewLength: stage.height, at: time) }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if command == "contentLength" { subject.setLayout(contentLength: value, at: time) }
        subject.perform(command, value: value, at: time)
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("offset", subject.offset(at: time))
        frame.add("contentLength", subject.contentLength)
    }

    func xRay(at time: Seconds) -> SceneXRay { subject.xRay(on: stage, at: time) }
}

extension Scroller {
    /// The keys and commands of a vertical list.
    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let way = arrow(command), way.y != 0 { step(by: Int(way.y), at: time) }
        if command == "offset", let value { move(to: value, at: time) }
    }

    /// Marks the content that will be in the middle of the stage when a coast ends.
    func xRay(on stage: Stage, at time: Seconds, anchors: [Double] = []) -> SceneXRay {
        func place(_ target: Double) -> Vector2 { stage.center + direction.offset(by: offset(at: time) - target) }
        return SceneXRay(anchors: anchors.map(place), projection: projection.map(place))
    }
}
