import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import SwiftUI
@testable import UIKit

@MainActor struct RowOutcomeTests {
    let log = Log<String>()

    /// Three rows that are 60 points high and reach from edge to edge. The second has its middle at `y` 137.
    func inbox(_ habits: Habits = Habits(), actions: [String] = ["Delete", "Flag"]) -> Phone {
        Phone.showing(habits) {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(1..<30) { row in
                        Button("Mail \(row)") { log.add("open \(row)") }.frame(height: 60)
                            .fluidSwipeActions(
                                trailing: actions.map { name in
                                    FluidSwipeAction(LocalizedStringKey(name)) { log.add("\(name) \(row)") }
                                })
                    }
                }
            }
        }
    }

    func openRow(on phone: Phone, by distance: Double = 130) throws {
        phone.play(phone.finger(x: 370, y: 137).move(x: -distance, over: 0.4).drop())
        phone.settle()
        try #require(phone.texts.contains("Delete") && log.entries.isEmpty)
    }

    @Test("A tap runs an action once, and closes the row", arguments: Habits.all)
    func tap(habits: Habits) throws {
        let phone = inbox(habits)
        try openRow(on: phone)
        try phone.tap("Flag")
        #expect(log.entries == ["Flag 2"] && !phone.texts.contains("Flag"))
    }

    @Test("No real swipe that closes a row from its Delete deletes it", .enabled(if: RecordedStrokes.exist))
    func closing() throws {
        let phone = inbox()
        for stroke in try RecordedStrokes.heading(.rightward).prefix(20) {
            try openRow(on: phone)
            phone.send(RecordedStrokes.touches(of: stroke, from: Vector2(x: 330, y: 137), at: phone.now))
            phone.settle()
            #expect(log.entries.isEmpty && !phone.texts.contains("Delete"))
        }
    }

    @Test("A nudge on an open row, and a full swipe that is flung back, delete nothing", arguments: Habits.all)
    func nudge(habits: Habits) throws {
        let phone = inbox(habits, actions: ["Delete", "Flag", "More"])
        try openRow(on: phone, by: 180)
        phone.play(phone.finger(x: 100, y: 137).move(x: -31, over: 0.1).lift())
        phone.settle()
        phone.play(phone.finger(x: 380, y: 137).move(x: -370, over: 0.4).move(x: 40, over: 0.02).lift())
        phone.settle()
        #expect(log.entries.isEmpty)
    }

    @Test("A double tap runs one action", arguments: Habits.all, [0.06, 0.12, 0.2])
    func doubleTap(habits: Habits, gap: Double) throws {
        let phone = inbox(habits)
        try openRow(on: phone)
        let flag = try phone.frame(of: "Flag")
        phone.play(phone.finger(x: flag.maxX, y: 137).tap())
        phone.play(phone.finger(x: flag.maxX, y: 137, after: gap).tap())
        phone.settle()
        #expect(log.entries == ["Flag 2"])
    }

    @Test("A full swipe runs once, even if the row is caught as it leaves", arguments: Habits.all)
    func fullSwipe(habits: Habits) {
        let phone = inbox(habits)
        phone.play(phone.finger(x: 380, y: 137).move(x: -320, over: 0.3).lift())
        phone.play(phone.finger(x: 300, y: 137, after: 0.02).move(x: -250, over: 0.1).lift())
        phone.settle()
        #expect(log.entries == ["Delete 2"] && phone.texts.contains("Mail 2"))
    }

    @Test("While a row is open, a tap elsewhere or a scroll only closes it", arguments: Habits.all)
    func elsewhere(habits: Habits) throws {
        let phone = inbox(habits)
        try openRow(on: phone)
        try phone.tap("Mail 5")
        #expect(log.entries.isEmpty && !phone.texts.contains("Delete"))
        try phone.tap("Mail 5")
        #expect(log.entries == ["open 5"])
        log.entries = []
        try openRow(on: phone)
        try phone.drag("Mail 9", y: -40)
        #expect(log.entries.isEmpty && !phone.texts.contains("Delete"))
    }

    @Test("A reply goes to the message that was pulled, though others arrive meanwhile", arguments: Habits.all)
    func reply(habits: Habits) throws {
        let notes = Stored(Note.list(0..<5))
        let phone = Phone.showing(habits) {
            Observing {
                List(notes.value) { note in Text("Note \(note.id)").fluidSwipeToReply { log.add("\(note.id)") } }
            }
        }
        for (change, replies) in [(Note.list(-2..<5), ["2"]), (Note.list(3..<9), ["2"])] {
            let finger = phone.finger(on: try phone.view(saying: "Note 2")).move(x: 100, over: 0.2)
            phone.play(finger)
            notes.value = change
            phone.resume(finger) { $0.wait(0.1).lift() }
            phone.settle()
            #expect(log.entries == replies)
        }
    }

    @Test("A row closes when its page is turned", arguments: Toolkit.allCases) func rowOnPage(toolkit: Toolkit) {
        let (saves, page) = (Tally(), Stored(0))
        let phone: Phone
        var turn: @MainActor (Int) -> Void = { page.value = $0 }
        if toolkit == .uikit {
            phone = Phone.fresh()
            let row = FluidSwipeActionsView(UIView())
            row.trailingActions = [.init("Save") { saves.add() }]
            let pager = phone.add(FluidPagerView([row, UIView()]))
            turn = { pager.selection = $0 }
        } else {
            phone = Phone.showing {
                Observing {
                    FluidPager(page: page.binding, count: 2) { _ in
                        Color.orange.fluidSwipeActions(trailing: [.init("Save") { saves.add() }])
                    }
                }
            }
        }
        func swipe() {
            phone.settle()
            phone.play(phone.finger(x: 300, y: 400).move(x: -270, over: 0.2).lift())
            phone.settle()
        }
        swipe()
        for new in [1, 0] {
            turn(new)
            phone.settle()
        }
        phone.tap(x: 350, y: 400)
        #expect(saves.count == 0)
        swipe()
        phone.tap(x: 350, y: 400)
        #expect(saves.count == 1)
    }
}
