import Fluid

/// One tap makes two changes. The heart was given a spring and the count was not, so only the heart animates.
struct ScopedScene: SoloScene {
    var stage: Stage
    var subject: Pressable
    private var heart = MovingValue(0.0)
    private var count = MovingValue(127.0)
    private var now = -Double.infinity

    init(_ stage: Stage) {
        self.stage = stage
        subject = Pressable(area: stage.centered(width: 200, height: 200), style: .card)
    }

    var parts: [ScenePart] { [ScenePart(name: "button", frame: subject.recognizer.area)] }
    var schedule: Schedule { heart.isMoving(at: now) ? .frames : subject.schedule }
    var reducesMotion: Bool {
        get { heart.reducesMotion }
        set { (heart.reducesMotion, subject.reducesMotion) = (newValue, newValue) }
    }

    mutating func handle(_ touch: Touch) {
        let activates = subject.claim(on: touch).takesTouch
        subject.handle(touch)
        if activates { toggle(at: subject.recognizer.time) }
    }

    mutating func advance(to time: Seconds) {
        subject.advance(to: time)
        now = time
    }

    mutating func layOut(at time: Seconds) { subject.recognizer.area.center = stage.center }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        guard command == "activate" else { return }
        subject.activate(at: time)
        toggle(at: time)
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("heart", heart.value(at: time))
        frame.add("count", count.value(at: time))
        frame.add("scale", subject.scale(at: time))
    }

    private mutating func toggle(at time: Seconds) {
        let likes = heart.target == 0
        heart.move(to: likes ? 1 : 0, at: time, with: .bouncy)
        count.jump(to: likes ? 128 : 127)
    }
}
