import Fluid

struct Key {
    var key = Pressable(area: Rect2(x: 0, y: 0, width: 75, height: 75))

    mutating func touched(_ touch: Touch, action: () -> Void) {
        key.handle(touch)
        while let event = key.nextEvent() {
            if event.kind == .activated { action() }
        }
    }

    // 1 the moment that a finger lands, and fading once it leaves.
    func glow(at time: Seconds) -> Double { key.highlight(at: time) }
}
