import Fluid

/// A demonstration without its drawing. The command, the page and the tests all run the same one.
///
/// Every scene takes the commands `up`, `down`, `left`, `right`, `activate` and `escape`, which stand for keys,
/// as far as they mean anything to it. A scene with rest names takes each as a command to go there.
protocol DemoScene: Interaction {
    init(_ stage: Stage)

    var stage: Stage { get set }
    /// The name of the anchor, while the scene rests on one.
    var restName: String? { get }
    var parts: [ScenePart] { get }

    /// Follows a change to `stage`.
    mutating func layOut(at time: Seconds)
    mutating func perform(_ command: String, value: Double?, at time: Seconds)
    func report(at time: Seconds, to frame: inout SceneFrame)
    func xRay(at time: Seconds) -> SceneXRay
    mutating func dots() -> [Double]
}

extension DemoScene {
    var restName: String? { nil }
    var parts: [ScenePart] { [] }
    func xRay(at time: Seconds) -> SceneXRay { SceneXRay() }
    func dots() -> [Double] { [] }
}

/// A scene about one interaction, which gets the touches that land in its area.
protocol SoloScene: DemoScene {
    associatedtype Subject: Interaction

    var subject: Subject { get set }

    /// Where the subject is shown.
    func area(at time: Seconds) -> Rect2
}

extension SoloScene {
    func area(at time: Seconds) -> Rect2 { Rect2(center: .zero, size: Size2(width: .infinity, height: .infinity)) }

    var reducesMotion: Bool {
        get { subject.reducesMotion }
        set { subject.reducesMotion = newValue }
    }

    var schedule: Schedule { subject.schedule }

    func hitTested(_ touch: Touch) -> Touch {
        touch.landing(onlyIf: area(at: touch.catchTime).contains(touch.position))
    }

    func claim(on touch: Touch) -> Claim { subject.claim(on: hitTested(touch)) }

    mutating func handle(_ touch: Touch) { subject.handle(hitTested(touch)) }

    mutating func advance(to time: Seconds) { subject.advance(to: time) }

    mutating func nextEvent() -> InteractionEvent? { subject.nextEvent() }
}

extension Draggable where Name: RawRepresentable, Name.RawValue == String {
    var restName: String? { isResting ? anchor?.rawValue : nil }
}

extension Draggable where Name == OpenState, Position == Double {
    /// The keys and commands of anything that opens upward.
    mutating func perform(_ command: String, at time: Seconds) {
        switch command {
        case "up", "open": move(to: .open, at: time)
        case "down", "escape", "closed": move(to: .closed, at: time)
        case "activate": move(to: anchor == .open ? .closed : .open, at: time)
        default: break
        }
    }
}

extension Draggable {
    /// Throws it from where it is, which is how a key stands in for a finger on a thing with one anchor.
    mutating func nudge(velocity: Position, at time: Seconds) {
        guard !isHeld else { return }
        grab(at: time)
        release(velocity: velocity, at: time)
    }
}

/// The unit vector of an arrow key, or nil for any other command.
func arrow(_ command: String) -> Vector2? {
    switch command {
    case "up": Vector2(x: 0, y: -1)
    case "down": Vector2(x: 0, y: 1)
    case "left": Vector2(x: -1, y: 0)
    case "right": Vector2(x: 1, y: 0)
    default: nil
    }
}

/// A command's value as one of `count` choices.
func choice(_ value: Double?, among count: Int) -> Int? {
    value.flatMap { Int(exactly: $0) }.flatMap { (0..<count).contains($0) ? $0 : nil }
}
