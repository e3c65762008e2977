#if FLUID_UIKIT
    import UIKit

    /// While a row is open or held, takes every tap elsewhere in its list, and only closes the row.
    @MainActor package struct RowShield {
        /// The list owns it.
        private weak var taps: TapWatcher?

        /// `view` has the row's frame.
        package init(over list: UIView, around view: UIView, of row: Driver<SwipeRowConfiguration>) {
            let taps = TapWatcher(TapArea(deniesOtherTaps: true), on: list, measuredIn: view) { [weak view, weak row] in
                // A list hides a cell that it keeps for reuse.
                guard view?.ancestors.contains(where: \.isHidden) == false, let state = row?.interaction else {
                    return false
                }
                return state.isHeld || (state.openSide != nil && !state.isArmed)
            }
            taps.hole = view
            taps.onEvent = { [weak row] _ in row?.close(afterScrolling: .infinity) }
            self.taps = taps
        }

        package func remove() { taps?.detach() }
    }
#endif
