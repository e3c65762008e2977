import FluidSwiftUI
import FluidTesting
import FluidUIKit
@_spi(Model) import QuartzCore
import Testing

@testable import SwiftUI
@testable import UIKit

/// A screen is turned round as it leaves, by a finger that has thrown it or by code.
@MainActor struct CaughtScreenTests {
    enum Kind: CaseIterable { case sheet, zoom, album }

    private struct Screen: View {
        let kind: Kind
        @Binding var id: Int?
        let dismissals: Tally
        var save: (@MainActor () -> Void)?
        @Namespace var zoom

        var body: some View {
            let item = Binding<Note?>(get: { id.map { Note(id: $0) } }, set: { id = $0?.id })
            let tile = Color.orange.frame(width: 160, height: 160)
            let content = Color.gray.overlay { if let save { SaveButton(save: save) } else { Text("Detail") } }
            switch kind {
            case .sheet: tile.fluidSheet(item: item, onDismiss: { dismissals.add() }, content: { _ in content })
            case .zoom:
                tile.fluidZoomSource(0, in: zoom)
                    .fluidZoom(item: item, in: zoom, onDismiss: { dismissals.add() }, content: { _ in content })
            case .album:
                tile.fluidSource(0)
                    .fluidAlbum(Note.list([0]), selection: $id, aspectRatio: { _ in 0.5 }, content: { _ in content })
            }
        }
    }

    private struct SaveButton: View {
        let save: @MainActor () -> Void
        @Environment(\.dismiss) var dismiss

        var body: some View {
            Button("Save") {
                save()
                dismiss()
            }
        }
    }

    private let id = Stored<Int?>(nil), dismissals = Tally()

    private func caught(_ kind: Kind, _ habits: Habits, through binding: Binding<Int?>? = nil) -> (
        Phone, ScriptedFinger
    ) {
        let phone = Phone.showing(habits) {
            Observing { Screen(kind: kind, id: binding ?? id.binding, dismissals: dismissals) }
        }
        id.value = 0
        phone.settle()
        phone.play(phone.finger(x: 195, y: 150).move(y: 150, over: 0.1).lift())
        phone.run(for: 0.05)
        #expect(id.value == nil)
        let finger = phone.finger(x: 195, y: kind == .sheet ? 700 : 550).wait(0.4)
        phone.play(finger)
        #expect(id.value == 0)
        return (phone, finger)
    }

    @Test("The app can still clear its binding, which no throw undoes", arguments: Kind.allCases, Habits.all)
    func cleared(kind: Kind, habits: Habits) {
        let (phone, finger) = caught(kind, habits)
        id.value = nil
        phone.resume(finger) { $0.wait(0.05).move(y: -300, over: 0.15).lift() }
        phone.settle()
        #expect(id.value == nil && !phone.texts.contains("Detail") && dismissals.count == (kind == .album ? 0 : 1))
    }

    @Test("A binding that the app has cleared is not written again", arguments: Kind.allCases, [false, true])
    func notWritten(kind: Kind, startsLater: Bool) {
        var habits = Habits()
        habits.startsTransitionsLater = startsLater
        let writes = Log<Int?>()
        let binding = Binding<Int?> {
            id.value
        } set: { new in
            writes.add(new)
            id.value = new
        }
        let (phone, finger) = caught(kind, habits, through: binding)
        (writes.entries, id.value) = ([], nil)
        phone.resume(finger) { $0.wait(1).lift() }
        phone.settle()
        #expect(writes.entries.isEmpty)
    }

    @Test("UIKit's album has its selection from the catch", arguments: Habits.all) func selection(habits: Habits) throws
    {
        let phone = Toolkit.uikit.show(.album, habits).phone
        let album = try phone.first(FluidAlbumView<Note>.self)
        phone.play(phone.finger(x: 195, y: 300).move(y: 150, over: 0.1).lift())
        phone.run(for: 0.03)
        #expect(album.selection == nil)
        let finger = phone.finger(x: 195, y: 550).wait(0.4)
        phone.play(finger)
        #expect(album.selection == 0)
        album.close()
        #expect(album.selection == nil)
        phone.resume(finger) { $0.move(y: -300, over: 0.15).lift() }
        phone.settle()
        #expect(album.selection == nil && phone.root?.presentedViewController == nil)
    }

    @Test("A gesture on one item's screen doesn't close the next", arguments: [Kind.sheet, .zoom], Habits.all)
    func anotherItem(kind: Kind, habits: Habits) {
        for isCaught in [false, true] {
            for frames in [0, 1, 2, 20] {
                id.value = nil
                var (phone, finger) = caught(kind, habits)
                if !isCaught {
                    phone.resume(finger) { $0.move(y: -300, over: 0.15).lift() }
                    phone.settle()
                    finger = phone.finger(x: 195, y: 150).move(y: 550, over: 0.5).wait(0.2)
                    phone.play(finger)
                }
                id.value = 1
                for _ in 0..<frames { phone.drawFrame() }
                phone.resume(finger) { $0.lift() }
                phone.settle()
                #expect(id.value == 1 && phone.texts.contains("Detail"), "\(isCaught), \(frames)")
            }
        }
    }

