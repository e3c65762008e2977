import Fluid

struct Keypad {
    var keys: [(label: String, button: Pressable)]

    // Each key has its own finger and fade, so fast typing loses nothing.
    mutating func touched(_ touch: Touch, type: (String) -> Void) {
        for index in keys.indices {
            keys[index].button.handle(touch)
            while let event = keys[index].button.nextEvent() {
                if event.kind == .activated { type(keys[index].label) }
            }
        }
    }
}
