import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import Examples
@testable import SwiftUI
@testable import UIKit

/// The example app's screens that join several parts, in both frameworks and under real thumbs.
@MainActor struct AppScreenTests {
    @Test(arguments: Toolkit.allCases, Habits.all) func profile(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Profile", toolkit, habits)
        #expect(try phone.frame(of: "Saved").midY.isNear(47 + 220 + 22))
        try phone.stroke(.upward, from: CGPoint(x: 200, y: 240))
        #expect(try phone.frame(of: "Saved").midY.isNear(47 + 22))
        try phone.stroke(.leftward, from: CGPoint(x: 330, y: 500))
        #expect(
            try phone.frame(of: "Saved").midY.isNear(47 + 22)
                && phone.frame(of: Trail.all[16].title).midY < 47 + 44 + 45)
        try phone.tap("Walked")
        #expect(try phone.frame(of: "Saved").midY.isNear(47 + 22) && phone.texts.contains(Trail.all[30].title))
        try phone.stroke(.downward, from: CGPoint(x: 200, y: 300))
        #expect(try phone.frame(of: "Saved").midY.isNear(47 + 220 + 22))
    }

    @Test(arguments: Toolkit.allCases, Habits.all) func stories(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Stories", toolkit, habits)
        let (first, second) = (Trail.all[1], Trail.all[2])
        let avatar = try phone.frame(of: second.initials)
        try phone.tap(first.initials)
        phone.tap(x: 300, y: 300)
        #expect(phone.texts.contains("\(first.name), 2 of 3"))
        let hold = phone.finger(x: 300, y: 300).wait(0.5)
        phone.play(hold)
        #expect(phone.texts.contains("\(first.name), 2 of 3, paused"))
        phone.resume(hold) { $0.lift() }
        phone.settle()
        let whole = try phone.frame(of: "\(first.name), 2 of 3").width
        // From the very edge, where a zoom would otherwise be sent back.
        let turn = phone.finger(x: 5, y: 300).reach(x: 205, over: 0.2).wait(0.02)
        phone.play(turn)
        #expect(try phone.frame(of: "\(first.name), 2 of 3").width.isNear(whole * cos(.pi / 4), within: whole * 0.15))
        phone.resume(turn) { $0.move(x: -150, over: 0.1).lift() }
        phone.settle()
        try phone.stroke(.leftward, from: CGPoint(x: 330, y: 400))
        let story = try phone.view(saying: "\(second.name), 1 of 3")
        #expect(story.frameOnScreen.midX.isNear(195))
        phone.play(phone.finger(x: 200, y: 200).move(x: 20, y: 220, over: 0.15).lift(), slant: 8)
        var last = CGRect.zero
        phone.onFrame = { last = phone.window.subtree.last { $0.isShowing(second.name) }?.frameOnScreen ?? last }
        phone.settle()
        #expect(
            last.midX.isNear(avatar.midX, within: 3) && (last.minY + last.width / 2).isNear(avatar.midY, within: 3),
            "\(last)")
        #expect(try !phone.texts.contains { $0.hasSuffix("of 3") } && phone.frame(of: second.initials) == avatar)
    }

    @Test(arguments: Toolkit.allCases, Habits.all) func feed(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Video feed", toolkit, habits)
        try phone.stroke(.upward, from: CGPoint(x: 100, y: 700))
        let video = try phone.frame(of: Trail.all[1].name)
        #expect(phone.window.bounds.contains(video))
        try phone.tap("Comments")
        let field = try phone.first(UITextField.self)
        #expect(field.frameOnScreen.maxY <= 844 - 34 && field.frameOnScreen.minY > 700, "\(field.frameOnScreen)")
        phone.tap(field)
        field.text = "Lovely"
        field.sendActions(for: .editingChanged)
        phone.settle()
        #expect(field.frameOnScreen.maxY <= 844 * 0.6 && field.frameOnScreen.maxY > 844 * 0.6 - 40)
        try phone.tap("Send")
        #expect(try phone.frame(of: "Lovely").minY < 160)
        for _ in 0..<2 where field.window != nil { try phone.stroke(.downward, on: "Lovely") }
        #expect(try field.window == nil && phone.keyboardTop == nil && phone.frame(of: Trail.all[1].name) == video)
    }

    @Test(arguments: Toolkit.allCases, Habits.all) func ride(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Ride", toolkit, habits)
        let top = try phone.frame(of: "Shared").minY
        try phone.stroke(.downward, on: "Shared")
        try phone.tap("Large")
        let (summary, thumb) = (try phone.frame(of: "Large: slide to book"), try phone.frame(of: "Slide"))
        #expect(summary.minY > top + 20 && thumb.maxY < 844 - 34 && thumb.midX < 60, "\(top) \(summary) \(thumb)")
        phone.play(phone.finger(x: thumb.midX, y: thumb.midY).move(x: 220, over: 0.05).lift(), slant: 9)
        phone.settle()
        #expect(try phone.texts.contains("Large: slide to book") && phone.frame(of: "Slide").isNear(thumb))
        phone.play(phone.finger(x: thumb.midX, y: thumb.midY).reach(x: 320, over: 0.5).lift(), slant: 6)
        phone.settle()
        #expect(try phone.texts.contains("Large: booked") && phone.frame(of: "Slide").midX > 330)
    }

    @Test(arguments: Toolkit.allCases, Habits.all.prefix(2)) func inbox(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Inbox", toolkit, habits)
        let ledger = Ledger(on: phone)
        func mails() -> [String] {
            let shown = phone.texts.filter { $0.hasPrefix("Mail") }
            return shown.sorted { ((try? phone.frame(of: $0).minY) ?? 0) < ((try? phone.frame(of: $1).minY) ?? 0) }
        }
        // Each mail that has gone must have been earned by a finger.
        func swipe(_ mail: String, by x: Double, over duration: Seconds) throws {
            let y = try phone.frame(of: mail).midY
            let finger = phone.finger(x: 350, y: y).move(x: x, y: -9, over: duration).lift()
            ledger.add(finger.touches)
            ledger.look()
            phone.play(finger)
            if phone.window.subtree.contains(where: { $0.title == "Deleted \(mail)" }) {
                ledger.note(.delete, of: nil, width: 390)
            }
            phone.run(for: 0.8)
        }
        try swipe("Mail 1", by: -90, over: 0.03)
        phone.play(phone.finger(x: 100, y: try phone.frame(of: "Mail 1").midY).move(x: 100, over: 0.1).lift())
        phone.settle()
        try swipe("Mail 2", by: -300, over: 0.3)
        try swipe("Mail 4", by: -300, over: 0.3)
        #expect(mails().prefix(3) == ["Mail 1", "Mail 3", "Mail 5"] && mails().count < 16 && ledger.faults.isEmpty)
        #expect(ledger.actionCount == 2)
        phone.tap(try #require(phone.window.subtree.last { $0.title == "Undo" }))
        phone.settle()
        #expect(mails().prefix(4) == ["Mail 1", "Mail 3", "Mail 4", "Mail 5"] && !phone.texts.contains("Undo"))
    }

    @Test(arguments: Toolkit.allCases, Habits.all + [.glass]) func nowPlaying(toolkit: Toolkit, habits: Habits) throws {
        let phone = try Phone.opening("Now playing", toolkit, habits)
        let mini = try phone.frame(of: "Now playing")
        #expect(mini.maxY < 761 && mini.minY > 690)
        try phone.stroke(.upward, on: "Now playing")
        #expect(try phone.frame(of: "Birdsong").midY < 250)

        try phone.stroke(.downward, from: CGPoint(x: 200, y: 420))
        #expect(try phone.frame(of: "Now playing") == mini && !phone.texts.contains("Birdsong"))
    }

    @Test("Each guided stroke holds under a thumb", arguments: GuidedStroke.allCases, Habits.all)
    func guided(stroke: GuidedStroke, habits: Habits) throws {
        let verdicts = Log<Bool>()
        let phone = Phone.showing(habits) { GuidedGesture(stroke: stroke) { verdicts.add($0) } }
        phone.settle()
        #expect(verdicts.entries.isEmpty)
        let finger = phone.finger(on: try phone.view(saying: "Start here")).wait(0.1)
        phone.play(finger.move(x: stroke.offset.x, y: stroke.offset.y, over: 0.5).lift())
        phone.settle()
        #expect(verdicts.entries == [true] && phone.texts.contains("Holds"))
    }

    @Test("A guided gesture fails when the wrong thing comes of it") func guidedFailure() throws {
        let phone = Phone.showing { GuidedGesture(stroke: .button) { #expect(!$0) } }
        try phone.tap("Start here")
        #expect(phone.texts.contains("Fails"))
    }

    @Test("The page of probes runs them all, and its report has a line for each") func probesPage() async throws {
        let phone = Phone.showing { ProbesPage(wait: { Phone.current?.run(for: $0) }) }
        try phone.tap("Run the probes")
        await phone.runTasks()
        #expect(phone.texts.contains("Holds: " + Probe.all[0].id) && !phone.texts.contains { $0.hasPrefix("FAILS") })
        let lines = ProbesPage.report([Probe.all[0].id: false]).split(separator: "\n")
        #expect(
            lines.count == 1 + GuidedStroke.allCases.count + Probe.all.count
                && lines.contains("FAILS: " + Probe.all[0].id))
    }
}

extension UIView {
    /// Whether it is a label with some words, or a picture of one.
    fileprivate func isShowing(_ words: String) -> Bool {
        (title.map { [$0] } ?? (self as? SnapshotView)?.image.words ?? []).contains { $0.hasPrefix(words) }
    }
}
