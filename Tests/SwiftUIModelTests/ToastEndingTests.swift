import FluidSwiftUI
import FluidTesting
import FluidUIKit
import Testing

@testable import SwiftUI
@testable import UIKit

/// What an app that builds an Undo on toasts relies on.
@MainActor struct ToastEndingTests {
    @MainActor private final class App {
        let phone: Phone
        private let (endings, one, many) = (Log<String>(), Stored<ToastMessage?>(nil), Stored<[ToastMessage]>([]))
        private var (view, pile): (FluidToastView<ToastMessage>?, FluidToastStackView<ToastMessage>?)

        var ends: [String] { endings.entries }

        init(_ toolkit: Toolkit, _ habits: Habits = Habits()) {
            let note: @MainActor (ToastMessage, ToastEnding) -> Void = { [endings] in endings.add("\($0.text) \($1)") }
            guard toolkit == .uikit else {
                phone = Phone.showing(habits) { [one, many] in
                    Observing {
                        Color.white.fluidToast(one.binding, onEnd: note).fluidToasts(many.binding, onEnd: note)
                    }
                }
                return
            }
            phone = Phone.fresh(habits)
            (view, pile) = (phone.add(FluidToastView()), phone.add(FluidToastStackView()))
            view?.onEnd = note
            pile?.onEnd = note
        }

        var item: ToastMessage? { view == nil ? one.value : view?.item }

        func withdraw() {
            one.value = nil
            view?.item = nil
        }

        func show(_ text: String?) { show(text.map { ToastMessage($0) }) }

        func show(_ message: ToastMessage?) {
            one.value = message
            view?.item = one.value
            phone.run(for: 0.7)
        }

        func add(_ text: String) {
            if let pile { pile.items.append(ToastMessage(text)) } else { many.value.append(ToastMessage(text)) }
            phone.run(for: 0.7)
        }

        func flick(_ text: String) throws {
            phone.play(phone.finger(on: try phone.view(saying: text)).move(y: -40, over: 0.05).lift())
            phone.run(for: 1)
        }
    }

    @Test("Each item ends once, and says why", arguments: Toolkit.allCases, Habits.all)
    func endings(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        for text in ["A", "B", nil, "C"] as [String?] { app.show(text) }
        try app.flick("C")
        app.show("D")
        app.phone.settle()
        #expect(app.ends == ["A replaced", "B withdrawn", "C flickedAway", "D expired"])
    }

    @Test("Of a message's two closures, exactly one runs", arguments: Toolkit.allCases) func undo(toolkit: Toolkit)
        throws
    {
        let (app, calls) = (App(toolkit), Log<String>())
        for text in ["A", "B", "C"] {
            app.show(
                ToastMessage(text, action: "Undo") {
                    calls.add("undo \(text)")
                } otherwise: {
                    calls.add("erase \(text)")
                })
            guard text == "B" else { continue }
            for _ in 0..<2 { app.phone.tap(try app.phone.view(saying: "Undo")) }
        }
        app.phone.settle()
        #expect(calls.entries == ["erase A", "undo B", "erase C"])
    }

    @Test("A toast that has ended with its view is taken out of a store that outlasts it") func store() async {
        let (one, many, calls) = (Stored<ToastMessage?>(ToastMessage("A")), Stored<[ToastMessage]>([]), Log<String>())
        many.value = [ToastMessage("B", otherwise: { calls.add("erase") })]
        let phone = Phone.showing { Observing { Color.white.fluidToast(one.binding).fluidToasts(many.binding) } }
        phone.run(for: 1)
        phone.root = nil
        await phone.runTasks()
        #expect(one.value == nil && many.value.isEmpty && calls.entries == ["erase"])
    }

    @Test("A toast whose screen has gone is withdrawn", arguments: Toolkit.allCases) func gone(toolkit: Toolkit) async {
        let endings = Log<ToastEnding>()
        do {
            let phone =
                toolkit == .uikit
                ? Phone.fresh()
                : Phone.showing { Color.white.fluidToast(.constant(ToastMessage("A"))) { endings.add($1) } }
            if toolkit == .uikit {
                let toast = phone.add(FluidToastView())
                (toast.onEnd, toast.item) = ({ endings.add($1) }, ToastMessage("A"))
            }
            phone.run(for: 1)
            phone.root = nil
            phone.settle()
            await phone.runTasks()
            #expect(phone.window.subviews.isEmpty)
        }
        #expect(endings.entries == [.withdrawn])
    }

    @Test("It lies over a sheet that comes later", arguments: Toolkit.allCases, Habits.all)
    func overSheets(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        app.show("A")
        app.phone.root?.present(FluidSheetController(UIViewController()), animated: true)
        app.phone.run(for: 1)
        try app.flick("A")
        #expect(app.ends == ["A flickedAway"] && app.phone.root?.presentedViewController != nil)
    }

