import Fluid
import FluidTesting
import Testing

struct AnchorTickTests {
    /// Five anchors, 75 points apart.
    private func slider(spring: SpringCurve = SpringCurve(response: 0.4, dampingRatio: 1)) -> Draggable<Int, Double> {
        var slider = Draggable<Int, Double>(
            Anchors((0...4).map { ($0, Double($0) * 75) }), at: 0, direction: .right, feel: DragFeel(spring: spring))
        slider.ticksAtAnchors = true
        return slider
    }

    private func ticks(_ slider: Draggable<Int, Double>, _ finger: ScriptedFinger? = nil) -> [Seconds] {
        var clock = ManualClock(slider)
        if let finger { clock.play(finger) }
        clock.advance(by: 1000)
        #expect(clock.events.allSatisfy { $0.haptic == ($0.kind == .ticked ? .light : nil) })
        return clock.times(of: .ticked)
    }

    @Test func ticksOnTheSampleThatPassesEachAnchor() {
        // At 100 points a second, and with 10 of slop, it is at 75 after 0.85 s and at 150 after 1.6 s.
        let times = ticks(slider(), ScriptedFinger(x: 0, y: 0).move(x: 165, over: 1.65).drop())
        #expect(times.count == 2)
        #expect(zip(times, [0.85, 1.6]).allSatisfy { abs($0 - $1) < 0.01 })
    }

    @Test func aTrembleTicksOnceAndAReturnTicksAgain() {
        let past = ScriptedFinger(x: 0, y: 0).move(x: 88, over: 0.3)
        #expect(ticks(slider(), past.move(x: -6, over: 0.1).move(x: 6, over: 0.1).drop()).count == 1)
        #expect(ticks(slider(), past.move(x: 30, over: 0.1).move(x: -36, over: 0.1).drop()).count == 2)
    }

    @Test func aFlightTicksAsItPassesAndAsItLooksToArrive() {
        var slider = slider()
        slider.move(to: 2, at: 0)
        // (1 + u) exp(-u) is 75/150 at u = 1.678 and 3/150 at u = 5.834, where u = 2π t / 0.4.
        let times = ticks(slider)
        #expect(times.count == 2)
        #expect(zip(times, [0.1068, 0.3714]).allSatisfy { abs($0 - $1) < 0.0025 })
    }

    @Test(arguments: [0.3, 0]) func aSwingAboutAnAnchorTicksOnce(dampingRatio: Double) {
        var slider = slider(spring: SpringCurve(response: 0.4, dampingRatio: dampingRatio))
        slider.jump(to: 3, at: 0)
        slider.setLayout(anchors: [4: 300], at: 0)
        #expect(ticks(slider).count == 1)
    }

    @Test func aJumpATapAndADraggableThatWasNotAskedAreSilent() {
        var (jumped, plain) = (slider(), slider())
        jumped.jump(to: 4, at: 0)
        #expect(ticks(jumped, ScriptedFinger(x: 0, y: 0).tap()) == [])
        plain.ticksAtAnchors = false
        plain.move(to: 4, at: 0)
        #expect(ticks(plain) == [])
    }

    @Test func aSharedFingerTicksAtEveryAnchorThatItLeaps() {
        var slider = slider()
        slider.grab(at: 3)
        slider.drag(by: 230)
        #expect(ticks(slider) == [3, 3, 3])
    }

    @Test func framesHaveNoSayInTheTicksOfAThrowThatIsCaught() throws {
        let flick = ScriptedFinger(x: 0, y: 0).move(x: 60, over: 0.05).lift()
        let back = ScriptedFinger(x: 200, y: 0, at: 0.2).move(x: -60, over: 0.05).lift()
        try Rehearsal(slider(), flick, back).expectRest(on: 0).expectSameAtEveryFrameRate()
    }
}
