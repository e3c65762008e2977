import Fluid
import FluidApple

/// A scroller, whose place is the index of the item that it has snapped to.
struct ScrollPart: Part {
    let contentLength: Double
    let viewLength: Double
    let snapLength: Double?
    let direction: DragDirection
    let refreshes: Bool
    let feel: DragFeel?

    var isMeasured: Bool { viewLength > 0 && contentLength > 0 }

    func subject(at index: Int) -> Scroller {
        var scroller = Scroller(contentLength: contentLength, viewLength: viewLength)
        update(&scroller, at: .longAgo)
        scroller.jump(to: offset(of: index), at: .longAgo)
        return scroller.settled()
    }

    func update(_ scroller: inout Scroller, at time: Seconds) {
        scroller.direction = direction
        scroller.feel = feel ?? Scroller(contentLength: 0, viewLength: 0).feel
        scroller.pullToRefresh = refreshes ? Scroller.PullToRefresh() : nil
        scroller.setLayout(contentLength: contentLength, viewLength: viewLength, snapOffsets: snapOffsets, at: time)
    }

    func place(of scroller: Scroller) -> Int? { scroller.snapIndex }

    func move(_ scroller: inout Scroller, to index: Int, at time: Seconds) {
        if !snapOffsets.isEmpty { scroller.move(to: offset(of: index), at: time) }
    }

    func commands(moving scroller: Scroller, to index: Int, at time: Seconds) -> [TraceEvent] {
        snapOffsets.isEmpty ? [] : [.command("offset", value: offset(of: index), at: time)]
    }

    private func offset(of index: Int) -> Double { Double(index) * (snapLength ?? 0) }

    private var snapOffsets: [Double] {
        Scroller.snapOffsets(itemLength: snapLength, contentLength: contentLength, viewLength: viewLength)
    }
}
