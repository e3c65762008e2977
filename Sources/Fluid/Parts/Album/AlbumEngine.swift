/// Zoomable photos in a pager, which open from their thumbnails and are dragged down into them again.
///
/// A zoomed photo pans to its edge and then on into the next, in the same drag. It sends `dismissed` when the photo on
/// show is back in its thumbnail, and each event has that photo's key as its `item`.
///
/// An ``AlbumConfiguration`` makes it, and reads it.
public struct AlbumEngine: Equatable, Interaction {

    /// The key of the photo on show: the one that the pager rests on or is heading for. Nil if there are none.
    package private(set) var shown: Int?

    private var parts: NestedInteractions<ZoomablePhoto, Draggable<Int, Double>>
    private var configuration: AlbumConfiguration { didSet { pages = configuration.pages } }
    private(set) var pages: PagerConfiguration
    /// When it will close, if it is open and its photos have all gone.
    private var reloadDeadline: Seconds?
    /// The photos that have been paged away from. Two pages can be in sight at once.
    private var previous, older: LeftPhoto
    /// Whether a tap has left the tools on show, and their opacity.
    private(set) var showsTools = true
    private(set) var toolsOpacity = MovingValue(1.0)
    /// A photo that the app has removed while it was on show, with the pose that it had. Its progress runs from 0 to 1.
    private(set) var removed: RemovedPhoto?
    private(set) var removal = MovingValue(1.0, precision: 0.005)
    private var isFading = false
    /// When its last flight from a thumbnail ends.
    private var openingEnd = -Seconds.infinity
    private var log = EventLog()
    /// Whether the photo or the pager has begun or broken off a motion since the album last reported its own.
    private var isMotionChanged = false

    init(_ configuration: AlbumConfiguration) {
        (self.configuration, pages) = (configuration, configuration.pages)
        let pager = configuration.pages.makeSubject()
        shown = pager.anchor
        previous = LeftPhoto(photo: configuration.makePhoto(for: nil, at: .closed))
        older = LeftPhoto(photo: configuration.makePhoto(for: nil, at: .closed))
        parts = NestedInteractions(inner: configuration.makePhoto(for: shown, at: .closed), outer: pager)
    }

    /// The photo on show.
    package var photo: ZoomablePhoto { _read { yield parts.inner } }

    /// The pager, whose anchors are named by the photos' keys.
    package var pager: Draggable<Int, Double> { _read { yield parts.outer } }

    /// Its pages, which outlast the configuration's while it waits for a reload.
    /// Whether nothing is held or in flight.
    package var isResting: Bool { photo.isResting && pager.isResting && schedule != .frames }

    /// The pose of a photo, if it is the one on show or is still zoomed as it leaves. Any other is fitted and at rest.
    func pose(ofPhoto key: Int, laidOutIn frame: Rect2, at time: Seconds) -> ViewPose? {
        if key == shown { return photo.pose(laidOutIn: frame, at: time) }
        if key == previous.key { return previous.photo.pose(laidOutIn: frame, at: time) }
        return key == older.key ? older.photo.pose(laidOutIn: frame, at: time) : nil
    }

    /// Opens a photo, or turns to it if the album is open. Nil closes the album.
    mutating func show(_ key: Int?, animation: PartAnimation, at time: Seconds) {
        guard key.map({ pager.anchors[$0] != nil }) ?? true else { return }
        advance(to: time)
        if let key, key != shown || pager.isHeld {
            // A photo that is still closing is not paged away from. The new one grows from its own thumbnail.
            if photo.state == .closed { parts.inner.move(to: .closed, animation: .immediate, at: time) }
            parts.outer.move(to: key, animation: photo.state == .closed ? .immediate : animation, at: time)
            followPager(at: time)
        }
        let opens = key != nil && photo.looksClosed(at: time)
        if opens { (showsTools, toolsOpacity) = (true, MovingValue(1.0)) }
        if key == nil { parts.outer.cancel(at: time) }
        parts.inner.move(to: key == nil ? .closed : .open, animation: animation, at: time)
        if opens { openingEnd = photo.log.motionEnd ?? time }
        collectEvents(at: time)
    }

