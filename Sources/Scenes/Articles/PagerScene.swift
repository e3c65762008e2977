import Fluid

/// The five pages of a home screen. `page` is the place of the dot, and the command `page` goes to one.
struct PagerScene: SoloScene {
    private static let pageCount = 5

    var stage: Stage
    var subject: Draggable<Int, Double>

    init(_ stage: Stage) {
        self.stage = stage
        subject = .pager(pageCount: Self.pageCount, pageWidth: stage.width, at: 2, reading: stage.reading)
    }

    var restName: String? { subject.isResting ? subject.anchor.map { "\($0)" } : nil }

    mutating func layOut(at time: Seconds) {
        subject.setLayout(
            anchors: .pages(count: Self.pageCount, length: stage.width),
            bounds: .outermostAnchors(viewLength: stage.width), at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let step = stage.trailingStep(for: command) { subject.step(by: step, at: time) }
        if let page = command == "page" ? choice(value, among: Self.pageCount) : Int(command) {
            subject.move(to: page, at: time)
        }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("offset", subject.position(at: time))
        frame.add("page", subject.position(at: time) / stage.width)
    }

    func xRay(at time: Seconds) -> SceneXRay {
        SceneXRay(subject) { stage.center + subject.direction.offset(by: subject.position(at: time) - $0) }
    }
}
