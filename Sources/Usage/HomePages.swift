import Fluid

struct HomePages {
    var pager: Draggable<Int, Double>

    init(width: Double, reading: ReadingDirection) {
        pager = .pager(pageCount: 5, pageWidth: width, reading: reading)
    }

    mutating func touched(_ touch: Touch) { pager.handle(touch) }

    func offset(at time: Seconds) -> Double { pager.position(at: time) }

    var litDot: Int? { pager.anchor }
}
