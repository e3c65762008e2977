// How code changes the items, their order and the offset, at rest and under a finger.
extension ReorderEngine {
    /// Takes new items and a new grid. What is on show stays in place, and a carried item stays under the finger.
    mutating func setItems(
        _ newKeys: ItemKeys, in newGrid: ReorderGrid, isImmediate: Bool, extent: (Int) -> ReorderGrid.Extent
    ) {
        if carry != nil, newGrid.area.size.width != grid.area.size.width {
            // After a turn of the phone the finger lies over a slot that it has not chosen.
            drop(velocity: .zero, commits: false)
            hold.giveUp()
        }
        stopEdgeScroll()
        let isOnlyReordered =
            newKeys != keys && newKeys.count == keys.count && newKeys.allSatisfy { keys.index(ofKey: $0) != nil }
        let landmark = isImmediate || isOnlyReordered ? nil : firstOnShow(among: newKeys)
        let oldDepth = landmark.map { depth(of: $0) }
        if newKeys.isEmpty, let first = firstOnShow(among: keys) {
            landmarkBeforeReload = Landmark(key: first, gap: depth(of: first) - scroller.offset(at: now))
        }
        let old = self
        if newKeys != keys { (keys, order) = (newKeys, Array(newKeys)) }
        grid = newGrid
        cells = keys.map { key in
            let extent = extent(key)
            var cell = old.cell(key) ?? Cell(extent: extent, top: MovingValue(.zero))
            (cell.extent, cell.top.reducesMotion, cell.lift.reducesMotion) = (extent, reducesMotion, reducesMotion)
            return cell
        }
        if let frontKey, cell(frontKey) == nil { self.frontKey = nil }
        if let landmark, let oldDepth, abs(depth(of: landmark) - oldDepth) > 1e-6 {
            let arrived = depth(of: landmark) - oldDepth
            prepended += arrived
            scroller.prepend(arrived, at: now)
        }
        var cursor = ReorderGrid.Cursor()
        let contentGrid = contentGrid
        for key in order {
            guard let index = keys.index(ofKey: key) else { continue }
            let top = contentGrid.place(cells[index].extent, at: &cursor)
            guard !isOnlyReordered, !old.keys.has(key) else { continue }
            cells[index].top.jump(to: top)
            guard !isImmediate else { continue }
            // A new item fades in while its neighbours make room.
            cells[index].opacity.jump(to: 0)
            cells[index].opacity.move(to: 1, at: now, over: 0.25, curve: .easeIn)
        }
        setContentHeight(cursor.height)
        followOrder(animation: isImmediate ? .immediate : .standard)
        guard !keys.isEmpty, let lost = landmarkBeforeReload else { return }
        landmarkBeforeReload = nil
        if keys.index(ofKey: lost.key) != nil, scroller.isResting {
            scroller.jump(to: depth(of: lost.key) - lost.gap, at: now)
        }
    }

    /// Takes the same items in another order. Any other list changes nothing.
    mutating func setOrder(_ newOrder: [Int], animation: PartAnimation) {
        guard newOrder.count == order.count, ItemKeys(newOrder).count == order.count,
            newOrder.allSatisfy({ keys.index(ofKey: $0) != nil })
        else { return }
        stopEdgeScroll()
        order = newOrder
        followOrder(animation: animation)
    }

    /// Moves an item as a drop would, and scrolls to it.
    mutating func move(_ key: Int, by count: Int) {
        guard carry == nil, let home = order.firstIndex(of: key) else { return }
        let slot = home + min(order.count - 1 - home, max(-home, count))
        guard slot != home else { return }
        order.insert(order.remove(at: home), at: slot)
        frontKey = key
        report(.committed, about: key)
        arrange(about: key)
        reveal(key)
    }

    /// Scrolls as little as it takes to bring an item into view.
    mutating func reveal(_ key: Int) {
        guard let height = extent(of: key)?.height, !scroller.isHeld else { return }
        let offset = min(max(scroller.target, depth(of: key) + height - grid.area.size.height), depth(of: key))
        if offset != scroller.target { scroll { $0.move(to: offset, at: $1) } }
    }

    /// Changes its own scroller, unless an item is being carried.
    mutating func scroll(_ change: (inout Scroller, Seconds) -> Void) {
        guard scrollsItself, carry == nil else { return }
        hold.giveUp()
        change(&scroller, now)
        log.collect(from: &scroller)
    }

    /// Finds a carried item in a new order. One that has gone is dropped with no decision.
    private mutating func followOrder(animation: PartAnimation) {
        if var held = carry, let home = order.firstIndex(of: held.key) {
            (held.home, held.slot) = (home, held.hasMoved ? min(held.slot, order.count - 1) : home)
            carry = held
        } else if carry != nil {
            carry = nil
            hold.giveUp()
        }
        chooseSlot()
        arrange(about: nil, animation: animation)
        restartEdgeScroll()
    }

    /// The first item on show that stays, if the part scrolls itself.
    private func firstOnShow(among kept: ItemKeys) -> Int? {
        guard scrollsItself else { return nil }
        var cursor = ReorderGrid.Cursor()
        let edge = grid.area.minY + scroller.offset(at: now)
        return order.first { key in
            guard let extent = self.extent(of: key) else { return false }
            let bottom = grid.place(extent, at: &cursor).y + extent.height
            return bottom > edge && key != carry?.key && kept.index(ofKey: key) != nil
        }
    }

    /// From the top of the content to an item's slot, in points.
    private func depth(of key: Int) -> Double {
        var cursor = ReorderGrid.Cursor()
        for other in order {
            guard let extent = self.extent(of: other) else { continue }
            let top = grid.place(extent, at: &cursor).y
            if other == key { return top - grid.area.minY }
        }
        return 0
    }
}
