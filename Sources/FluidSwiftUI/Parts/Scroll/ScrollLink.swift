import Observation

/// Joins a scrolling view to the views in its content, which report where they lie.
@available(iOS 18.0, *)
@MainActor @Observable
final class ScrollLink {
    nonisolated static let contentSpace = "FluidScroll"
    /// How long after a change of items their new frames may take to arrive, in seconds.
    private static let layoutDelay: Seconds = 0.1

    /// Keeps the item at the start of a view that doesn't snap in step with the app's selection.
    @ObservationIgnored private(set) lazy var selection = PlaceBinding<Int>(
        .init(
            place: { [weak self] in self?.selected },
            isHeld: { [weak self] in self?.part?.driver.hasFingers == true },
            move: { [weak self] in self?.go(to: $0, animation: $1) }), at: nil, scheduler: refreshEnd.scheduler)

    /// Counts the reports, so that the scrolling view's body is evaluated after them.
    private var revision = 0
    private let refreshEnd: FrameRequest
    @ObservationIgnored private weak var part: LivePart<ScrollConfiguration>?
    @ObservationIgnored private var frames: [Int: Rect2] = [:]
    @ObservationIgnored private var spans = ItemSpans()
    @ObservationIgnored private var hasStarted = false
    /// The item that it rests at, or is being sent to.
    @ObservationIgnored private var selected: Int?
    /// How it is being sent there, and until when new measurements may correct the way.
    @ObservationIgnored private var request: (key: Int, animation: PartAnimation, deadline: Seconds?)?

    init(scheduler: FrameScheduler) { refreshEnd = FrameRequest(scheduler: scheduler) }

    /// The size of the view along its axis, in points.
    private(set) var viewLength = 0.0

    /// Takes an item's frame in the content.
    func set(_ frame: Rect2, of key: Int) {
        frames[key] = frame
        revision += 1
        // The first item that is asked for is there in the first frame.
        if request?.key == key, spans.key(at: -.infinity) == nil { part?.configure() }
    }

    /// Puts the items into a configuration: their keys if it snaps, and otherwise how far they have been moved.
    func fill(_ scroller: inout ScrollConfiguration, keys: ItemKeys?, part: LivePart<ScrollConfiguration>?) {
        self.part = part
        part?.didConfigure = { [weak self] in self?.didConfigure() }
        guard let keys else { return }
        guard scroller.snapLength == nil else {
            scroller.items = keys
            return
        }
        _ = revision
        frames = frames.filter { keys.index(ofKey: $0.key) != nil }
        if let driver = part?.driver {
            spans.update(frames.mapValues { scroller.span(of: $0) }, scroller: driver.interaction, at: driver.time)
        }
        scroller.prependedLength = spans.prependedLength
    }

    /// Changes whenever a request to go to an item may have to be followed afresh.
    var layoutCount: Int { revision }

    func reveal(_ frame: Rect2) {
        guard let driver = part?.driver else { return }
        driver.perform(driver.applied.command(revealing: driver.applied.span(of: frame), in: driver.interaction))
    }

    /// Call this after each measurement. Items that changed together with the binding are measured only after it.
    func followRequest() {
        guard let part, part.driver.isMeasured, let (key, animation, deadline) = request,
            let span = spans[key]
        else { return }
        let (now, scroller) = (part.driver.now, part.driver.interaction)
        guard now <= deadline ?? now else { return dropRequest() }
        request?.deadline = deadline ?? now + Self.layoutDelay
        if scroller.target != span.lowerBound {
            part.driver.perform(spans.command(scrollingTo: key, animation: animation))
        }
    }

    /// Takes the selection as a body has read it. The first is where the view starts.
    func follow(_ key: Int?) {
        if !hasStarted { selection.expect(BindingAnimation(animation: .immediate), for: key) }
        hasStarted = true
        selection.follow(key)
    }

    /// Waits for the new items to be measured, so that those which arrive above fill the gap and nothing on show moves.
    func endRefreshing() {
        refreshEnd.onFrame = { [weak self] _ in
            self?.refreshEnd.schedule = .idle
            self?.part?.send(.endRefreshing)
        }
        refreshEnd.schedule = .wake(at: refreshEnd.scheduler.device.now + Self.layoutDelay)
    }

    func dropRequest() { request = nil }

    /// Gives the selection the item at the start of the view.
    func didSettle() {
        selected = part.flatMap { spans.key(at: $0.driver.interaction.target) } ?? selected
        selection.write()
    }

    private func didConfigure() {
        let length = part?.driver.interaction.viewLength ?? 0
        if length != viewLength { viewLength = length }
        followRequest()
    }

    /// A request for an item that is still to be measured jumps.
    private func go(to key: Int, animation: PartAnimation) {
        selected = key
        request = (key, part?.driver.isMeasured == true && spans[key] != nil ? animation : .immediate, nil)
        if spans[key] == nil, frames[key] != nil { part?.configure() }
        followRequest()
    }
}
