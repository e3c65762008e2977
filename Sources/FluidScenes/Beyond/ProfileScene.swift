import Fluid

/// A header that collapses and stretches, over a strip of tabs and a pager of three lists.
///
/// One scroller moves whichever list was used last. The others lie where the header's state keeps them.
struct ProfileScene: DemoScene, InteractionWrapper {
    private static let tabCount = 3
    /// The header's height while it is whole and once it has collapsed, and the strip's, in points.
    private static let headerHeight = 250.0, barHeight = 100.0, stripHeight = 44.0
    /// How far a list scrolls, in points. It is the same on any stage, so that no resize takes a kept place away.
    private static let largestOffset = 2000.0

    var stage: Stage
    var wrapped: NestedInteractions<Part<ScrollConfiguration>, Part<PagerConfiguration>>
    /// As of the latest input, when the scroller was at `notedOffset`. Frames don't change it, so their rate can't matter.
    private var header = HeaderState()
    private var notedOffset = 0.0
    /// The list that the scroller moves.
    private var current = 0

    init(_ stage: Stage) {
        self.stage = stage
        wrapped = NestedInteractions(
            inner: Part(Self.list(on: stage)), outer: Part(PagerConfiguration(count: Self.tabCount, space: stage.space))
        )
        header.setRange(Self.headerHeight - Self.barHeight)
    }

    private static func list(on stage: Stage) -> ScrollConfiguration {
        ScrollConfiguration(contentLength: stage.height + largestOffset, space: stage.space)
    }

    private var list: Scroller { wrapped.inner.wrapped }
    private var pager: Part<PagerConfiguration> { wrapped.outer }
    private var isHeld: Bool { pager.wrapped.isHeld || list.isHeld }
    private var indicator: PageIndicator {
        PageIndicator(pages: Self.tabCount, showsDots: false, width: stage.width, reading: stage.reading)
    }

    var restName: String? { schedule == .idle && !isHeld ? pager.restName : nil }
    /// The tabs, under the whole header.
    var landmarks: [Landmark] {
        (0..<Self.tabCount).map { index in
            let center = Vector2(x: indicator.center(of: Double(index)), y: Self.headerHeight + Self.stripHeight / 2)
            let size = Size2(width: indicator.pitch, height: Self.stripHeight)
            return Landmark(name: "tab\(index)", frame: Rect2(center: center, size: size))
        }
    }

    mutating func handle(_ touch: Touch) {
        noteScroll(at: touch.catchTime)
        if touch.phase == .down, !isHeld {
            // The finger is on the page that is under it, which need not be the one that the pager is heading for.
            let beside = (touch.position.x - stage.center.x) * stage.trailingSign / stage.width
            let page = (pager.progress(at: touch.catchTime) + beside).rounded().clamped(0, Double(Self.tabCount - 1))
            wrapped.innerArea = turnScroller(to: Int(page), at: touch.time) ? nil : .nowhere
        }
        let point = touch.position + Vector2(x: 0, y: header.collapse)
        let tab = pager.wrapped.isTap(touch) ? landmarks.firstIndex { $0.frame.contains(point) } : nil
        wrapped.handle(touch)
        if let tab { wrapped.outer.move(to: tab, at: touch.time) }
    }

    mutating func layOut(at time: Seconds) {
        wrapped.outer.apply(.resize(to: stage.size, at: time))
        wrapped.inner.configure(Self.list(on: stage), at: time)
    }

    mutating func perform(_ command: PartCommand, at time: Seconds) -> Bool {
        if wrapped.outer.perform(command, at: time) { return true }
        noteScroll(at: time)
        return !turnScroller(to: pager.place ?? 0, at: time) || wrapped.inner.perform(command, at: time)
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        var scene = self
        scene.noteScroll(at: time)
        let (header, page) = (scene.header, pager.progress(at: time))
        let pose = HeaderState.pose(ofHeader: Self.headerHeight, collapse: header.collapse)
        frame.add("page", page)
        frame.add("collapse", header.collapse)
        frame.add("progress", header.collapse.fraction(from: 0, to: header.range))
        frame.add("headerOffset", pose.offset.y)
        frame.add("headerScale", pose.scale)
        frame.add("markerX", indicator.center(of: 0) + indicator.markerOffset(atProgress: page))
        for index in 0..<Self.tabCount {
            frame.add("scroll\(index)", index == current ? scene.notedOffset : header.offset(of: index))
        }
    }

    func xRay(at time: Seconds) -> SceneXRay { pager.xRay(on: stage, at: time) }

    private mutating func noteScroll(at time: Seconds) {
        let offset = list.offset(at: time)
        header.scroll(current, from: notedOffset, to: offset)
        notedOffset = offset
    }

    /// Gives the scroller to a list, and returns whether that has it. A list keeps it while it is held or bounces.
    private mutating func turnScroller(to page: Int, at time: Seconds) -> Bool {
        guard page != current else { return true }
        let inBounds = notedOffset.clamped(0, Self.largestOffset)
        // A tenth of a point of a bounce can't be seen.
        guard !list.isHeld, abs(notedOffset - inBounds) < 0.1 else { return false }
        header.scroll(current, from: notedOffset, to: inBounds)
        (current, notedOffset) = (page, header.offset(of: page))
        wrapped.inner.wrapped.jump(to: notedOffset, at: time)
        return true
    }
}
