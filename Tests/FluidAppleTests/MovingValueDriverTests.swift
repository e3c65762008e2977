import FluidApple
import Foundation
import Testing

@MainActor struct MovingValueDriverTests {
    let device = ScriptedDevice()

    @Test("A retarget keeps the velocity, and each motion ends in one event")
    func retargets() {
        let driver = MovingValueDriver(CGPoint.zero, scheduler: device.scheduler)
        var (shown, events) = (CGPoint.zero, [InteractionEvent.Kind]())
        driver.onRender = { shown = $0 }
        driver.onEvent = { events.append($0.kind) }
        driver.move(to: CGPoint(x: 300, y: 0))
        device.run(for: 0.1)
        let speed = driver.velocity.x
        driver.move(to: CGPoint(x: 0, y: 70))
        #expect(speed > 500 && abs(driver.velocity.x - speed) < 1e-9)
        device.run(for: 2)
        #expect(events == [.started, .interrupted, .started, .settled])
        #expect(shown == CGPoint(x: 0, y: 70) && !device.isRunning)
    }

    @Test("A target that is not a number leaves the motion alone")
    func badTarget() {
        let driver = MovingValueDriver(0.0, scheduler: device.scheduler)
        var events: [InteractionEvent.Kind] = []
        driver.onEvent = { events.append($0.kind) }
        driver.move(to: 5)
        driver.move(to: .nan)
        device.run(for: 2)
        #expect(driver.value == 5 && events == [.started, .settled])
    }

    @Test("Values at rest are never drawn while another moves")
    func restingValuesCostNothing() {
        let drivers = (0..<100).map { _ in MovingValueDriver(0.0, scheduler: device.scheduler) }
        for driver in drivers { driver.move(to: 1) }
        device.run(for: 2)
        var drawn = Set<Int>()
        for (index, driver) in drivers.enumerated() { driver.onRender = { _ in drawn.insert(index) } }
        drivers[7].move(to: 2)
        device.run(for: 2)
        #expect(drawn == [7])
    }

    @Test("A rectangle that shrinks has a negative velocity of size, which a retarget keeps")
    func shrinkingRectangle() {
        let driver = MovingValueDriver(CGRect(x: 10, y: 20, width: 300, height: 200), scheduler: device.scheduler)
        driver.move(to: CGRect(x: 10, y: 20, width: 30, height: 20))
        device.run(for: 0.1)
        driver.move(to: driver.value)
        #expect(driver.velocity.size.width < -500)
        #expect(Rect2(CGRect(x: 10, y: 20, width: 30, height: 40)).center == Vector2(x: 25, y: 40))
    }
}
