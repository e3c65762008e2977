import Fluid

struct Feed {
    var list = Scroller(contentLength: 1800, viewLength: 844)

    init() { list.pullToRefresh = Scroller.PullToRefresh() }

    mutating func touched(_ touch: Touch, refresh: () -> Void) {
        list.handle(touch)
        while let event = list.nextEvent() {
            if event.kind == .committed { refresh() }
        }
    }

    // A coast that is under way carries on into the new content.
    mutating func loaded(length: Double, at time: Seconds) {
        list.setLayout(contentLength: length, at: time)
        list.endRefreshing(at: time)
    }
}
