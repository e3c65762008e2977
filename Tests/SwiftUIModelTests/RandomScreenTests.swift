import FluidSwiftUI
import FluidTesting
import Testing

@testable import Examples
@testable import SwiftUI
@testable import UIKit

/// Random thumbs on the example app's screens. Each change that can be seen must have been earned by the finger.
@MainActor struct RandomScreenTests {
    /// - Parameters:
    ///   - place: Readies the screen, and says where the next finger lands, in hundredths of the window.
    ///   - read: A number that says what the screen shows.
    ///   - causes: What earns a change from one number to another.
    private func play(
        on phone: Phone, along axis: Vector2, at place: () throws -> (x: Int, y: Int), read: () -> Int,
        causes: (_ from: Int, _ to: Int) -> [Ledger.Cause]
    ) throws {
        let ledger = Ledger(on: phone)
        var dice = Dice(seed: 7)
        for _ in 0..<80 {
            let (x, y) = try place()
            let length = Double(dice.pick([5, 14, 31, 130, 200, 330, 330]) * dice.pick([1, 1, -1]))
            let way = (dice.chance(0.8) ? axis : Vector2(x: axis.y, y: axis.x)) * length
            let move = dice.pick(
                [
                    Move.tap(x: x, y: y), .stroke(x: x, y: y, number: dice.roll(0...9999)),
                ]
                    + Move.Ending.allCases.map {
                        .thumb(
                            x: x, y: y, hold: dice.pick([0, 0, 400]), across: Int(way.x), down: Int(way.y),
                            over: dice.pick([60, 300]), $0)
                    })
            let (before, touches) = (read(), move.fingers(at: phone.now, in: Size2(phone.window.bounds.size))[0])
            ledger.add(touches)
            phone.send(touches)
            phone.run(until: touches[touches.count - 1].time)
            phone.settle()
            if read() != before { ledger.note("\(before) to \(read()) by \(move)", earnedBy: causes(before, read())) }
        }
        #expect(ledger.faults == [] && ledger.actionCount > 0, "\(phone.texts)")
    }

    /// A page turns by one, and with a finger that goes that way.
    private func turn(from: Int, to: Int, along onward: Vector2) -> [Ledger.Cause] {
        abs(to - from) == 1 ? [.drag(onward * Double(to - from), 10)] : []
    }

    @Test(arguments: Toolkit.allCases) func profile(toolkit: Toolkit) throws {
        let phone = try Phone.opening("Profile", toolkit, Habits())
        try play(on: phone, along: .leftward) {
            (50, 70)
        } read: {
            TrailList.all.firstIndex { $0.trails.map(\.title).contains(where: phone.texts.contains) } ?? -9
        } causes: {
            turn(from: $0, to: $1, along: .leftward)
        }
    }

    /// Each story counts 10, and each of its pictures 1. It reads −1 while it is closed.
    @Test(arguments: Toolkit.allCases) func stories(toolkit: Toolkit) throws {
        let phone = try Phone.opening("Stories", toolkit, Habits())
        func read() -> Int {
            let captions = Trail.featured.flatMap { trail in (1...10).map { "\(trail.name), \($0) of 3" } }
            return captions.firstIndex(where: phone.texts.contains) ?? -1
        }
        try play(on: phone, along: .leftward) {
            if read() < 0 { try phone.tap(Trail.featured[1].initials) }
            return (50, 40)
        } read: {
            read()
        } causes: { from, to in
            if to < 0 { return [.drag(.downward, 20)] }
            return from / 10 == to / 10 ? [.tap] : turn(from: from / 10, to: to / 10, along: .leftward)
        }
    }

    @Test(arguments: Toolkit.allCases) func feed(toolkit: Toolkit) throws {
        let phone = try Phone.opening("Video feed", toolkit, Habits())
        try play(on: phone, along: .upward) {
            (30, 50)
        } read: {
            Trail.all.firstIndex { phone.texts.contains($0.name) } ?? -9
        } causes: {
            turn(from: $0, to: $1, along: .upward)
        }
    }

    @Test(arguments: Toolkit.allCases) func ride(toolkit: Toolkit) throws {
        let phone = try Phone.opening("Ride", toolkit, Habits())
        try phone.tap("Large")
        try play(on: phone, along: .rightward) {
            let thumb = try phone.frame(of: "Slide")
            return (Int(thumb.midX / 3.9), Int(thumb.midY / 8.44))
        } read: {
            phone.texts.contains("Large: booked") ? 1 : 0
        } causes: {
            [.drag(.rightward * Double($1 - $0), 250)]
        }
    }

    @Test(arguments: Toolkit.allCases) func nowPlaying(toolkit: Toolkit) throws {
        let phone = try Phone.opening("Now playing", toolkit, Habits())
        try play(on: phone, along: .upward) {
            (50, phone.texts.contains("Birdsong") ? 50 : 85)
        } read: {
            phone.texts.contains("Birdsong") ? 1 : 0
        } causes: {
            $1 == 1 ? [.tap, .drag(.upward, 10)] : [.drag(.downward, 10)]
        }
    }
}
