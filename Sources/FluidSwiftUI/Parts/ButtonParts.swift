import Fluid

/// A button, which has no place but where it was laid out.
struct ButtonPart: Part {
    let size: Size2
    let style: Pressable.Style

    var isMeasured: Bool { true }

    func subject(at place: RestingPlace) -> Pressable { Pressable(area: size.bounds, style: style) }

    func update(_ button: inout Pressable, at time: Seconds) {
        (button.recognizer.area, button.style) = (size.bounds, style)
    }

    func place(of button: Pressable) -> RestingPlace? { .origin }
    func move(_ button: inout Pressable, to place: RestingPlace, at time: Seconds) {}
}

/// A force button, whose place is whether it is on.
struct ForceButtonPart: Part {
    let size: Size2
    let spring: SpringCurve?

    var isMeasured: Bool { true }

    func subject(at isOn: Bool) -> ForcePressable {
        var button = ForcePressable(area: size.bounds)
        (button.isOn, button.spring) = (isOn, spring ?? button.spring)
        return button
    }

    func update(_ button: inout ForcePressable, at time: Seconds) {
        (button.recognizer.area, button.spring) = (size.bounds, subject(at: false).spring)
    }

    func place(of button: ForcePressable) -> Bool? { button.isOn }
    func move(_ button: inout ForcePressable, to isOn: Bool, at time: Seconds) { button.isOn = isOn }

    func commands(moving button: ForcePressable, to isOn: Bool, at time: Seconds) -> [TraceEvent] {
        [.command(isOn ? "on" : "off", at: time)]
    }
}
