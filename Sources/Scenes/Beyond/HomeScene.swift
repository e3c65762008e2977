import Fluid

/// An app that opens from its icon, and is swiped home or into the switcher.
struct HomeScene: SoloScene {
    var stage: Stage
    var subject: HomeGesture

    init(_ stage: Stage) {
        self.stage = stage
        subject = HomeGesture(Self.layout(on: stage))
    }

    /// The icon is the second of four in its row.
    private static func layout(on stage: Stage) -> HomeGesture.Layout {
        HomeGesture.Layout(screen: stage.area, icon: stage.centered(width: 62, height: 62, x: -45))
    }

    var restName: String? { subject.isResting ? subject.place.rawValue : nil }
    var parts: [ScenePart] {
        HomeGesture.Place.allCases.map { ScenePart(name: $0.rawValue, frame: subject.layout.frame(at: $0)) }
    }

    mutating func layOut(at time: Seconds) { subject.setLayout(Self.layout(on: stage), at: time) }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        switch command {
        case "activate", "down": subject.move(to: .app, at: time)
        case "up": subject.move(to: subject.place == .app ? .switcher : .home, at: time)
        case "escape": subject.move(to: .home, at: time)
        default: if let place = HomeGesture.Place(rawValue: command) { subject.move(to: place, at: time) }
        }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        let progress = subject.progress(at: time)
        frame.add(subject.frame(at: time))
        frame.add("progress", progress)
        frame.add("iconOpacity", Track(from: 1.0, to: 0.0, during: 0.05...0.35).value(at: progress))
        frame.add("cornerRadius", Track(from: 14.0, to: 46.0).value(at: progress))
        frame.add("showsSwitcher", subject.isPaused || subject.place == .switcher)
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(anchors: [subject.layout.icon.center, stage.center]) }
}
