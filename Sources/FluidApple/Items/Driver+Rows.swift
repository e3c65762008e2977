/// The row that was opened last. Rows of a list come and go, so they can't be told about each other.
@MainActor package private(set) weak var openRow: Driver<SwipeRowConfiguration>?
/// The pager around the row that was touched last.
@MainActor private weak var pagerOfRows: (any AnyDriver)?

extension Driver<SwipeRowConfiguration> {
    /// Keeps one row open at a time, in the whole app, and a double tap to one action. Call it with each of the row's events.
    package func mindOtherRows(after event: InteractionEvent) {
        // The action may put another row under the finger.
        if event.kind == .activated { tapWitness?.denySecondTap() }
        if event.kind == .dragged || (event.kind == .started && interaction.openSide != nil) { closeOtherRows() }
    }

    /// Makes this the row that is open.
    package func closeOtherRows() {
        if openRow !== self { openRow?.close(afterScrolling: .infinity) }
        openRow = self
    }

    /// Closes the row if its list has scrolled far enough since it opened, in points.
    package func close(afterScrolling distance: Double) {
        if Configuration.closes(interaction, afterScrolling: distance) { move(to: nil) }
    }
}

extension AnyDriver {
    /// Tells a row whether a sideways drag on it could turn a page. Call it before a finger lands or a scroll begins.
    package func noteSurroundings(
        _ outer: @autoclosure () -> [(any AnyDriver)?], isInSystemPager: @autoclosure () -> Bool = false
    ) {
        guard let row = self as? Driver<SwipeRowConfiguration> else { return }
        pagerOfRows = outer().first { ($0 as? Driver<PagerConfiguration>)?.applied.isHorizontal == true } ?? nil
        let isInPager = pagerOfRows != nil || isInSystemPager()
        if isInPager != row.interaction.liesInPager {
            row.perform(SwipeRowConfiguration.command(liesInPager: isInPager))
        }
    }

    /// What lies behind a backdrop was in sight, so a second tap there is meant, but not for the action of a row left open.
    package func noteTapOnBackdrop() {
        tapWitness = nil
        openRow?.close(afterScrolling: .infinity)
    }

    /// Call it when a part has a new place. A row must not be left open on a page that has been turned.
    func closeRowOnPage() { if pagerOfRows === self { openRow?.close(afterScrolling: .infinity) } }
}
