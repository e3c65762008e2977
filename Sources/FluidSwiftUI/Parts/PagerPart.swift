import Fluid

/// A pager that knows which pages are worth building.
struct PagerPart: Part {
    private let pages: DragPart<Int, Double>
    private let count: Int
    private let width: Double

    init(count: Int, width: Double, reading: ReadingDirection, feel: DragFeel?) {
        pages = .pager(count: count, width: width, reading: reading, feel: feel)
        self.count = count
        self.width = width
    }

    var isMeasured: Bool { pages.isMeasured }

    func subject(at page: Int) -> Draggable<Int, Double> { pages.subject(at: existing(page)) }
    func update(_ pager: inout Draggable<Int, Double>, at time: Seconds) { pages.update(&pager, at: time) }
    func place(of pager: Draggable<Int, Double>) -> Int? { pager.anchor }

    func move(_ pager: inout Draggable<Int, Double>, to page: Int, at time: Seconds) {
        pager.move(to: existing(page), at: time)
    }

    /// The page that covers most of the view, and one either side.
    func outline(of pager: Draggable<Int, Double>, at time: Seconds) -> Range<Int> {
        guard isMeasured else { return 0..<0 }
        let nearest = Int((pager.position(at: time) / width).rounded().clamped(0, 1e9))
        return (nearest - 1..<nearest + 2).clamped(to: 0..<count)
    }

    private func existing(_ page: Int) -> Int { max(min(page, max(count, 1) - 1), 0) }
}
