import Fluid
import FluidTesting

/// Makes random input: fingers that overlap, tap, flick, pinch and are cancelled, with wheels, resizes and commands between.
struct CarelessHand {
    static let gesturesPerTrace = 10

    private var chance: Chance
    private let rules: SceneRules
    /// A mirror image is only defined while the stage keeps its width.
    private let keepsWidth: Bool

    init(seed: UInt64, rules: SceneRules, keepsWidth: Bool) {
        chance = Chance(seed: seed)
        self.rules = rules
        self.keepsWidth = keepsWidth
    }

    mutating func trace() -> Trace {
        var (fingers, others, time) = ([ScriptedFinger](), [TraceEvent](), 0.0)
        for id in 0..<Self.gesturesPerTrace {
            let finger = finger(id: id, at: time)
            fingers.append(finger)
            if chance.happens(0.3) { others += interruption(at: chance.between(time, finger.time + 0.2)) }
            time =
                chance.happens(0.2)
                ? chance.between(time, finger.time) : finger.time + chance.pick([0.02, 0.1, 0.25, 0.8]) * chance.unit()
        }
        return Trace(events: Trace(fingers, and: others).events.map { asAScreenSendsIt($0) })
    }

    private mutating func place() -> Vector2 {
        let anywhere = Vector2(x: chance.between(0, 390), y: chance.between(0, 844))
        return chance.happens(0.6)
            ? chance.pick(rules.hotSpots) + Vector2(x: chance.between(-15, 15), y: chance.between(-15, 15)) : anywhere
    }

    private mutating func finger(id: Int, at time: Seconds) -> ScriptedFinger {
        let (start, hasSensor) = (place(), chance.happens(0.3))
        var finger = ScriptedFinger(
            x: start.x, y: start.y, at: time, id: id, rate: chance.pick([60, 120, 240]), force: hasSensor ? 0.1 : nil)
        for _ in 0..<chance.pick([0, 1, 1, 1, 2, 3]) {
            let size = chance.pick([4.0, 40, 150, 450])
            let (x, y) = (
                size * chance.between(-1, 1) * chance.pick([0.1, 1]),
                size * chance.between(-1, 1) * chance.pick([0.1, 1])
            )
            let duration = chance.between(0.02, 0.25)
            finger =
                chance.happens(0.6) ? finger.move(x: x, y: y, over: duration) : finger.reach(x: x, y: y, over: duration)
            if hasSensor { finger = finger.press(chance.unit(), after: 0.004) }
            finger = finger.wait(chance.pick([0, 0, 0, 0.1, 0.5]) * chance.unit())
        }
        finger = finger.wait(chance.between(0.001, 0.03))
        return chance.happens(0.15) ? finger.cancel() : finger.lift()
    }

    private mutating func interruption(at time: Seconds) -> [TraceEvent] {
        switch chance.pick([0, 1, 1, 2]) {
        case 0:
            let size = Size2(
                width: keepsWidth ? 390 : chance.pick([320, 390, 844]), height: chance.pick([390, 667, 844, 1180]))
            return [.resize(to: size, at: time)]
        case 1:
            let keys: [(String, [Double?])] = ["up", "down", "left", "right", "activate", "escape"].map { ($0, [nil]) }
            let (name, values) = chance.pick(keys + rules.commands)
            return [.command(name, value: chance.pick(values), at: time)]
        default:
            let (place, delta) = (place(), Vector2(x: chance.between(-60, 60), y: chance.between(-90, 90)))
            return (0..<chance.pick([1, 4])).map {
                .wheel(by: onGrid(delta), at: onGrid(place), time: time + Double($0) / 61)
            }
        }
    }

    /// Puts a touch on the sensor's grid, and gives some touch-downs a frame that was drawn ahead of them.
    private mutating func asAScreenSendsIt(_ event: TraceEvent) -> TraceEvent {
        guard var touch = event.touch else { return event }
        touch.position = onGrid(touch.position)
        if touch.phase == .down, chance.happens(0.3) { touch.shownTime = touch.time + chance.between(-0.008, 0.016) }
        return .touch(touch)
    }

    /// The grid is a power of two, so that a mirror image is exact.
    private func onGrid(_ point: Vector2) -> Vector2 {
        Vector2(x: (point.x * 64).rounded(), y: (point.y * 64).rounded()) / 64
    }
}
