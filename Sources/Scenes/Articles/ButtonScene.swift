import Fluid

/// One key of a calculator.
struct ButtonScene: SoloScene {
    var stage: Stage
    var subject: Pressable

    init(_ stage: Stage) {
        self.stage = stage
        subject = Pressable(area: stage.centered(width: 75, height: 75), cornerRadius: 37.5)
    }

    var parts: [ScenePart] { [ScenePart(name: "button", frame: subject.recognizer.area)] }

    mutating func layOut(at time: Seconds) { subject.recognizer.area.center = stage.center }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if command == "activate" { subject.activate(at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) { frame.add("highlight", subject.highlight(at: time)) }
}