    mutating func zoom(to zoom: Double, at time: Seconds) {
        guard shown != nil else { return }
        advance(to: time)
        parts.inner.zoom(to: zoom, at: time)
        collectEvents(at: time)
    }

    mutating func toggleTools(at time: Seconds) {
        guard configuration.hasTools, photo.state == .open else { return }
        (showsTools, isFading) = (!showsTools, true)
        toolsOpacity.move(to: showsTools ? 1 : 0, at: time, over: 0.2, curve: .easeOut)
    }

    mutating func configure(_ new: AlbumConfiguration, at time: Seconds) {
        advance(to: time)
        let waits = new.items.isEmpty && (photo.state == .open || !photo.isResting)
        reloadDeadline = waits ? reloadDeadline ?? time + Scroller.reloadGrace : nil
        if !waits { apply(new, at: time) }
    }

    private mutating func apply(_ new: AlbumConfiguration, at time: Seconds) {
        if let shown, photo.state == .open, !new.items.isEmpty, !new.items.has(shown) {
            removed = RemovedPhoto(key: shown, pose: configuration.pose(of: .picture(shown), in: self, at: time))
            removal.jump(to: 0)
            removal.move(to: 1, at: time, with: SpringCurve(response: 0.3, dampingRatio: 1))
            isFading = true
        }
        if let key = removed?.key, new.items.has(key) { (removed, removal) = (nil, MovingValue(1.0, precision: 0.005)) }
        new.pages.update(&parts.outer, from: configuration.pages, at: time)
        configuration = new
        if new.items.isEmpty { parts.inner.move(to: .closed, animation: .immediate, at: time) }
        followPager(at: time)
        new.adopt(&parts.inner)
        let wasPutAway = photo.state == .closed && photo.isResting
        parts.inner.setLayout(new.layout(for: shown), at: time)
        if wasPutAway { parts.inner.move(to: .closed, animation: .immediate, at: time) }
        previous.configure(new, at: time)
        older.configure(new, at: time)
        collectEvents(at: time)
    }

    public var reducesMotion: Bool {
        get { parts.reducesMotion }
        set { parts.reducesMotion = newValue }
    }

    public var schedule: FrameSchedule {
        isFading ? .frames : parts.schedule.merged(with: log.schedule).merged(with: .waking(at: reloadDeadline))
    }

    /// The claim of the photo or the pager, whichever has the better right. A closed album takes no touches, unless it has one photo, which a tap on its thumbnail opens.
    public func claim(on touch: Touch) -> TouchClaim {
        guard accepts(touch) else { return .ignoring }
        return isPageable(by: touch) ? parts.claim(on: touch) : photo.claim(on: touch)
    }

    public mutating func handle(_ touch: Touch) {
        let touch = touch.landing(onlyIf: accepts(touch))
        if isPageable(by: touch) { parts.handle(touch) } else { parts.inner.handle(touch) }
        let time = touch.time.isUsableTime ? touch.catchTime : max(pager.session.time, photo.drag.time)
        followPager(at: time)
        collectEvents(at: time)
    }

    /// Lets time pass, which yields one `settled` when both the photo and the pager have come to rest.
    public mutating func advance(to time: Seconds) {
        if let deadline = reloadDeadline, deadline <= time, photo.state == .open {
            // The last photo has been deleted, and shrinks away as any photo without a thumbnail does.
            reloadDeadline = nil
            show(nil, animation: .standard, at: deadline)
            reloadDeadline = photo.log.motionEnd ?? deadline
        }
        if let deadline = reloadDeadline, deadline <= time {
            var emptied = configuration
            (emptied.items, reloadDeadline) = (ItemKeys(count: 0), nil)
            advance(to: deadline)
            apply(emptied, at: deadline)
        }
        parts.advance(to: time)
        previous.advance(to: time)
        older.advance(to: time)
        collectEvents(at: time)
        log.advance(to: time)
        if isFading, !removal.isMoving(at: time) { removed = nil }
        isFading = isFading && (removed != nil || toolsOpacity.isMoving(at: time))
        if pager.isResting { (previous.key, older.key) = (nil, nil) }
    }

    public mutating func nextEvent() -> InteractionEvent? { log.next() }

