import Fluid

/// A card that sinks under the finger.
struct TappableCardScene: SoloScene {
    var stage: Stage
    var subject: Pressable

    init(_ stage: Stage) {
        self.stage = stage
        subject = Pressable(area: stage.centered(width: 330, height: 400), cornerRadius: 24, style: .card)
    }

    var parts: [ScenePart] { [ScenePart(name: "card", frame: subject.recognizer.area)] }

    mutating func layOut(at time: Seconds) { subject.recognizer.area.center = stage.center }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if command == "activate" { subject.activate(at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("scale", subject.scale(at: time))
        frame.add("opacity", subject.opacity(at: time))
    }
}
