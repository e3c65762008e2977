import Fluid
import FluidTesting
import XCTest

/// A rehearsal needs nothing of a test framework but that it reports what a test throws.
final class XCTestUse: XCTestCase {
    private let rehearsal = Rehearsal(
        Draggable.drawer(closed: 600, open: 100, viewLength: 844), ScriptedFinger(x: 195, y: 700).tap())

    func testAMetExpectationPasses() throws { try rehearsal.expectRest(on: .open).expectNoOvershoot() }

    func testAMissedExpectationThrowsItsMessage() {
        XCTAssertThrowsError(try rehearsal.expectRest(at: 90)) { XCTAssert("\($0)".contains("10 pt from 90")) }
    }
}
