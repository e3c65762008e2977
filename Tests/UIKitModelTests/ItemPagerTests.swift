import FluidTesting
import FluidUIKit
import Testing

@testable import UIKit

@MainActor struct ItemPagerTests {
    let phone = Phone.fresh()

    @Test("A pager of a hundred thousand items builds three pages, and lets each go as it is left behind")
    func building() {
        let built = Log<Int>()
        let pager = FluidPagerView(Note.list(0..<100_000), selection: 70_000) { note in
            built.add(note.id)
            return UIView()
        }
        let selected = Log<Int>()
        pager.onSelect = { selected.add($0.id) }
        phone.add(pager)
        #expect(built.entries.sorted() == [69_999, 70_000, 70_001])
        phone.play(phone.finger(x: 300, y: 400).move(x: -120, over: 0.08).lift(), slant: 20)
        phone.settle()
        #expect(selected.entries == [70_001] && built.entries.count == 4 && pager.view(for: 69_999) == nil)
        #expect(pager.view(for: 70_001)?.frameOnScreen == phone.window.bounds)
    }

    @Test("After a reload through an empty list it shows the same item")
    func reload() {
        let pager = phone.add(FluidPagerView(Note.list(0..<6), selection: 3) { _ in UIView() })
        pager.items = []
        phone.run(for: 0.1)
        pager.items = Note.list(-2..<6)
        phone.drawFrame()
        #expect(pager.selection == 3 && pager.view(for: 3)?.frameOnScreen == phone.window.bounds)
    }

    @Test("Pages that arrive before it under a finger move nothing, and the page keeps its view")
    func insertingUnderFinger() throws {
        let pager = phone.add(FluidPagerView(Note.list(5..<9), selection: 6) { _ in UIView() })
        let page = try #require(pager.view(for: 6))
        let finger = phone.finger(x: 300, y: 400).move(x: -110, over: 0.2)
        phone.play(finger)
        pager.items = Note.list(0..<9)
        phone.drawFrame()
        #expect(pager.view(for: 6) === page && abs(page.frameOnScreen.minX + 100) < 1e-6)
        phone.resume(finger) { $0.move(x: -150, over: 0.1).lift() }
        phone.settle()
        #expect(pager.selection == 7 && pager.items.count == 9)
    }

    @Test("When the item on show is removed, its neighbour takes its place")
    func removing() {
        let pager = phone.add(FluidPagerView(Note.list(0..<4), selection: 1) { _ in UIView() })
        pager.items = Note.list([0, 2, 3])
        phone.settle()
        #expect(pager.selection == 2 && pager.view(for: 2)?.frameOnScreen.minX == 0 && pager.view(for: 1) == nil)
        pager.selection = 99
        #expect(pager.selection == 2)
    }

    @Test("A vertical pager that loops goes from its last page to its first, with the gap between them")
    func looping() {
        let pager = FluidPagerView(Note.list(0..<4), selection: 3) { _ in UIView() }
        (pager.configuration.isHorizontal, pager.configuration.loops, pager.configuration.gap) = (false, true, 16)
        phone.add(pager)
        #expect(pager.view(for: 0)?.frameOnScreen.minY == 860)
        phone.play(phone.finger(x: 200, y: 600).move(y: -200, over: 0.08).lift())
        phone.settle()
        #expect(pager.selection == 0 && pager.view(for: 3)?.frameOnScreen.maxY == -16)
    }

    @Test(
        "Lists in a pager: a list scrolls while the page is still landing, and the indicator follows",
        arguments: Habits.all)
    func tabs(habits: Habits) throws {
        let phone = Phone.fresh(habits)
        let pager = phone.add(FluidPagerView(Note.list(0..<3)) { _ in UIScrollView(contentHeight: 5000) })
        let indicator = phone.add(UIView(), at: box(0, 50, 130, 2))
        pager.onMotion = { indicator.fluid.translation.x = 130 * $0.progress }
        phone.play(phone.finger(x: 300, y: 500).move(x: -200, over: 0.1).lift(), slant: 18)
        phone.run(for: 0.15)
        let list = try #require(pager.view(for: 1) as? UIScrollView)
        #expect(list.frameOnScreen.minX > 1)
        #expect(abs(indicator.frameOnScreen.minX - (390 - list.frameOnScreen.minX) / 3) < 1e-6)
        phone.play(phone.finger(x: 300, y: 600).move(y: -200, over: 0.3).drop(), slant: -18)
        phone.settle()
        #expect(pager.selection == 1 && list.scrolled > 150 && indicator.frameOnScreen.minX == 130)
        #expect((pager.view(for: 0) as? UIScrollView)?.scrolled == 0)
    }

    @Test("A page appears no sooner than its pager, and also after a turn that is cut short")
    func appearanceInTransitions() {
        let log = Log<String>()
        let pages = FluidPagerController(Note.list(0..<5)) { LoggingScreen("\($0.id)", log: log) }
        pages.beginAppearanceTransition(true, animated: true)
        phone.add(pages.view)
        #expect(log.entries == ["0+"])
        pages.endAppearanceTransition()
        pages.pager.selection = 1
        phone.run(for: 0.05)
        pages.pager.move(to: 1, animation: .immediate)
        #expect(log.entries == ["0+", "0!", "0-", "1+", "0.", "1!"])
    }