    @Test("Its time doesn't run in the background, or under a full screen", arguments: Toolkit.allCases, [true, false])
    func unseen(toolkit: Toolkit, isInBackground: Bool) {
        let (app, cover) = (App(toolkit), UIViewController())
        app.show("A")
        cover.modalPresentationStyle = .fullScreen
        if isInBackground { app.phone.isInBackground = true } else { app.phone.root?.present(cover, animated: false) }
        app.phone.run(for: 10)
        if isInBackground { app.phone.isInBackground = false } else { cover.dismiss(animated: false) }
        app.phone.run(for: 1)
        #expect(app.ends.isEmpty && app.phone.texts.contains("A"))
        app.phone.settle()
        #expect(app.ends == ["A expired"])
    }

    @Test("Several lie in a pile, a tap spreads them, and each ends once", arguments: Toolkit.allCases, Habits.all)
    func pile(toolkit: Toolkit, habits: Habits) throws {
        let app = App(toolkit, habits)
        for text in ["A", "B", "C"] { app.add(text) }
        func spread() throws -> CGFloat { try app.phone.frame(of: "A").midY - app.phone.frame(of: "C").midY }
        #expect(try (1..<40).contains(spread()))
        app.phone.tap(try app.phone.view(saying: "C"))
        app.phone.run(for: 0.8)
        #expect(try spread() > 96)
        try app.flick("B")
        for _ in 0..<2 { app.phone.runUntilIdle() }
        app.phone.settle()
        #expect(app.ends.sorted() == ["A expired", "B flickedAway", "C expired"])
    }

    @Test("A swipe that begins on its button is no tap on that", arguments: Toolkit.allCases, [0.0, -60])
    func swipeFromButton(toolkit: Toolkit, travel: Double) throws {
        let (app, undos) = (App(toolkit), Tally())
        app.show(ToastMessage("A", action: "Undo") { undos.add() })
        app.phone.play(app.phone.finger(on: try app.phone.view(saying: "Undo")).move(x: travel, over: 0.1).lift())
        app.phone.settle()
        #expect(undos.count == (travel == 0 ? 1 : 0))
    }

    @Test("A thumb that rolls or rests on its button taps it", arguments: Toolkit.allCases, [0.05, 0.6])
    func tapOnButton(toolkit: Toolkit, rest: Seconds) throws {
        let (app, undos) = (App(toolkit), Tally())
        app.show(ToastMessage("A", action: "Undo") { undos.add() })
        app.phone.play(
            app.phone.finger(on: try app.phone.view(saying: "Undo")).move(x: 6, over: 0.03).wait(rest).lift())
        app.phone.settle()
        #expect(undos.count == 1 && app.ends == ["A withdrawn"])
    }

    @Test("A flick that began on one toast leaves the next on show", arguments: Toolkit.allCases)
    func replacedUnderFlick(toolkit: Toolkit) throws {
        let app = App(toolkit)
        app.show("A")
        let finger = app.phone.finger(on: try app.phone.view(saying: "A")).move(y: -15, over: 0.05)
        app.phone.play(finger)
        app.show("B")
        app.phone.resume(finger) { $0.move(y: -30, over: 0.04).lift() }
        app.phone.settle()
        #expect(app.ends == ["A replaced", "B expired"])
    }

    @Test("A pile that is added again fills its new superview") func pileAddedAgain() {
        let (phone, pile) = (Phone.fresh(), FluidToastStackView())
        phone.add(UIView(), at: box(0, 0, 200, 300)).addSubview(pile)
        phone.settle()
        pile.removeFromSuperview()
        phone.screen.addSubview(pile)
        phone.settle()
        #expect(pile.frame == phone.screen.bounds)
    }

    @Test("No finger brings back what code or its button has withdrawn", arguments: Toolkit.allCases, [true, false])
    func withdrawn(toolkit: Toolkit, byButton: Bool) throws {
        let app = App(toolkit)
        app.show(ToastMessage("A", action: "Undo"))
        if byButton { app.phone.tap(try app.phone.view(saying: "Undo")) } else { app.withdraw() }
        app.phone.run(for: 0.05)
        app.phone.play(app.phone.finger(on: try app.phone.view(saying: "A")).move(y: 100, over: 0.2).drop())
        app.phone.run(for: 1.5)
        #expect(app.item == nil && app.ends == ["A withdrawn"])
    }

    @Test(
        "One that is pulled back is the app's again, which can withdraw or replace it", arguments: Toolkit.allCases,
        [["A expired"], ["A withdrawn"], ["A replaced", "B expired"]])
    func pulledBack(toolkit: Toolkit, ends: [String]) throws {
        let app = App(toolkit)
        app.show("A")
        app.phone.play(app.phone.finger(on: try app.phone.view(saying: "A")).move(y: -25, over: 0.05).lift())
        app.phone.run(for: 0.01)
        #expect(app.item == nil)
        let finger = app.phone.finger(on: try app.phone.view(saying: "A")).move(y: 70, over: 0.2).wait(0.5)
        app.phone.play(finger)
        #expect(app.item?.text == "A")
        if ends[0] == "A withdrawn" { app.withdraw() }
        if ends[0] == "A replaced" { app.show("B") }
        app.phone.resume(finger) { $0.drop() }
        app.phone.settle()
        #expect(app.ends == ends)
    }
}
