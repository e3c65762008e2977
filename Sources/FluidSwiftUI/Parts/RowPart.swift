import Fluid

/// A row with swipe actions, whose place is the side that is open, if any.
struct RowPart: Part {
    struct Outline: Equatable {
        /// The side at which there is a gap.
        let side: SwipeSide?
        let isArmed: Bool
    }

    let layout: SwipeRow.Layout
    let feel: DragFeel?

    var isMeasured: Bool { layout.width > 0 }

    func subject(at side: SwipeSide?) -> SwipeRow {
        var row = SwipeRow(layout)
        move(&row, to: side, at: .longAgo)
        row = row.settled()
        row.feel = feel ?? row.feel
        return row
    }

    func update(_ row: inout SwipeRow, at time: Seconds) {
        row.feel = subject(at: nil).feel
        row.setLayout(layout, at: time)
    }

    func place(of row: SwipeRow) -> SwipeSide?? { .some(row.openSide) }

    func move(_ row: inout SwipeRow, to side: SwipeSide?, at time: Seconds) {
        if let side { row.reveal(side, at: time) } else { row.close(at: time) }
    }

    func commands(moving row: SwipeRow, to side: SwipeSide?, at time: Seconds) -> [TraceEvent] {
        [.command(side?.rawValue ?? "closed", at: time)]
    }

    func outline(of row: SwipeRow, at time: Seconds) -> Outline {
        let side: SwipeSide = row.revealedWidth(of: .leading, at: time) > 0 ? .leading : .trailing
        return Outline(side: row.revealedWidth(of: side, at: time) > 0 ? side : nil, isArmed: row.isArmed)
    }
}

/// Keeps one row open at a time. Rows of a lazy stack come and go, so they can't be told about each other.
@MainActor
final class OpenRow {
    static let shared = OpenRow()

    private weak var row: LiveInteraction<SwipeRow>?

    /// Closes the row that was open before this one, unless a full swipe is taking it away.
    func become(_ opened: LiveInteraction<SwipeRow>) {
        if let row, row !== opened, !row.interaction.isArmed { row.perform("closed") { $0.close(at: $1) } }
        row = opened
    }
}

extension SwipeRow {
    /// The offset to the right of an action that is as wide as the row, in points. Index 0 is the outermost.
    ///
    /// The actions share the gap equally, until the outermost has `spread` (0 to 1) over all of it.
    func offset(ofAction index: Int, among count: Int, at side: SwipeSide, spread: Double, time: Seconds) -> Double {
        let share = (Double(index + 1) / Double(count)).mixed(with: 1, by: index == 0 ? spread : 0)
        let outward: DragDirection = side == .leading ? .leading(layout.reading) : .trailing(layout.reading)
        return outward.offset(by: layout.width - share * revealedWidth(of: side, at: time)).x
    }
}
