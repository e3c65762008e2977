import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import SwiftUI
@testable import UIKit

/// A quick swipe goes mostly across a part's axis.
@MainActor struct CrossSwipeTests {
    @Test("It turns no page, unless it is well slanted", arguments: Toolkit.allCases, [-40.0, -50, -93, -150])
    func pager(toolkit: Toolkit, across: Double) {
        let (phone, places) = toolkit.show(.pager, Habits())
        phone.play(phone.finger(x: 250, y: 500).move(x: across, y: -200, over: 0.1).lift())
        phone.settle()
        #expect(places.entries == (across == -150 ? ["1"] : []))
    }

    @Test("It doesn't dismiss a sheet", arguments: Toolkit.allCases, [Toolkit.Part.sheet, .presentedSheet])
    func sheet(toolkit: Toolkit, part: Toolkit.Part) {
        let (phone, places) = toolkit.show(part, Habits())
        phone.play(phone.finger(x: 80, y: 600).move(x: 250, y: 115, over: 0.1).lift())
        phone.settle()
        #expect(places.entries.isEmpty && phone.texts.contains("Content"))
    }

    @Test("It doesn't open a drawer", arguments: Toolkit.allCases) func drawer(toolkit: Toolkit) {
        let (phone, places) = toolkit.show(.drawer, Habits())
        phone.play(phone.finger(x: 80, y: 790).move(x: 250, y: -115, over: 0.1).lift())
        phone.settle()
        #expect(places.entries.isEmpty)
    }

    @Test("It doesn't close a menu", arguments: Toolkit.allCases) func menu(toolkit: Toolkit) {
        let (phone, places) = toolkit.show(.menu, Habits())
        phone.play(phone.finger(x: 200, y: 600).move(x: -115, y: -250, over: 0.12).lift())
        phone.settle()
        #expect(places.entries.isEmpty)
    }

    @Test("A finger that wanders across and then flicks along turns a page", arguments: Toolkit.allCases)
    func wandering(toolkit: Toolkit) {
        let (phone, places) = toolkit.show(.pager, Habits())
        phone.play(phone.finger(x: 250, y: 600).move(y: -250, over: 0.5).move(x: -90, over: 0.08).lift())
        phone.settle()
        #expect(places.entries == ["1"])
    }
}