    @Test("A screen closes though its binding makes up an id for each read", arguments: [Kind.sheet, .zoom])
    func madeUpID(kind: Kind) {
        let reads = Tally()
        let binding = Binding<Int?> {
            reads.add()
            return id.value.map { _ in reads.count }
        } set: {
            id.value = $0
        }
        let phone = Phone.showing { Observing { Screen(kind: kind, id: binding, dismissals: dismissals) } }
        id.value = 0
        phone.settle()
        phone.play(phone.finger(x: 195, y: 150).move(y: 300, over: 0.1).lift())
        phone.settle()
        #expect(id.value == nil && dismissals.count == 1)
    }

    @Test("Each showing has one dismissal, whenever the next begins", arguments: [Kind.sheet, .zoom], [false, true])
    func shownAgain(kind: Kind, startsLater: Bool) {
        let phone = Phone.showing(Habits(startsTransitionsLater: startsLater)) {
            Observing { Screen(kind: kind, id: id.binding, dismissals: dismissals) }
        }
        id.value = 0
        phone.settle()
        // The last three count from the frame of the dismissal.
        for (frames, waitsForEnd) in [(1, false), (2, false), (3, false), (9, false), (0, true), (1, true), (2, true)] {
            for step in [0, 1] {
                let (next, count) = (id.value.map { $0 + step }, dismissals.count)
                id.value = nil
                for _ in 0..<120 where waitsForEnd && dismissals.count == count { phone.drawFrame() }
                for _ in 0..<frames { phone.drawFrame() }
                id.value = next
                phone.settle()
                #expect(
                    dismissals.count == count + 1 && id.value == next && phone.texts.contains("Detail"),
                    "\(frames), \(waitsForEnd), \(step)")
            }
        }
    }

    @Test("Another item dismisses nothing as a screen opens", arguments: [Kind.sheet, .zoom], Habits.all)
    func changedAtOnce(kind: Kind, habits: Habits) {
        for frames in 0...3 {
            id.value = nil
            let ends = Tally()
            let phone = Phone.showing(habits) { Observing { Screen(kind: kind, id: id.binding, dismissals: ends) } }
            id.value = 0
            for _ in 0..<frames { phone.drawFrame() }
            id.value = 1
            phone.settle()
            #expect(ends.count == 0 && id.value == 1 && phone.texts.contains("Detail"), "\(frames)")
        }
    }

    @Test("Code that changes its mind within a few frames has the last word", arguments: Kind.allCases, [false, true])
    func changedMind(kind: Kind, startsLater: Bool) {
        var habits = Habits()
        habits.startsTransitionsLater = startsLater
        for values in [[nil, 0], [nil, 0, nil], [nil, 0, nil, 0]] {
            for frames in 0...5 {
                let phone = Phone.showing(habits) {
                    Observing { Screen(kind: kind, id: id.binding, dismissals: dismissals) }
                }
                id.value = 0
                phone.settle()
                for value in values {
                    id.value = value
                    for _ in 0..<frames { phone.drawFrame() }
                }
                phone.settle()
                let last = values[values.count - 1]
                #expect(id.value == last && phone.texts.contains("Detail") == (last != nil), "\(values), \(frames)")
            }
        }
    }

    @Test("Let go, it leaves and is dismissed once", arguments: Kind.allCases, Habits.all)
    func letGo(kind: Kind, habits: Habits) {
        let (phone, finger) = caught(kind, habits)
        phone.resume(finger) { $0.lift() }
        phone.settle()
        #expect(id.value == nil && !phone.texts.contains("Detail") && dismissals.count == (kind == .album ? 0 : 1))
    }

    @Test("Thrown back, it stays and is not dismissed", arguments: Kind.allCases, Habits.all)
    func thrownBack(kind: Kind, habits: Habits) {
        let (phone, finger) = caught(kind, habits)
        phone.resume(finger) { $0.move(y: -300, over: 0.15).lift() }
        phone.settle()
        #expect(id.value == 0 && phone.texts.contains("Detail") && dismissals.count == 0)
    }

    @Test("A screen can give its item another id and dismiss itself", arguments: [Kind.sheet, .zoom], Habits.all)
    func savedUnderNewID(kind: Kind, habits: Habits) throws {
        let phone = Phone.showing(habits) {
            Observing { Screen(kind: kind, id: id.binding, dismissals: dismissals) { id.value = 1 } }
        }
        id.value = 0
        phone.settle()
        try phone.tap("Save")
        #expect(id.value == nil && !phone.texts.contains("Save") && dismissals.count == 1)
    }

    @Test(
        "An album that is thrown, caught and thrown again closes, though its store is late",
        arguments: [0.04, 0.05, 0.08], Habits.all)
    func lateStore(lateness: Seconds, habits: Habits) {
        let binding = Binding<Int?>(
            get: { id.value }, set: { new in MainLoop.call(after: lateness) { id.value = new } })
        let phone = Phone.showing(habits) { Observing { Screen(kind: .album, id: binding, dismissals: dismissals) } }
        for hold in [0.08, 0.1, 0.15] {
            id.value = 0
            phone.settle()
            phone.play(phone.finger(x: 195, y: 150).move(y: 150, over: 0.1).lift())
            phone.run(for: 0.03)
            phone.play(phone.finger(x: 195, y: 600).wait(hold).move(y: 200, over: 0.1).lift())
            phone.settle()
            #expect(id.value == nil && !phone.texts.contains("Detail"), "\(hold)")
        }
    }
}
