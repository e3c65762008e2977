/// A port's place in the arenas of a Mac's pointer, where SwiftUI's simultaneous gestures feed every nested view.
///
/// Each view makes its own touches of the same gesture. The first to do so feeds the arena, and the others only join it.
@available(iOS 18.0, *)
@MainActor final class PointerSeat: Contestant {
    /// One arena for each finger, which is two for a pinch, with the seats that have joined it in order.
    private static var arenas: [Int: (arena: TouchArena, seats: [ObjectIdentifier])] = [:]

    private weak var port: TouchPort?
    /// The view's top left corner when the first finger landed.
    private var origin = Vector2.zero

    /// Takes the touches for one value of a gesture, in global coordinates.
    func send(_ touches: [Touch], to port: TouchPort, corner: Vector2) {
        self.port = port
        if touches.first?.phase == .down {
            origin = corner
            port.noteSurroundings()
        }
        for touch in touches {
            if port.settings.isPassive {
                take(localized(touch))
                finishTaking()
            } else if touch.phase == .down {
                join(landing: touch, depth: port.depth)
            } else if let (arena, seats) = Self.arenas[touch.id], seats.first == ObjectIdentifier(self) {
                Self.land()
                arena.offer(touch)
                arena.finishTaking()
            }
        }
    }

    /// Gives everyone the landing. Call it once the other views have had the same value of their gestures.
    static func land() {
        for (_, entry) in arenas.sorted(by: { $0.key < $1.key }) {
            entry.arena.land()
            entry.arena.finishTaking()
        }
    }

    private func join(landing: Touch, depth: Int) {
        if Self.arenas[landing.id]?.arena.hasLanded != false {
            Self.arenas[landing.id] = (TouchArena(landing: landing), [])
        }
        Self.arenas[landing.id]?.seats.append(ObjectIdentifier(self))
        Self.arenas[landing.id]?.arena.admit(self, depth: (0, depth))
    }

    var standing: TouchArena.Standing { .approved }

    func localized(_ touch: Touch) -> Touch {
        var touch = touch
        touch.position = touch.position - origin
        return touch
    }

    func claim(on touch: Touch, isTapTaken: Bool) -> TouchClaim { port?.receiver?.claim(on: touch) ?? .ignoring }
    var name: String { "the \(port?.driver?.name ?? "interaction")" }
    func take(_ touch: Touch) { port?.receiver?.take(touch) }
    func finishTaking() { port?.driver?.render() }
    func askToWin() {}
    func lose() { port?.driver?.cancelTouches() }
}
