import Fluid

/// The flashlight of a lock screen.
struct ForceButtonScene: SoloScene {
    var stage: Stage
    var subject: ForcePressable

    init(_ stage: Stage) {
        self.stage = stage
        subject = ForcePressable(area: stage.centered(width: 50, height: 50))
    }

    var parts: [ScenePart] { [ScenePart(name: "button", frame: subject.recognizer.area)] }

    mutating func layOut(at time: Seconds) { subject.recognizer.area.center = stage.center }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if command == "activate" { subject.activate(at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("scale", subject.scale(at: time))
        frame.add("isArmed", subject.isArmed)
        frame.add("isOn", subject.isOn)
    }
}
