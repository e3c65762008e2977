import FluidTesting
import FluidUIKit
import Testing

@testable import UIKit

/// What one part must not do to another, or to a list that it is in.
@MainActor struct MixedPartTests {
    let phone = Phone.fresh()

    @Test("Swipes in a pager only open a row, and a tap deletes it", arguments: [true, false])
    func rowInPager(isOurs: Bool) {
        let (page, deletes, row) = (UIView(), Tally(), FluidSwipeActionsView(UIView()))
        row.trailingActions = [.init("Delete", removesRow: true) { deletes.add() }]
        if isOurs {
            phone.add(FluidPagerView([page, UIView()]))
        } else {
            let pages = phone.add(UIScrollView(frame: .zero))
            (pages.isPagingEnabled, pages.contentSize) = (true, CGSize(width: 780, height: 500))
            phone.add(page, at: box(0, 0, 390, 500), to: pages)
        }
        phone.add(row, at: box(0, 200, 390, 60), to: page)
        phone.settle()
        let y = row.convert(row.bounds, to: nil).midY
        phone.play(phone.finger(x: 370, y: y).move(x: -320, over: 0.3).lift())
        phone.settle()
        #expect(deletes.count == 0 && row.openSide == .trailing)
        phone.play(phone.finger(x: 290, y: y).move(x: -250, over: 0.3).lift())
        phone.settle()
        #expect(deletes.count == 0 && row.openSide == .trailing)
        phone.play(phone.finger(x: 350, y: y).tap())
        phone.settle()
        #expect(deletes.count == 1)
    }

