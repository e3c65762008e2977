#if FLUID_UIKIT
    import UIKit

    /// Joins a sheet to a scroll view that is the app's. The list's own pan scrolls it, and this pins it while the sheet moves.
    ///
    /// It sets the offset only for a fling that carries from the sheet into the list, and for a scroll by command.
    @MainActor package final class ListFollower<Name: Hashable & Sendable> {
        /// Called when the list's content changes size, perhaps from inside the list's own layout.
        package var onChange: @MainActor () -> Void = {}
        package weak var list: UIScrollView? { didSet { if list !== oldValue { adoptList() } } }

        private unowned let sheet: Driver<SheetConfiguration<Name>>
        private var pin: ListPin?
        private var observation: NSKeyValueObservation?
        /// As of the last drawing.
        private var drawn = ListShare.none
        /// The list as it was last left here.
        private var seen = (offset: 0.0, length: 0.0)
        private var reportedHeight: CGFloat = 0
        private var wasDragging = false
        /// Where the list's pan has last left it, while the sheet has yet to take the drag.
        private var beforeDrag: Double?

        package init(_ sheet: Driver<SheetConfiguration<Name>>) { self.sheet = sheet }

        /// The length of the list's content with its insets, in points.
        package var contentLength: Double {
            guard let list else { return 0 }
            let insets = list.adjustedContentInset
            return Double(insets.top + list.contentSize.height + insets.bottom)
        }

        /// Call it for each drawing.
        package func draw() {
            guard let list, let pin else { return }
            let (before, sheet) = (drawn, sheet)
            drawn = sheet.read { [time = sheet.time] in $0.wrapped.listShare(at: time) }
            let (isDragging, leads) = (drawn.isDragging && drawn.isHeld, drawn.leads)
            defer { wasDragging = isDragging }
            if isDragging {
                guard pin.offset != nil || !wasDragging || !leads || drawn.top != before.top else {
                    return
                }
                guard pin.offset == nil || !followsOthers() else { return }
                let range = list.restingOffsets
                let held = min(range.lowerBound + CGFloat(max(drawn.offset, 0)), range.upperBound)
                guard held != pin.offset else { return }
                pin.offset = held
                return noteList()
            }
            if wasDragging { if leads { pin.offset = nil } else { pin.cancelPan() } }
            guard drawn.drivesList, drawn.offset != before.offset else { return }
            // Rows that take their real heights move the offset too, and must not stop a fling. A scroll by the app does.
            if abs(listOffset - seen.offset) > 1, contentLength == seen.length { return adoptOffset() }
            guard !followsOthers() else { return }
            list.setContentOffset(
                CGPoint(x: list.contentOffset.x, y: list.restingOffsets.lowerBound + CGFloat(drawn.offset)),
                animated: false)
            noteList()
        }

        /// Tells the sheet where the list has scrolled to by itself. Call it before a finger lands, and before a command.
        package func adoptOffsetIfIdle() {
            let subject = sheet.interaction
            if !subject.isHeld { beforeDrag = nil }
            guard list != nil, !subject.isHeld, !subject.listShare(at: sheet.time).drivesList || subject.isResting
            else { return }
            if abs(listOffset - drawn.offset) > 0.01 { adoptOffset() } else { noteList() }
        }

        private var listOffset: Double {
            guard let list else { return 0 }
            return Double(list.contentOffset.y + list.adjustedContentInset.top)
        }

        private func noteList() { seen = (listOffset, contentLength) }

        /// Moves the sheet's idea of the offset by as much as someone else has moved the list. Returns whether it has.
        private func followsOthers() -> Bool {
            let gap = listOffset - seen.offset
            guard abs(gap) > 1 else { return false }
            noteList()
            sheet.change { $0.wrapped.shiftList(by: gap, at: $1) }
            return true
        }

        private func listDidPan() {
            guard let list, let pin, drawn.isHeld else { return }
            let isDragging = drawn.isDragging
            if drawn.leads { pin.offset = nil }
            // While it is pinned, its pan has moved nothing.
            guard pin.offset == nil || !isDragging else {
                beforeDrag = nil
                return
            }
            // The list's pan may be heard just before the sheet's drag begins. That step is the sheet's to give or to take.
            let offset = isDragging ? listOffset : beforeDrag ?? drawn.offset
            beforeDrag = isDragging ? nil : listOffset
            // Past an end the two stretch by different rules.
            guard pin.offset == nil, list.restingOffsets.contains(list.contentOffset.y),
                abs(offset - drawn.offset) > (beforeDrag == nil ? 1 : 2 * FingerSession.standardSlop)
            else { return }
            let gap = offset - drawn.offset
            sheet.change { $0.wrapped.shiftList(by: gap, at: $1) }
        }

        private func adoptOffset() {
            noteList()
            sheet.drawOnce {
                sheet.perform(.scroll(to: listOffset, animation: .immediate))
                drawn.offset = sheet.interaction.scrollOffset(at: sheet.now)
            }
        }

        private func adoptList() {
            pin?.offset = nil
            pin?.onPan = {}
            (pin, wasDragging) = (list.map { ListPin.of($0) }, false)
            pin?.onPan = { [weak self] in self?.listDidPan() }
            observation = list?.onChange(of: \.contentSize) { [weak self] in self?.reportChange() }
            // A fling that was meant for the last list must not go on in this one.
            if drawn.offset != 0 { adoptOffset() } else { noteList() }
        }

        /// UIKit also sets the size to what it was.
        private func reportChange() {
            guard let height = list?.contentSize.height, height != reportedHeight else { return }
            reportedHeight = height
            onChange()
        }
    }

    extension UIView {
        /// The vertical scroll view that covers most of this view, at any depth.
        func mainList() -> UIScrollView? {
            func area(_ view: UIView) -> CGFloat {
                let shown = view.convert(view.bounds, to: self).intersection(bounds)
                return shown.isEmpty ? 0 : shown.width * shown.height
            }
            return verticalLists().reversed().max { area($0) < area($1) }
        }

        /// The outermost ones that can be seen, from back to front. Those around `inner` are passed over.
        package func verticalLists(besides inner: UIView? = nil) -> [UIScrollView] {
            guard !isHidden, alpha > 0 else { return [] }
            if let list = self as? UIScrollView, list.isScrollEnabled, !list.scrollsAcross, !list.belongsToControl,
                inner?.isDescendant(of: list) != true
            {
                return [list]
            }
            return subviews.flatMap { $0.verticalLists(besides: inner) }
        }
    }
#endif
