import Fluid

struct Carousel {
    var row: Scroller

    init(count: Int, pitch: Double, width: Double) {
        let stops = (0..<count).map { Double($0) * pitch }
        row = Scroller(
            contentLength: (stops.last ?? 0) + width, viewLength: width,
            snapOffsets: stops, direction: .left)
    }

    mutating func touched(_ touch: Touch) { row.handle(touch) }

    var middleCard: Int? { row.snapIndex }
}
