import Fluid
import Testing

struct HoldTests {
    private func touch(_ phase: Touch.Phase, x: Double = 0, y: Double = 0, at time: Seconds, id: Int = 0) -> Touch {
        Touch(phase, at: Vector2(x: x, y: y), time: time, id: id)
    }

    private func pressed() -> HoldRecognizer {
        var hold = HoldRecognizer()
        _ = hold.handle(touch(.down, at: 2))
        return hold
    }

    @Test func beginsOnceAtItsDeadlineHoweverLateItIsAsked() {
        var hold = pressed()
        #expect(hold.deadline == 2.5)
        #expect(hold.advance(to: 2.49) == nil)
        #expect(hold.advance(to: 9)?.time == 2.5)
        #expect(hold.advance(to: 10) == nil)
        #expect(hold.isHeld && hold.deadline == nil)
    }

    @Test func dragsFromWhereItBeganWithNoSlop() {
        var hold = pressed()
        #expect(hold.handle(touch(.move, y: 8, at: 2.1)) == nil)
        #expect(hold.advance(to: 2.5)?.position == Vector2(x: 0, y: 8))
        #expect(hold.handle(touch(.move, y: 9, at: 2.6)) == .dragged(translation: Vector2(x: 0, y: 1)))
        #expect(hold.handle(touch(.up, y: 9, at: 3)) == .released(translation: Vector2(x: 0, y: 1), velocity: .zero))
        #expect(!hold.isHeld)
    }

    @Test(arguments: [Touch.Phase.move, .up, .cancel])
    func failsIfTheFingerStraysOrEndsFirst(phase: Touch.Phase) {
        var hold = pressed()
        #expect(hold.handle(touch(phase, x: phase == .move ? 11 : 0, at: 2.1)) == nil)
        #expect(hold.advance(to: 9) == nil)
    }

    @Test(arguments: [Touch.Phase.cancel, .down])
    func aCancelOrALostEndingCancelsIt(phase: Touch.Phase) {
        var hold = pressed()
        _ = hold.advance(to: 3)
        #expect(hold.handle(touch(phase, at: 3)) == .cancelled)
        #expect(!hold.isHeld)
    }

    @Test func claimsOnlyItsOwnFingerAndOnlyOnceItIsDue() {
        var hold = pressed()
        #expect(hold.claim(on: touch(.move, y: 30, at: 2.1)) == .watching)
        #expect(hold.claim(on: touch(.move, y: 1, at: 2.6)) == .owning)
        _ = hold.advance(to: 2.6)
        #expect(hold.claim(on: touch(.move, y: 1, at: 2.6)) == .owning)
        #expect(hold.claim(on: touch(.down, at: 2.6, id: 1)) == .ignoring)
    }

    @Test func afterGivingUpItWaitsForTheFingerToLift() {
        var hold = pressed()
        hold.giveUp()
        _ = hold.handle(touch(.down, at: 2.1, id: 1))
        #expect(hold.advance(to: 3) == nil)
        #expect(hold.claim(on: touch(.move, at: 3)) == .ignoring)
        _ = hold.handle(touch(.up, at: 3))
        _ = hold.handle(touch(.down, at: 4, id: 1))
        #expect(hold.deadline == 4.5)
    }

    @Test func aWheelNeverHolds() {
        var (hold, wheel) = (HoldRecognizer(), touch(.down, at: 2))
        wheel.isWheel = true
        _ = hold.handle(wheel)
        #expect(hold.advance(to: 9) == nil)
    }

    @Test(arguments: [Double.nan, .infinity, -.infinity])
    func badNumbersDoNoHarm(bad: Double) {
        var hold = HoldRecognizer(duration: bad)
        _ = hold.handle(touch(.down, at: 2))
        #expect(hold.advance(to: bad) == nil)
        #expect(hold.deadline == 2)
    }
}
