import Fluid

/// A row of cards that coasts past as many as it is thrown, and ends with one in the middle.
struct CarouselScene: SoloScene {
    private static let pitch = 260.0
    private static let offsets = (0..<12).map { Double($0) * pitch }

    var stage: Stage
    var subject: Scroller

    init(_ stage: Stage) {
        self.stage = stage
        subject = Scroller(
            contentLength: 0, viewLength: 0, snapOffsets: Self.offsets, direction: .leading(stage.reading))
        layOut(at: 0)
    }

    var restName: String? { subject.isResting ? subject.snapIndex.map { "\($0)" } : nil }

    mutating func layOut(at time: Seconds) {
        subject.setLayout(
            contentLength: Double(Self.offsets.count - 1) * Self.pitch + stage.width, viewLength: stage.width, at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let step = stage.trailingStep(for: command) { subject.step(by: step, at: time) }
        if let card = Int(command) { subject.move(to: Double(card) * Self.pitch, at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("offset", subject.offset(at: time))
        frame.add("card", subject.offset(at: time) / Self.pitch)
    }

    func xRay(at time: Seconds) -> SceneXRay { subject.xRay(on: stage, at: time, anchors: Self.offsets) }
}
