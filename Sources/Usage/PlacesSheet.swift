import Fluid

struct PlacesSheet {
    var sheet = Sheet(
        ["peek": .height(100), "half": .fraction(0.5), "full": .full],
        at: "half",
        layout: SheetLayout(containerHeight: 844, contentHeight: 4000))

    // One drag, and one fling, shared between the sheet and its list.
    mutating func touched(_ touch: Touch) { sheet.handle(touch) }

    func look(at time: Seconds) -> (top: Double, scroll: Double) {
        (sheet.top(at: time), sheet.scrollOffset(at: time))
    }
}
