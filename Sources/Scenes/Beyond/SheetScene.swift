import Fluid

/// A sheet with three detents and a long list.
///
/// The command `keyboard` takes the keyboard's height. `dismissible` and `skipsDetents` take 0 or 1.
struct SheetScene: SoloScene {
    var stage: Stage
    var subject: Sheet<String>

    init(_ stage: Stage) {
        self.stage = stage
        subject = Sheet(
            Self.detents(isDismissible: false), at: "half",
            layout: SheetLayout(containerHeight: stage.height, contentHeight: 4000))
    }

    private static func detents(isDismissible: Bool) -> Detents<String> {
        Detents(
            [("peek", .height(100)), ("half", .fraction(0.5)), ("full", .full)]
                + (isDismissible ? [("hidden", .hidden)] : []))
    }

    var restName: String? { subject.isResting ? subject.detent : nil }

    mutating func layOut(at time: Seconds) {
        var layout = subject.layout
        layout.containerHeight = stage.height
        subject.setLayout(layout, at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        var layout = subject.layout
        switch (command, value) {
        case ("keyboard", let height?):
            layout.keyboardHeight = min(max(height, 0), stage.height)
            subject.setLayout(layout, at: time)
        case ("dismissible", let flag?):
            subject.setLayout(layout, detents: Self.detents(isDismissible: flag != 0), at: time)
        case ("skipsDetents", let flag?): subject.feel.skipsAnchors = flag != 0
        case ("scroll", let offset?): subject.scroll(to: offset, at: time)
        default: subject.perform(command, at: time)
        }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        subject.report(at: time, to: &frame)
        frame.add("keyboard", subject.layout.keyboardHeight)
    }

    func xRay(at time: Seconds) -> SceneXRay { subject.xRay(on: stage) }
}

extension Sheet where Name == String {
    /// The keys and commands of a sheet.
    mutating func perform(_ command: String, at time: Seconds) {
        switch command {
        case "up": step(by: 1, at: time)
        case "down": step(by: -1, at: time)
        case "activate": scroll(to: scrollOffset(at: time) + listHeight / 2, at: time)
        case "escape": move(to: detents.hidden ?? detents.names[0], at: time)
        default: move(to: command, at: time)
        }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add("y", top(at: time))
        frame.add("scroll", scrollOffset(at: time))
        frame.add("progress", progress(at: time))
    }

    func xRay(on stage: Stage) -> SceneXRay {
        func place(_ top: Double) -> Vector2 { Vector2(x: stage.center.x, y: top) }
        return SceneXRay(
            anchors: detents.names.compactMap { top(of: $0).map(place) }, projection: projection.map(place))
    }
}
