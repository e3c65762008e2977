import Fluid

/// The space of something that rises from the bottom of the screen, in points.
struct PanelArea: Equatable {
    /// From the top of the safe area to the very bottom.
    let size: Size2
    /// The part of that which the home indicator or a bar covers.
    let bottomInset: Double
    let keyboardHeight: Double

    var height: Double { size.height }

    /// The top edge of a panel of which a height shows above the inset, held within the safe area.
    func top(showing shown: Double) -> Double {
        let floor = max(height - bottomInset, 0)
        return floor - shown.clamped(0, floor)
    }
}
