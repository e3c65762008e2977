import Fluid

struct Flashlight {
    var button: ForcePressable

    init(frame: Rect2) { button = ForcePressable(area: frame) }

    // Where there is no force sensor, a hold stands in for a push.
    mutating func touched(_ touch: Touch) { button.handle(touch) }

    mutating func scale(at time: Seconds, play: (Haptic) -> Void) -> Double
    {
        button.advance(to: time)
        while let event = button.nextEvent() { event.haptic.map(play) }
        return button.scale(at: time)
    }
}
