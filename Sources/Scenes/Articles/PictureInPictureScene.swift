import Fluid

/// A video that is thrown between the corners. The command `intent` picks no projection (0), each axis (1) or the whole gesture (2).
struct PictureInPictureScene: SoloScene {
    private static let size = Size2(width: 100, height: 180)

    var stage: Stage
    var subject: Draggable<Corner, Vector2>

    init(_ stage: Stage) {
        self.stage = stage
        subject = .pictureInPicture(.corners(of: stage.area, for: Self.size, reading: stage.reading))
    }

    var restName: String? { subject.restName }

    func area(at time: Seconds) -> Rect2 { Rect2(center: subject.position(at: time), size: Self.size) }

    mutating func layOut(at time: Seconds) {
        subject.setLayout(anchors: .corners(of: stage.area, for: Self.size, reading: stage.reading), at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        let intents: [Intent] = [.position, .eachAxis, .wholeGesture]
        if command == "intent", let index = choice(value, among: intents.count) { subject.feel.intent = intents[index] }
        let pointedAt = arrow(command).flatMap {
            subject.anchors.nearest(to: subject.target + $0 * (stage.width + stage.height))
        }
        if let corner = pointedAt ?? Corner(rawValue: command) { subject.move(to: corner, at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        let center = subject.position(at: time)
        frame.add("x", center.x)
        frame.add("y", center.y)
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(subject) { $0 } }
}