    /// A second finger can't pinch a photo that the first is paging away.
    private func accepts(_ touch: Touch) -> Bool {
        guard touch.phase == .down else { return true }
        let isPaging = pager.isDragging && pager.session.finger?.id != touch.id
        return shown != nil && !isPaging && (configuration.isSingle || !photo.looksClosed(at: touch.catchTime))
    }

    /// A finger that catches a closing photo, or that makes a pinch, is the photo's alone.
    private func isPageable(by touch: Touch) -> Bool {
        touch.phase != .down
            || (!configuration.isSingle && photo.state == .open && photo.pinch.loneFinger == nil
                && !photo.pinch.isPinching)
    }

    /// Puts the photo that the pager is heading for on show, so that it can be closed or zoomed at once.
    private mutating func followPager(at time: Seconds) {
        let key = configuration.pages.place(of: pager)
        guard key != shown else { return }
        parts.inner.reportTap(at: time)
        collectEvents(at: time)
        let (state, reducesMotion) = (photo.state, photo.reducesMotion)
        parts.inner.dropFingers(at: time)
        // A closed album opens each photo from its thumbnail, whatever it was like before.
        if state == .closed { (previous.key, older.key) = (nil, nil) }
        let isReturning = key != nil && (key == previous.key || key == older.key)
        // `previous` takes the leaving photo. Make it the one that returns, or else the one that is further from being seen.
        let isOlderFurther = distance(to: older.key, at: time) > distance(to: previous.key, at: time)
        if isReturning ? key == older.key : isOlderFurther { swap(&previous, &older) }
        let isNearer = isReturning || distance(to: shown, at: time) <= distance(to: previous.key, at: time)
        let keepsLeaving = shown != nil && state == .open && isNearer && (photo.zoom(at: time) != 1 || !photo.isResting)
        if keepsLeaving || isReturning {
            swap(&parts.inner, &previous.photo)
            parts.inner.swapRecognizers(with: &previous.photo)
            previous.key = keepsLeaving ? shown : nil
            previous.dropEvents()
        }
        if !isReturning {
            parts.inner.restart(configuration.layout(for: key), at: state)
            configuration.adopt(&parts.inner)
        }
        parts.inner.reducesMotion = reducesMotion
        shown = key
        isMotionChanged = true
    }

    /// How far the pager is from a photo. It is infinite for none.
    private func distance(to key: Int?, at time: Seconds) -> Double {
        let (index, position) = (key.flatMap { pager.anchors.index(of: $0) }, pager.body.position(at: time).x)
        return abs((index.flatMap { pager.place(ofPage: $0, near: position) } ?? .infinity) - position)
    }

    /// Passes on their events, with the motions of both reported as one.
    private mutating func collectEvents(at time: Seconds) {
        log.item = shown
        while let event = parts.nextEvent() {
            if event.kind == .started || event.kind == .interrupted {
                isMotionChanged = true
            } else if event.kind != .settled {
                log.advance(to: event.time)
                // A tap is reported once no second one has come. One during that flight was still meant for the thumbnail.
                if event.kind == .tapped, event.time > openingEnd + Touch.doubleTapGap { toggleTools(at: event.time) }
                log.add(event.kind, at: event.time, haptic: event.haptic)
            }
        }
        let end = later(photo.log.motionEnd, pager.log.motionEnd)
        if isMotionChanged { log.beginMotion(at: time, until: end) }
        // A new layout gives a motion a later end without an event.
        if let end, end > log.motionEnd ?? .infinity { log.prolongMotion(at: time, until: end) }
        isMotionChanged = false
    }
}

struct RemovedPhoto: Equatable, Sendable {
    let key: Int
    let pose: ViewPose
}

/// A zoomed photo that has been paged away from. It keeps its zoom until the pager rests.
private struct LeftPhoto: Equatable, Sendable {
    var photo: ZoomablePhoto
    /// Nil while there is no such photo. `photo` is then kept only for its storage, so that paging allocates nothing.
    var key: Int?

    mutating func configure(_ album: AlbumConfiguration, at time: Seconds) {
        guard let key else { return }
        photo.setLayout(album.layout(for: key), at: time)
        dropEvents()
    }

    mutating func advance(to time: Seconds) {
        guard key != nil else { return }
        photo.advance(to: time)
        dropEvents()
    }

    mutating func dropEvents() { while photo.nextEvent() != nil {} }
}
