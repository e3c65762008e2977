import Fluid

struct ElasticWidget {
    var widget: Draggable<RestingPlace, Double>

    // Or `band: .power()`, which has no limit.
    init(screenHeight: Double) {
        widget = .rubberBand(viewLength: screenHeight, band: .standard)
    }

    mutating func touched(_ touch: Touch) { widget.handle(touch) }

    func offset(at time: Seconds) -> Double { widget.position(at: time) }
}
