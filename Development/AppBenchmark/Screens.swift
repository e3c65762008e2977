import FluidUIKit
import UIKit

struct Item: Identifiable, Equatable {
    let id: Int

    static func list(_ count: Int) -> [Item] { (0..<count).map(Item.init) }
}

let (down, left) = (Vector2(x: 0, y: 60), Vector2(x: -60, y: 0))
let (itemCounts, viewCounts) = ([10, 100, 1000], [10, 100, 1000])

/// A change appends an item, but for a row, where it configures the row for another item.
@MainActor let uikitScreens: [Screen] = [
    plain("card", way: down) { FluidCardBehavior(on: $0.fill(with: UIView())) },
    plain("pip", from: Vector2(x: 315, y: 705), way: left) {
        $0.fill(with: FluidPictureInPictureView(UIView(), size: CGSize(width: 110, height: 170)))
    },
    plain("drawer", way: down) { $0.fill(with: FluidDrawerView(UIView(), state: .open)) },
    plain("player", way: down) { $0.fill(with: FluidPlayerView(mini: UIView(), full: UIView(), state: .open)) },
    plain("menu", way: left) { $0.fill(with: FluidMenuView(UIView(), menu: UIView(), state: .open)) },
    plain("scroll", way: down) { $0.fill(with: FluidScrollView(view(height: 4000))) },
    plain("reply", way: left * -1) { FluidReplyBehavior(on: $0.fill(with: UIView()), distance: 100) {} },
    plain("toast", from: Vector2(x: 195, y: 130), way: down) { root in
        let staying = ToastConfiguration(duration: .infinity)
        root.fill(with: FluidToastView<String>(configuration: staying, announcement: { $0 }) { _ in view(height: 100) })
            .item = "Saved"
    },
    Screen(name: "stops", sizes: [3, 30, 300], start: Vector2(x: 110, y: 500), way: left * -0.5) { root, size in
        let thumb = root.fill(with: UIView())
        thumb.frame.size.width = 120
        FluidStopsBehavior(on: thumb, stops: Stops(Array(0..<size)), needsFullDrag: true)
        return nil
    },
    Screen(name: "header", sizes: [1, 10, 100], way: down) { root, size in
        let header = root.fill(with: FluidHeaderView(header: view(height: 600), content: longList()))
        (header.content as? UIScrollView)?.contentSize.height *= CGFloat(size)
        return nil
    },
    Screen(name: "page-strip", sizes: itemCounts, way: left) { root, size in
        let pager = root.fill(with: FluidPagerView(Item.list(size), selection: 5) { _ in UIView() })
        root.fill(with: FluidPageStripView(dotsOf: pager)).frame.size.height = 44
        return nil
    },
    Screen(name: "page-distance", sizes: itemCounts, way: left) { root, size in
        let pager = root.fill(with: FluidPagerView(Item.list(size), selection: 5) { _ in UIView() })
        pager.onPageMove = { $0.alpha = 1 - abs($1) / 4 }
        return nil
    },
    Screen(name: "toast-pile", sizes: [3, 30], start: Vector2(x: 195, y: 130), way: down) { root, size in
        let staying = ToastConfiguration(duration: .infinity)
        let pile = root.fill(
            with: FluidToastStackView<Item>(configuration: staying, announcement: { _ in "" }) { _ in view(height: 100)
            })
        pile.items = Item.list(size)
        return { pile.items.append(Item(id: pile.items.count)) }
    },
    Screen(name: "press", way: down * 0.1, hold: 1) { root, _ in
        FluidPressBehavior(on: root.fill(with: UIButton(primaryAction: nil)))
        return nil
    },
    Screen(name: "hold", way: down, hold: 1, flies: false) { root, _ in
        FluidHoldBehavior(on: root.fill(with: UIView())) { _ in }
        return nil
    },
    Screen(name: "slider", sizes: [5, 50, 500], way: down) { root, size in
        var slider = SliderConfiguration()
        slider.detents = (0..<size).map { Double($0) / Double(size) }
        root.fill(with: FluidSliderView(value: 0, configuration: slider))
        return nil
    },
    Screen(name: "pager", sizes: itemCounts, way: left) { root, size in
        let pager = root.fill(with: FluidPagerView(Item.list(size), selection: 5) { _ in UIView() })
        return { pager.items.append(Item(id: pager.items.count)) }
    },
    Screen(name: "stack", sizes: itemCounts, way: left) { root, size in
        let stack = root.fill(with: FluidCardStackView(Item.list(size)) { _ in UIView() })
        return { stack.items.append(Item(id: stack.items.count)) }
    },
    Screen(name: "album", sizes: itemCounts, way: left) { root, size in
        let album = FluidAlbumView(Item.list(size), aspectRatio: { _ in 0.75 }, thumbnail: { _ in nil }) { _ in UIView()
        }
        album.open(5, over: root.view)
        return { album.items.append(Item(id: album.items.count)) }
    },
    Screen(name: "reorder", sizes: [20, 200], way: down, hold: 1) { root, size in
        let list = root.fill(with: FluidReorderView(Item.list(size)) { _ in view(height: 60) })
        return { list.items.append(Item(id: list.items.count)) }
    },
    Screen(name: "reorder-scroll", sizes: [20, 200], way: down) { root, size in
        root.fill(with: FluidReorderView(Item.list(size)) { _ in view(height: 60) })
        return nil
    },
    Screen(name: "row", way: left * 0.5) { root, _ in
        let (list, row) = (root.fill(with: longList()), FluidSwipeActionsView(UIView()))
        var item = 0
        let configure: @MainActor () -> Void = {
            item += 1
            row.itemID = item
            row.leadingActions = [FluidSwipeActionsView.Action("Read") {}]
            row.trailingActions = ["Flag", "Delete"].map { FluidSwipeActionsView.Action($0) {} }
        }
        configure()
        row.frame = list.bounds
        list.addSubview(row)
        return configure
    },
    Screen(name: "sheet", sizes: viewCounts, start: Vector2(x: 195, y: 600), way: down) { root, size in
        let content = UIViewController()
        content.fill(with: tree(of: size))
        content.fill(with: longList()).autoresizingMask = [.flexibleWidth, .flexibleHeight]
        root.present(FluidSheetController(content, detents: [.medium, .large]), animated: true)
        return nil
    },
    Screen(name: "zoom", sizes: viewCounts, way: down) { root, size in
        let card = root.fill(with: tree(of: size))
        card.frame = CGRect(x: 20, y: 200, width: 350, height: 300)
        root.present(UIViewController(), zoomingFrom: { card })
        return nil
    },
]

@MainActor private func plain(
    _ name: String, from start: Vector2 = Vector2(x: 195, y: 500), way: Vector2,
    show: @escaping @MainActor (UIViewController) -> Void
) -> Screen {
    Screen(name: name, start: start, way: way) { root, _ in
        show(root)
        return nil
    }
}

@MainActor private func view(height: CGFloat) -> UIView {
    let view = UIView()
    view.heightAnchor.constraint(equalToConstant: height).isActive = true
    return view
}

@MainActor private func tree(of count: Int) -> UIView {
    let root = UIView()
    for index in 1..<count { (index < 10 ? root : root.subviews[index % 9]).addSubview(UIView()) }
    return root
}

@MainActor private func longList() -> UIScrollView {
    let list = UIScrollView(frame: .zero)
    list.contentSize = CGSize(width: 0, height: 4000)
    return list
}

extension UIViewController {
    @discardableResult func fill<View: UIView>(with content: View) -> View {
        content.frame = view.bounds
        view.addSubview(content)
        return content
    }
}