    @Test("A row with a hold of its own can still be lifted and moved, by a finger that trembles")
    func holdInReorder() {
        let (holds, orders) = (Log<Bool>(), Log<[Int]>())
        let list = phone.add(
            FluidReorderView(Note.list(0..<4)) { _ in
                let row = UIView()
                row.heightAnchor.constraint(equalToConstant: 60).isActive = true
                FluidHoldBehavior(on: row) { holds.add($0) }
                return row
            })
        list.onReorder = { orders.add($0.map(\.id)) }
        phone.settle()
        phone.play(
            phone.finger(on: list.view(for: 0)!).wait(0.3).move(x: 2, over: 0.1).wait(0.3).move(y: 65, over: 0.3).drop()
        )
        phone.settle()
        #expect(
            holds.entries == [true, false] && orders.entries == [[1, 0, 2, 3]] && list.items.map(\.id) == [1, 0, 2, 3])
        #expect(list.view(for: 1)!.accessibilityCustomActions?.map(\.name) == ["Move down", "Move to end"])
    }

    @Test(
        "An open row stays with its item as a reload hands out the cells anew",
        arguments: [[0, 1, 2], [2, 0, 1], [1, 2, 0]], [false, true])
    func reloadedRow(ids: [Int], isTouched: Bool) {
        let (list, deleted) = (phone.add(UIScrollView(frame: .zero)), Log<Int>())
        let rows = (0..<3).map { _ in phone.add(FluidSwipeActionsView(UIView()), at: box(0, 100, 390, 60), to: list) }
        func configure(_ ids: [Int]) {
            for (row, id) in zip(rows, ids) {
                (row.itemID, row.frame.origin.y) = (id, 100 + 60 * CGFloat(id))
                row.trailingActions = [.init("Delete") { deleted.add(id) }]
            }
        }
        configure([0, 1, 2])
        phone.settle()
        rows[1].openSide = .trailing
        phone.settle()
        if isTouched { phone.play(phone.finger(x: 350, y: list.convert(CGPoint(x: 0, y: 190), to: nil).y).wait(0.05)) }
        configure(ids)
        phone.run(for: 0.05)
        #expect(rows.map { $0.openSide != nil } == ids.map { $0 == 1 })
        phone.cancelFingers()
        phone.play(phone.finger(x: 350, y: list.convert(CGPoint(x: 0, y: 190), to: nil).y).tap())
        phone.settle()
        #expect(deleted.entries == [1])
    }

    @Test("The second half of a slow double tap on a thumbnail leaves the tools on show", arguments: [0.5, 1.2])
    func slowDoubleTap(gap: Seconds) {
        let (thumbnail, tools) = (phone.add(UIView(), at: box(150, 380, 80, 80)), UIView())
        let album = FluidAlbumView(
            Note.list([0]), aspectRatio: { _ in 0.75 }, thumbnail: { _ in thumbnail }, picture: { _ in UIView() })
        (album.overlay, tools.isUserInteractionEnabled) = (tools, false)
        album.open(0, over: phone.screen)
        phone.play(phone.finger(x: 190, y: 420, after: gap).tap())
        phone.settle()
        #expect(tools.superview?.alpha == (gap < 1 ? 1 : 0))
    }

    @Test("A finger that has held a card doesn't throw it") func holdOnCard() {
        let (holds, decisions) = (Log<Bool>(), Tally())
        let stack = FluidCardStackView(count: 3) { _ in
            let card = UIView()
            FluidHoldBehavior(on: card) { holds.add($0) }
            return card
        }
        phone.add(stack, at: box(45, 200, 300, 400)).onDecision = { _, _ in decisions.add() }
        phone.settle()
        phone.play(phone.finger(x: 100, y: 400).wait(0.4).move(x: 4, over: 0.1).move(x: 250, over: 0.2).lift())
        phone.settle()
        #expect(holds.entries == [true, false] && decisions.count == 0 && stack.motion.position == .zero)
    }

    @Test("An open row in a cell that has been put aside takes no tap from its list") func spareCell() {
        let (list, taps, row) = (phone.add(UIScrollView(frame: .zero)), Tally(), FluidSwipeActionsView(UIView()))
        let cell = phone.add(UIView(), at: box(0, 100, 390, 60), to: list)
        let button = phone.add(
            UIButton(primaryAction: UIAction { _ in taps.add() }), at: box(0, 300, 390, 60), to: list)
        row.trailingActions = [.init("Delete") {}]
        phone.add(row, to: cell).openSide = .trailing
        phone.settle()
        cell.isHidden = true
        phone.tap(button)
        phone.settle()
        #expect(taps.count == 1)
    }

    @Test("A swipe that closes one side of a row runs no action of the other") func closingSwipe() {
        let (runs, row) = (Tally(), phone.add(FluidSwipeActionsView(UIView()), at: box(0, 100, 390, 60)))
        (row.leadingActions, row.trailingActions) = ([.init("Done") { runs.add() }], [.init("Delete") { runs.add() }])
        row.openSide = .trailing
        phone.settle()
        phone.play(phone.finger(x: 30, y: 130).move(x: 350, over: 0.3).lift())
        phone.settle()
        #expect(runs.count == 0)
    }

    @Test("The page that a finger is bringing in arrives, if the one that it took is removed", arguments: [100.0, 260])
    func removedUnderFinger(travel: Double) {
        let (pager, places) = (phone.add(FluidPagerView(Note.list(0..<5), selection: 1) { _ in UIView() }), Log<Int>())
        pager.onPlaceChange = { places.add($0) }
        phone.settle()
        phone.send(
            phone.finger(x: 350, y: 400).move(x: -travel, over: 0.3).wait(0.2).move(x: -60, over: 0.05).lift().touches)
        phone.run(for: 0.4)
        pager.items.remove(at: 1)
        phone.run(for: 2)
        #expect(places.entries == [2])
    }

    @Test("A double tap on a page's own Remove button removes one page") func doubleTapOnPage() {
        weak var pager: FluidPagerView<Note>?
        pager = phone.add(
            FluidPagerView(Note.list(0..<5)) { note in
                UIButton(primaryAction: UIAction { _ in pager?.items.removeAll { $0 == note } })
            })
        phone.settle()
        phone.play(phone.finger(x: 195, y: 400).tap(), phone.finger(x: 195, y: 400, after: 0.2).tap())
        phone.settle()
        #expect(pager?.items.map(\.id) == [1, 2, 3, 4])
    }

    @Test("A double tap that closes the player doesn't reach the screen behind") func doubleTapOnPlayer() {
        let taps = Tally()
        phone.add(UIButton(primaryAction: UIAction { _ in taps.add() }))
        let player = phone.add(FluidPlayerView(mini: UIView(), full: UIView()))
        player.state = .open
        phone.settle()
        phone.play(phone.finger(x: 195, y: 60).tap(), phone.finger(x: 195, y: 60, after: 0.25).tap())
        phone.settle()
        #expect(player.state == .closed && taps.count == 0)
    }
}
