import Fluid

/// A stack of eight cards. The command `undo` brings the last one back.
struct StackScene: SoloScene {
    private static let cardCount = 8

    var stage: Stage
    var subject: CardStack

    init(_ stage: Stage) {
        self.stage = stage
        subject = CardStack(
            count: Self.cardCount, frame: stage.centered(width: 300, height: 420), exitDistance: 0,
            reading: stage.reading)
        layOut(at: 0)
    }

    var restName: String? { subject.isResting ? "\(subject.decisions.count)" : nil }
    var parts: [ScenePart] { [ScenePart(name: "card", frame: subject.frame)] }

    mutating func layOut(at time: Seconds) {
        subject.frame.center = stage.center
        subject.exitDistance = stage.width / 2 + 280
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let step = stage.trailingStep(for: command) {
            subject.throwTop(to: step > 0 ? .trailing : .leading, at: time)
        }
        if ["undo", "escape", "down"].contains(command) { subject.undo(at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("top", Double(subject.decisions.count))
        for index in 0..<Self.cardCount {
            let pose = subject.pose(of: index, at: time)
            frame.add("x\(index)", pose.offset.x)
            frame.add("y\(index)", pose.offset.y)
            frame.add("tilt\(index)", pose.tilt.value)
            frame.add("depth\(index)", pose.depth)
        }
    }

    func xRay(at time: Seconds) -> SceneXRay {
        let reach = subject.frame.size.width * subject.throwFraction
        return SceneXRay(anchors: [-reach, 0, reach].map { stage.center + Vector2(x: $0, y: 0) })
    }
}
