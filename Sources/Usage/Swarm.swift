import Fluid

struct Swarm {
    var dots = SpringBatch(repeating: Vector2.zero, count: 5000)

    // Each dot keeps its velocity. Softer springs fall behind.
    mutating func follow(_ touch: Touch, in shape: [Vector2]) {
        for (index, offset) in shape.enumerated() {
            let spring = SpringCurve(
                response: 0.16 + Double(index) / 8000, dampingRatio: 0.68)
            dots.move(
                index, to: touch.position + offset, at: touch.time,
                with: spring)
        }
    }

    // Dots that have settled cost nothing.
    mutating func frame(at time: Seconds, draw: (Vector2) -> Void) {
        dots.advance(to: time)
        for dot in dots { draw(dot) }
    }

    var needsFrames: Bool { dots.isMoving }
}
