/// A photo that opens from its thumbnail, zooms about two fingers, pans and coasts, and is dragged down to close.
///
/// A double tap zooms in and out, so `tapped` waits 0.35 s for a second tap. It can be caught all the way, sends
/// `dismissed` when it is back in its thumbnail, and does its own hit-testing.
package struct ZoomablePhoto: Equatable, Sendable {
    /// What the fingers are doing to the photo.
    enum Hold: Equatable, Sendable {
        case panning
        case dismissing(FrameGrip)
        /// The photo's frame and the point between the fingers, as the second one landed.
        case pinching(start: Rect2, pivot: Vector2)
    }

    struct Goal: Equatable, Sendable {
        var center: Vector2
        var width: Double
    }

    /// Whether it is open, or heading that way. Under a finger, where a cancel would send it.
    package private(set) var state: OpenState
    package private(set) var layout: PhotoLayout
    /// The spring for opening, closing and zooming.
    package var spring = SpringCurve(response: 0.38, dampingRatio: 0.9)

    var center: DragBody
    var width: DragBody
    var openness: MovingValue<Double>
    /// The shape in which it is drawn, which glides to the layout's when that changes.
    var aspectRatio: MovingValue<Double>
    var isReshaping = false
    var hold: Hold?
    /// The frame that it rests at or is heading for.
    private(set) var goal: Goal
    var drag = FingerSession()
    var pinch = PinchRecognizer()
    /// A tap that has not been reported, as a second one may follow.
    var lastTap: Touch?
    /// When the pinch ended, if the finger that is down was left over from one, and so can't tap.
    var pinchEnd: Seconds?
    var log: EventLog
    var crossFade = CrossFade()
    /// The frame at which it fades.
    private var fadingFrame = Rect2(center: .zero, size: .zero)

    package init(_ layout: PhotoLayout, at state: OpenState = .closed) {
        self.init(layout, at: state, log: EventLog())
        log.restart(isAway: state == .closed)
    }

    private init(_ layout: PhotoLayout, at state: OpenState, log: EventLog) {
        self.log = log
        self.layout = layout
        self.state = state
        drag.reportsTaps = false
        goal =
            state == .open
            ? Goal(center: layout.viewport.center, width: layout.fittedWidth)
            : Goal(center: layout.thumbnail.center, width: layout.closedWidth)
        center = DragBody(at: goal.center)
        width = DragBody(at: goal.width.inPlane)
        aspectRatio = MovingValue(layout.ratio, precision: 1e-4 * layout.ratio)
        openness = MovingValue(state == .open ? 1 : 0, precision: 1e-4)
    }

    /// Makes it a new photo at rest, in the storage that it has. It must have no fingers.
    mutating func restart(_ layout: PhotoLayout, at state: OpenState) {
        log.restart(isAway: state == .closed)
        var new = ZoomablePhoto(layout, at: state, log: log)
        new.swapRecognizers(with: &self)
        self = new
    }

    /// Trades the recognizers, for the storage in them. Neither photo may have a finger.
    mutating func swapRecognizers(with other: inout ZoomablePhoto) {
        swap(&drag, &other.drag)
        swap(&pinch, &other.pinch)
    }

    /// Whether a pan past the side of the zoomed photo moves an outer part, such as a pager, if that has room.
    package var handsOn = false

    package var isResting: Bool { hold == nil && schedule != .frames }

    /// The zoom that it rests at or is heading for, where 1 fits the viewport.
    package var targetZoom: Double { goal.width / layout.fittedWidth }

    /// The frame of the whole picture at a time.
    package func frame(at time: Seconds) -> Rect2 {
        Rect2(
            center: center.position(at: time),
            size: shownLayout(at: time).size(atWidth: max(width.position(at: time).x, 0)))
    }

    /// The part of ``frame(at:)`` to show at a time, which narrows to the thumbnail's shape as it closes.
    package func crop(at time: Seconds) -> Rect2 { crop(of: frame(at: time), at: time) }

    private func crop(of frame: Rect2, at time: Seconds) -> Rect2 {
        let closed = (layout.thumbnail.size.usable ?? .zero) * (frame.size.width / shownLayout(at: time).closedWidth)
        return Rect2(center: frame.center, size: closed.mixed(with: frame.size, by: progress(at: time)))
    }

    /// How open it is at a time, from 0 to 1. Fade the backdrop by it.
    package func progress(at time: Seconds) -> Double { openness.value(at: time).clamped(0, 1) }

    /// The zoom at a time, where 1 fits the viewport.
    package func zoom(at time: Seconds) -> Double { width.position(at: time).x / layout.fittedWidth }

    /// Opens or closes it with its velocity kept. It leaves the fingers that hold it.
    package mutating func move(to state: OpenState, animation: PartAnimation = .standard, at time: Seconds) {
        guard state != self.state || hold != nil || animation.isImmediate else { return }
        if animation.isImmediate { log.cutMotionShort(at: time) }
        advance(to: time)
        if reducesMotion, schedule != .frames, hold == nil || !drag.isDragging, !animation.isImmediate {
            let fitted = Rect2(center: layout.viewport.center, size: layout.size(atWidth: layout.fittedWidth))
            fadingFrame = state == .open ? fitted : frame(at: time)
            crossFade.begin()
        }
        aim(at: state, center: layout.viewport.center, width: layout.fittedWidth)
        leaveFingers()
        guard !animation.isImmediate else { return land(at: time) }
        launch(velocity: nil, with: animation.spring, at: time)
        log.beginMotion(at: time, until: flightEnd)
    }

    /// Springs to a zoom, where 1 fits the viewport, about a point or else the viewport's centre. It opens if it is closed.
    package mutating func zoom(to zoom: Double, about point: Vector2? = nil, at time: Seconds) {
        guard !zoom.isNaN else { return }
        advance(to: time)
        crossFade.yield(at: time)
        fly(toWidth: zoom * layout.fittedWidth, about: point?.usable ?? layout.viewport.center, at: time)
        leaveFingers()
    }

    /// Takes new measurements. It springs to the same zoom in the new layout, and stays put under a finger.
    package mutating func setLayout(_ layout: PhotoLayout, at time: Seconds) {
        guard layout != self.layout, layout.viewport.withArea != nil,
            layout.thumbnail.withArea != nil
        else { return }
        advance(to: time)
        let growth = layout.fittedWidth / self.layout.fittedWidth
        let wanted = layout.viewport.center + (goal.center - self.layout.viewport.center) * growth
        let before = goal
        // A cross-fade stays at the frame that it began with, which a new screen or shape makes wrong.
        if layout.viewport != self.layout.viewport || layout.ratio != self.layout.ratio { crossFade.yield(at: time) }
        self.layout = layout
        aim(at: state, center: wanted, width: goal.width * growth)
        // Aiming again at the same place can differ by rounding, which must not start a motion.
        if (goal.center - before.center).length + abs(goal.width - before.width) < 1e-6 { goal = before }
        let isReshaped = aspectRatio.target != layout.ratio
        if isReshaped { aspectRatio.move(to: layout.ratio, at: time, with: spring.withoutBounce) }
        isReshaping = isReshaping || isReshaped
        guard hold == nil, goal != before || isReshaped else { return }
        launch(velocity: nil, at: time)
        log.prolongMotion(at: time, until: flightEnd)
    }

    /// Lets time pass, which yields `tapped`, `settled` and `dismissed` when those are due.
    package mutating func advance(to time: Seconds) {
        if let tapDeadline, tapDeadline <= time { reportTap(at: tapDeadline) }
        center.advance(to: time)
        width.advance(to: time)
        if aspectRatio.restTime <= time { isReshaping = false }
        crossFade.advance(to: time)
        if log.advance(to: time) != nil { crossFade.finish() }
    }

    /// The pose of the picture, which was laid out in `fitted`.
    func pose(laidOutIn fitted: Rect2, at time: Seconds) -> ViewPose {
        let (fade, frame) = (crossFade.share(at: time), frame(at: time))
        let crop = crop(of: frame, at: time).size
        guard fade > 0 else { return ViewPose(from: fitted, covering: frame, crop: crop) }
        var pose = ViewPose(
            from: fitted, covering: frame.mixed(with: fadingFrame, by: fade),
            crop: crop.mixed(with: fadingFrame.size, by: fade))
        pose.opacity = 1.0.mixed(with: CrossFade.opacity(at: progress(at: time)), by: fade)
        return pose
    }

    /// Whether it can be seen to be out of its thumbnail. A thumbnail stays under a photo that fades.
    func isOut(at time: Seconds) -> Bool { !looksClosed(at: time) && crossFade.share(at: time) < 0.5 }

    /// Puts it at its goal at once.
    private mutating func land(at time: Seconds) {
        center.jump(to: goal.center)
        width.jump(to: goal.width.inPlane)
        openness.jump(to: state == .open ? 1 : 0)
        aspectRatio.jump(to: layout.ratio)
        isReshaping = false
        crossFade.finish()
        log.noteRest(at: time)
    }

    private func shownLayout(at time: Seconds) -> PhotoLayout {
        var shown = layout
        shown.aspectRatio = aspectRatio.value(at: time)
        return shown
    }

    var flightEnd: Seconds? { later(later(center.flightEnd, width.flightEnd), openness.restTime.usable) }

    /// Fades it by as much as a finger has just changed its width.
    mutating func followWidth(from before: Double, at time: Seconds) {
        func fade(_ width: Double) -> Double { width.fraction(from: layout.smallestWidth, to: layout.fittedWidth) }
        openness.jump(to: openness.target + fade(width.position(at: time).x) - fade(before))
    }

    /// Springs to a width, keeping what is under `point` there as far as the bounds allow.
    mutating func fly(toWidth wanted: Double, about point: Vector2, velocity: Rect2? = nil, at time: Seconds) {
        let (frame, wanted) = (frame(at: time), wanted.clamped(layout.fittedWidth, layout.largestWidth))
        let center = point + (frame.center - point) * (wanted / max(frame.size.width, 1))
        fly(to: .open, center: center, width: wanted, velocity: velocity, at: time)
    }

    /// Springs to a state. Open, it takes the nearest allowed frame to the one given.
    mutating func fly(to state: OpenState, center: Vector2, width: Double, velocity: Rect2? = nil, at time: Seconds) {
        aim(at: state, center: center, width: width)
        launch(velocity: velocity, at: time)
        log.beginMotion(at: time, until: flightEnd)
    }

    /// Lets the centre coast, at a width that is already right.
    mutating func coast(fingerVelocity: Vector2?, at time: Seconds) {
        if let fingerVelocity {
            center.release(fingerVelocity: fingerVelocity, at: time)
        } else {
            center.resume(at: time)
        }
        width.jump(to: goal.width.inPlane)
        if openness.target != 1 { openness.move(to: 1, at: time, with: spring) }
        goal.center = center.target
        log.beginMotion(at: time, until: flightEnd)
    }

    /// Lets the centre coast after two fingers have slid it, while the width springs to `wanted`.
    mutating func coast(toWidth wanted: Double, velocity: Rect2, at time: Seconds) {
        aim(at: .open, center: goal.center, width: wanted)
        launch(velocity: velocity, at: time)
        center.setLayout(
            anchors: AnchorPlaces(), anchor: nil, bounds: layout.centerBounds(atWidth: goal.width), at: time)
        center.coastOn(velocity: velocity.center, at: time)
        goal.center = center.target
        log.beginMotion(at: time, until: flightEnd)
    }

    mutating func leaveFingers() {
        hold = nil
        pinch.reset()
        drag.reset()
    }

    mutating func aim(at state: OpenState, center: Vector2, width: Double) {
        let width = width.clamped(layout.fittedWidth, layout.largestWidth)
        self.state = state
        log.isBoundAway = state == .closed
        goal =
            state == .open
            ? Goal(center: layout.restingCenter(near: center, atWidth: width), width: width)
            : Goal(center: layout.thumbnail.center, width: layout.closedWidth)
    }

    private mutating func launch(velocity: Rect2?, with spring: SpringCurve? = nil, at time: Seconds) {
        let spring = spring ?? self.spring
        let isFading = (layout.smallestWidth..<layout.fittedWidth).contains(width.position(at: time).x)
        let fading = velocity.map { isFading ? $0.size.width / (layout.fittedWidth - layout.smallestWidth) : 0 }
        openness.move(to: state == .open ? 1 : 0, at: time, with: spring, velocity: fading)
        center.fly(to: goal.center, anchor: nil, with: spring, velocity: velocity?.center, at: time)
        width.fly(to: goal.width.inPlane, anchor: nil, with: spring, velocity: velocity?.size.width.inPlane, at: time)
    }
}