    @Test("A page may change the items as it is about to appear")
    func changeOnAppearance() {
        final class Refreshing: UIViewController {
            var onCall: (String) -> Void = { _ in }
            override func viewWillAppear(_ animated: Bool) { onCall("+") }
            override func viewDidAppear(_ animated: Bool) { onCall("!") }
        }
        let (log, page) = (Log<String>(), Refreshing())
        let pages = FluidPagerController(Note.list(0..<3)) { $0.id == 0 ? page : UIViewController() }
        phone.root = pages
        phone.root = nil
        page.onCall = { [unowned pages] call in
            log.add(call)
            if call == "+" { pages.pager.items = Note.list(-1..<4) }
        }
        phone.root = pages
        phone.settle()
        #expect(log.entries == ["+", "!"])
    }

    @Test("Controllers appear and disappear in balance, also when a turn is called off or the pager leaves")
    func appearance() {
        let log = Log<String>()
        let pages = FluidPagerController(Note.list(0..<5)) { LoggingScreen("\($0.id)", log: log) }
        phone.root = pages
        phone.settle()
        #expect(log.entries == ["0+", "0!"] && pages.children.count == 2)
        log.entries = []
        phone.play(phone.finger(x: 300, y: 400).move(x: -120, over: 0.08).lift())
        #expect(log.entries == ["0-", "1+"])
        phone.settle()
        #expect(log.entries == ["0-", "1+", "0.", "1!"])
        log.entries = []
        pages.pager.selection = 2
        phone.run(for: 0.1)
        pages.pager.selection = 1
        phone.settle()
        #expect(log.entries == ["1-", "2+", "2-", "1+", "2.", "1!"])
        log.entries = []
        pages.pager.items = Note.list([3, 4])
        phone.settle()
        #expect(log.entries == ["1-", "3+", "1.", "3!"] && pages.children.count == 2)
        phone.root = nil
        #expect(log.entries.suffix(2) == ["3-", "3."])
    }
}

/// Taps and selections that must not be lost.
@MainActor struct PagerOutcomeTests {
    @Test(arguments: [0.2, 0.3, 0.4]) func everyTapOnNextCounts(gap: Double) {
        let phone = Phone.fresh()
        var pager: FluidPagerView<Note>!
        pager = phone.add(
            FluidPagerView(Note.list(0..<20)) { _ in
                UIButton(primaryAction: UIAction { _ in pager.selection! += 1 })
            })
        for _ in 0..<10 {
            let start = phone.now
            phone.play(phone.finger(x: 340, y: 400).tap())
            phone.run(until: start + gap)
        }
        phone.settle()
        #expect(pager.selection == 10)
    }

    @Test("A swipe that begins on a tab is no tap on it", arguments: [(0.0, 0), (8, 0), (60, 2)])
    func swipeFromTab(travel: Double, end: Int) {
        let phone = Phone.fresh()
        let pager = phone.add(FluidPagerView(Note.list(0..<3), selection: 2) { _ in UIView() })
        phone.add(FluidPageStripView(tabsOf: pager) { "\($0.id)" }, at: box(0, 100, 390, 44))
        phone.settle()
        phone.play(phone.finger(x: 80, y: 120).move(x: -travel, over: 0.1).lift())
        phone.settle()
        #expect(pager.selection == end)
    }

    @Test("A pager starts on its selection when its items arrive later")
    func selectionBeforeItems() {
        let phone = Phone.fresh()
        let pager = phone.add(FluidPagerView([Note](), selection: 4) { label("\($0.id)") })
        pager.items = Note.list(0..<6)
        phone.settle()
        #expect(pager.selection == 4)
    }

    @Test(
        "A selection stops waiting for its item once a finger has turned the pager", arguments: [(false, 7), (true, 1)])
    func waitingSelection(isTurned: Bool, end: Int) {
        let phone = Phone.fresh()
        let pager = phone.add(FluidPagerView(Note.list(0..<3)) { label("\($0.id)") })
        pager.selection = 7
        if isTurned { phone.play(phone.finger(x: 300, y: 400).move(x: -150, over: 0.1).lift()) }
        pager.items = Note.list(0..<9)
        phone.settle()
        #expect(pager.selection == end)
    }

    @Test("A distant selection builds only the pages around its end")
    func distantSelection() {
        let (phone, made) = (Phone.fresh(), Log<Int>())
        let pager = FluidPagerView(Note.list(0..<200)) { note in
            made.add(note.id)
            return UIView()
        }
        phone.add(pager).selection = 100
        phone.run(for: 0.1)
        #expect(pager.view(for: 0)?.frameOnScreen.maxX.rounded() == pager.view(for: 100)?.frameOnScreen.minX.rounded())
        phone.settle()
        #expect(made.entries == [0, 1, 100, 101, 99] && pager.view(for: 100)?.frameOnScreen == pager.frame)
    }
}
