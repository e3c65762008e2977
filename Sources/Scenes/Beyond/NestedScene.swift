import Fluid

/// A button in a pager in a sheet. All three see a touch, and the one that it was meant for gets it.
///
/// The pager is the first 260 points of the list. The button covers the page that is showing, less a margin of 20.
struct NestedScene: DemoScene {
    private static let pageCount = 4
    private static let pagerHeight = 260.0

    var stage: Stage
    private var sheet: Sheet<String>
    private var pager: Draggable<Int, Double>
    private var button: Pressable

    init(_ stage: Stage) {
        self.stage = stage
        sheet = Sheet(
            ["peek": .height(160), "half": .fraction(0.5), "full": .full], at: "half",
            layout: SheetLayout(containerHeight: stage.height, contentHeight: 1600))
        pager = .pager(pageCount: Self.pageCount, pageWidth: stage.width, reading: stage.reading)
        button = Pressable(area: stage.area, style: .card)
    }

    var restName: String? { sheet.isResting && pager.isResting ? sheet.detent : nil }
    var schedule: Schedule { sheet.schedule.merged(with: pager.schedule).merged(with: button.schedule) }
    var reducesMotion: Bool {
        get { sheet.reducesMotion }
        set { (sheet.reducesMotion, pager.reducesMotion, button.reducesMotion) = (newValue, newValue, newValue) }
    }

    func claim(on touch: Touch) -> Claim {
        guard touch.phase != .down else { return sheet.claim(on: touch) }
        return max(sheet.claim(on: touch), pager.claim(on: touch), button.claim(on: touch))
    }

    mutating func handle(_ touch: Touch) {
        let area = pagerArea(at: touch.catchTime)
        if touch.phase == .down, button.recognizer.finger == nil {
            button.recognizer.area = Rect2(
                center: area.center, size: Size2(width: area.size.width - 40, height: area.size.height))
        }
        var arbiter = Arbiter(touch)
        arbiter.hear(button, in: area)
        arbiter.hear(pager, in: area)
        arbiter.hear(sheet)
        arbiter.deliver(to: &button, in: area)
        arbiter.deliver(to: &pager, in: area)
        arbiter.deliver(to: &sheet)
    }

    mutating func advance(to time: Seconds) {
        button.advance(to: time)
        pager.advance(to: time)
        sheet.advance(to: time)
    }

    mutating func nextEvent() -> InteractionEvent? { button.nextEvent() ?? pager.nextEvent() ?? sheet.nextEvent() }

    mutating func layOut(at time: Seconds) {
        sheet.setLayout(SheetLayout(containerHeight: stage.height, contentHeight: sheet.layout.contentHeight), at: time)
        pager.setLayout(
            anchors: .pages(count: Self.pageCount, length: stage.width),
            bounds: .outermostAnchors(viewLength: stage.width), at: time)
    }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        if let step = stage.trailingStep(for: command) { return pager.step(by: step, at: time) }
        if command == "activate" { button.activate(at: time) } else { sheet.perform(command, at: time) }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        sheet.report(at: time, to: &frame)
        frame.add("offset", pager.position(at: time))
        frame.add("highlight", button.highlight(at: time))
        frame.add("scale", button.scale(at: time))
    }

    func xRay(at time: Seconds) -> SceneXRay { sheet.xRay(on: stage) }

    /// The part of the pager that the header doesn't cover.
    private func pagerArea(at time: Seconds) -> Rect2 {
        let (listTop, scrolled) = (sheet.top(at: time) + sheet.layout.headerHeight, sheet.scrollOffset(at: time))
        return Rect2(
            x: 0, y: listTop + max(-scrolled, 0), width: stage.width, height: Self.pagerHeight - max(scrolled, 0))
    }
}
