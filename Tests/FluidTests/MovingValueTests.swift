import Fluid
import Testing

struct MovingValueTests {
    struct Shadow: Movable {
        var components: SIMD3<Double>
    }

    @Test("A retarget keeps position and velocity, and then follows the new spring")
    func retarget() {
        var value = MovingValue(Vector2(x: 10, y: 20))
        value.move(to: Vector2(x: 300, y: -50), at: 5, with: .bouncy)
        let (position, velocity) = (value.value(at: 5.1), value.velocity(at: 5.1))
        value.move(to: Vector2(x: -80, y: 40), at: 5.1, with: .snappy)
        #expect((value.value(at: 5.1) - position).length < 1e-9 && (value.velocity(at: 5.1) - velocity).length < 1e-9)
        let expected = integrate(.snappy, from: MotionState(position: position.x + 80, velocity: velocity.x), for: 0.2)
        #expect(isNear(value.value(at: 5.3).x + 80, expected.position, within: 1e-7))
        #expect(isNear(value.velocity(at: 5.3).x, expected.velocity, within: 1e-6))
    }

    @Test("Every kind of value ends exactly on its target, with a last step too small to see")
    func kinds() {
        func check<Value: Movable>(_ start: Value, _ target: Value) {
            var value = MovingValue(start)
            value.move(to: target, at: 1, with: .bouncy)
            let gap = value.value(at: value.restTime - 1e-9).components - target.components
            #expect(value.value(at: 1.05) != target && value.value(at: value.restTime) == target && value.restTime < 3)
            #expect((gap * gap).sum().squareRoot() <= Value.precision && !value.isMoving(at: value.restTime))
        }
        check(0.2, 0.9)
        check(Size2(width: 30, height: 40), Size2(width: 300, height: 7))
        check(Rect2(x: 1, y: 2, width: 3, height: 4), Rect2(x: 100, y: 0, width: 30, height: 400))
        check(Degrees(10), Degrees(730))
        check(RGBAColor(red: 1, green: 0, blue: 0), RGBAColor(red: 0, green: 0.3, blue: 1, alpha: 0.5))
        check(Shadow(components: [1, 2, 3]), Shadow(components: [9, -2, 0]))
    }

    @Test("A fade from clear to red is red all the way")
    func premultiplied() {
        var color = MovingValue(RGBAColor(red: 0, green: 0, blue: 0, alpha: 0))
        color.move(to: RGBAColor(red: 1, green: 0, blue: 0), at: 0)
        #expect(isNear(color.value(at: 0.1).red, 1) && color.value(at: 0.1).alpha < 0.5)
    }

    @Test("An angle can take the short way round")
    func shortWay() { #expect(Degrees(10).nearestTurn(to: Degrees(710)) == Degrees(730)) }

    @Test("A spring that interrupts an easing starts at the easing's speed")
    func easing() {
        var value = MovingValue(40.0)
        value.move(to: 140, at: 0, over: 0.5, curve: .linear)
        #expect(isNear(value.value(at: 0.2), 80) && value.restTime == 0.5)
        value.move(to: 0, at: 0.2)
        #expect(isNear(value.velocity(at: 0.2), 200))
    }

    @Test("A stopped value holds still, and a throw from its target swings out and back")
    func stopAndThrow() {
        var value = MovingValue(0.0)
        value.move(to: 100, at: 0)
        let caught = value.value(at: 0.1)
        value.stop(at: 0.1)
        #expect(value.value(at: 9) == caught && !value.isMoving(at: 0.1))
        value.move(to: caught, at: 9, velocity: 700)
        #expect(value.value(at: 9.08) > caught + 15 && value.value(at: 12) == caught)
    }

    @Test("With Reduce Motion nothing passes the target, however hard it is thrown", arguments: [0.3, 1, 2.5])
    func reducedMotion(ratio: Double) {
        var value = MovingValue(0.0)
        value.reducesMotion = true
        value.move(to: 50, at: 0, with: SpringCurve(response: 0.4, dampingRatio: ratio), velocity: 40_000)
        #expect((0..<500).allSatisfy { value.value(at: Double($0) / 500) <= 50 + 1e-9 })
    }

    @Test("A target or a time that is not finite is ignored, and a huge one still settles")
    func badInput() {
        var value = MovingValue(3.0)
        value.move(to: 8, at: 0)
        let before = value
        for bad in [Double.nan, .infinity, -.infinity] {
            value.move(to: bad, at: 0.1)
            value.move(to: 1, at: bad)
            value.jump(to: bad)
            #expect(value == before && value.value(at: bad).isFinite)
        }
        value.move(to: 1e300, at: 0.1, velocity: -1e300)
        #expect(value.value(at: 0.2).isFinite && value.restTime < 10)
    }

    @Test("Time that runs backward reads as the start, and a clock a year after boot moves the same")
    func clocks() {
        let year = 31_536_000.0
        var (early, late) = (MovingValue(3.0), MovingValue(3.0))
        early.move(to: 800, at: 0)
        late.move(to: 800, at: year)
        #expect(late.value(at: 5) == 3 && isNear(late.value(at: year + 0.1), early.value(at: 0.1), within: 1e-4))
    }

    @Test("An undamped spring swings within its amplitude until it is given another")
    func undamped() {
        var value = MovingValue(0.0)
        value.move(to: 10, at: 0, with: SpringCurve(response: 0.3, dampingRatio: 0))
        #expect(value.isMoving(at: 1e6) && (0...20).contains(value.value(at: 1e6)))
        value.move(to: 10, at: 1e6)
        #expect(value.value(at: 1e6 + 3) == 10)
    }
}
