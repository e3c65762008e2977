/// The one mechanism behind everything that is dragged: a point that rests, is held or flies.
///
/// It knows nothing of fingers, names or events, so that a sheet can share one finger between two bodies.
/// Positions are in the body's own unit. Translations and a finger's velocity are in points.
struct DragBody: Equatable, Sendable {
    struct Grip: Equatable, Sendable {
        var x: AxisGrip
        var y: AxisGrip
        /// The translation at which `x` and `y` were taken.
        var base = Vector2.zero
        var translation = Vector2.zero
        /// The state in which the finger found it.
        var start: Vector2
        let time: Seconds
        /// Nil if it was at rest.
        let caughtVelocity: Vector2?

        var position: Vector2 { Vector2(x: x.position, y: y.position) }

        mutating func drag(by translation: Vector2, stretches: Bool) -> Vector2 {
            let moved = translation - base
            self.translation = translation
            return Vector2(x: x.drag(by: moved.x, stretches: stretches), y: y.drag(by: moved.y, stretches: stretches))
        }
    }

    struct Flight: Equatable, Sendable {
        let start: Seconds
        let x: Trajectory
        let y: Trajectory
        /// The spring of a flight to a chosen point. Nil for a coast.
        let spring: SpringCurve?
        /// What a change of content has added to every position since it began.
        var shift = Vector2.zero

        var end: Seconds { start + max(x.duration, y.duration) }

        func state(at time: Seconds, endingAt target: Vector2) -> (position: Vector2, velocity: Vector2) {
            // Comparing with the end, and not the duration, makes the position exact from the time of `settled`.
            guard time < end else { return (target, .zero) }
            let (x, y) = (x.state(at: time - start), y.state(at: time - start))
            return (Vector2(x: x.position, y: y.position) + shift, Vector2(x: x.velocity, y: y.velocity))
        }
    }

    /// Where it is at any time, until it is next changed.
    struct Course: Equatable, Sendable {
        fileprivate let flight: Flight
        fileprivate let isFlying: Bool
        fileprivate let end: Vector2

        func position(at time: Seconds) -> Vector2 { isFlying ? flight.state(at: time, endingAt: end).position : end }
    }

    private enum Phase { case resting, held, flying }

    /// A flight with less than this left, in points, looks to be at rest.
    static let unnoticedSwing = 3.0
    /// A thing that is this near the end of its flight, in points, can be aimed at, so a touch on it may be a tap.
    static let tapReach = 10.0

    private let passedByAddress = PassedByAddress()
    var feel: DragFeel
    var reducesMotion = false
    /// The largest last step, in points.
    var precision = Vector2.precision
    var pointsPerUnit: Double
    var anchors: AnchorPlaces
    var bounds: Bounds
    var edges: (x: AxisEdges, y: AxisEdges)

    private var phase = Phase.resting
    /// These count only in their own phase. As payloads or optionals, they would be copied whole at every look.
    private var latestGrip: Grip
    private var latestFlight = Flight(start: 0, x: Trajectory(restingAt: 0), y: Trajectory(restingAt: 0), spring: nil)
    /// The flight as of the latest frame, in which each view of a part asks for it.
    private var reading = (time: Seconds.nan, position: Vector2.zero, velocity: Vector2.zero)
    /// Where it rests or is heading. Under a finger, where a cancel would send it.
    var target: Vector2
    /// The index of the anchor at `target`.
    var anchor: Int?
    /// Whether `target` was chosen though it is no anchor. A cancel goes back to it, and a new layout leaves it there.
    var restsOffAnchors = false

    init(
        at position: Vector2 = .zero, anchor: Int? = nil, anchors: AnchorPlaces = AnchorPlaces(),
        bounds: Bounds = .unlimited, feel: DragFeel = DragFeel(), pointsPerUnit: Double = 1
    ) {
        self.anchors = anchors
        self.bounds = bounds
        self.feel = feel
        self.pointsPerUnit = Self.usableScale(pointsPerUnit)
        self.anchor = anchor
        edges = bounds.edges(around: anchors)
        target = anchor.map { anchors[$0] } ?? position.usable ?? .zero
        let unheld = AxisGrip(holding: edges.x.nearest(to: 0), edges: edges.x, pointsPerUnit: 1, leastSlope: 0)
        latestGrip = Grip(x: unheld, y: unheld, start: .zero, time: 0, caughtVelocity: nil)
        if anchor == nil { target = nearestInBounds(to: target) }
    }

    var isHeld: Bool { phase == .held }
    var isFlying: Bool { phase == .flying }
    var grip: Grip? { isHeld ? latestGrip : nil }
    var flight: Flight? { isFlying ? latestFlight : nil }
    /// When the flight ends, if there is one.
    var course: Course { Course(flight: latestFlight, isFlying: isFlying, end: grip?.position ?? target) }
    var flightEnd: Seconds? { isFlying ? latestFlight.end : nil }

    func position(at time: Seconds) -> Vector2 { state(at: time).position }

    func state(at time: Seconds) -> (position: Vector2, velocity: Vector2) {
        switch phase {
        case .resting: (target, .zero)
        case .held: (latestGrip.position, .zero)
        case .flying:
            time == reading.time ? (reading.position, reading.velocity) : latestFlight.state(at: time, endingAt: target)
        }
    }

    /// Whether a finger that lands at `time` catches it, and so can't tap. A coast is caught for as long as it can be seen.
    func isCaught(at time: Seconds) -> Bool {
        guard isFlying, let spring = latestFlight.spring else { return isVisiblyMoving(at: time) }
        let (position, velocity) = state(at: time)
        let gap = ((position - target) * pointsPerUnit).components
        return spring.isBeyondTapReach(gap: gap, velocity: (velocity * pointsPerUnit).components)
    }

    /// Whether enough of a flight is left at `time` to be seen.
    func isVisiblyMoving(at time: Seconds) -> Bool {
        guard isFlying else { return false }
        let (position, velocity) = state(at: time)
        let swing = Vector2(x: (position - target).length, y: velocity.length / feel.spring.naturalFrequency).length
        return swing * pointsPerUnit > Self.unnoticedSwing
    }

    mutating func rest() { phase = .resting }
    mutating func hold(_ grip: Grip) { (phase, latestGrip) = (.held, grip) }
    mutating func follow(_ flight: Flight) { (phase, latestFlight, reading.time) = (.flying, flight, .nan) }

    mutating func advance(to time: Seconds) {
        guard let flightEnd, time != reading.time else { return }
        guard !(flightEnd <= time) else { return rest() }
        let (position, velocity) = latestFlight.state(at: time, endingAt: target)
        reading = (time, position, velocity)
    }

    /// Puts it somewhere at once, and at rest.
    mutating func jump(to point: Vector2, anchor: Int? = nil) {
        (target, self.anchor, restsOffAnchors) = (point.usable ?? target, anchor, false)
        rest()
    }

    // MARK: Under a finger

    mutating func grab(at time: Seconds) {
        advance(to: time)
        let (position, velocity) = state(at: time)
        let caughtVelocity = isFlying ? velocity : grip?.caughtVelocity
        // A new layout can leave the body far past its edge, where the band would barely follow the finger.
        // Keep at least 2% of the movement.
        let (x, y) = axisGrips(holding: position, leastSlope: Vector2(x: 0.02, y: 0.02))
        hold(Grip(x: x, y: y, start: position, time: time, caughtVelocity: caughtVelocity))
    }

    /// Follows the finger's whole translation since the grab, and returns the part that it did not use.
    @discardableResult
    mutating func drag(by translation: Vector2, stretches: Bool = true) -> Vector2 {
        isHeld ? latestGrip.drag(by: translation, stretches: stretches) : translation
    }

    /// Takes a new hold where it is shown, as if the finger had got there with `translation`.
    mutating func regrip(translation: Vector2? = nil) {
        guard var grip else { return }
        // An edge that moves past it must not make it stiffer under the finger than it was.
        (grip.x, grip.y) = axisGrips(
            holding: grip.position, leastSlope: Vector2(x: grip.x.slope, y: grip.y.slope) * 0.9)
        grip.translation = translation ?? grip.translation
        grip.base = grip.translation
        hold(grip)
    }

    /// Stops the drag at the anchors beside the one that it was at or heading for.
    mutating func confineToNeighbours() {
        guard var grip else { return }
        let (below, above) = anchors.neighbours(of: target.x)
        grip.x.stops = (min(below, grip.x.position), max(above, grip.x.position))
        hold(grip)
    }

    /// The velocity that is shown, in units a second, under a finger that moves at `velocity` points a second.
    func shownVelocity(underFinger velocity: Vector2) -> Vector2 {
        guard let grip else { return .zero }
        return Vector2(x: velocity.x * grip.x.slope, y: velocity.y * grip.y.slope) / pointsPerUnit
    }

    /// How far the finger that holds it can go before it reaches its edges.
    func room(along direction: DragDirection) -> DragRoom {
        guard let grip else { return DragRoom() }
        let (x, y) = (grip.x.reach, grip.y.reach)
        return DragRoom(
            from: grip.base + Vector2(x: x.least, y: y.least), to: grip.base + Vector2(x: x.most, y: y.most),
            along: direction)
    }

    func nearestInBounds(to point: Vector2) -> Vector2 {
        Vector2(x: edges.x.nearest(to: point.x), y: edges.y.nearest(to: point.y))
    }

    func axisGrips(holding position: Vector2, leastSlope: Vector2) -> (AxisGrip, AxisGrip) {
        (
            AxisGrip(holding: position.x, edges: edges.x, pointsPerUnit: pointsPerUnit, leastSlope: leastSlope.x),
            AxisGrip(holding: position.y, edges: edges.y, pointsPerUnit: pointsPerUnit, leastSlope: leastSlope.y)
        )
    }

    /// A scale of zero would divide by zero, so a thing with no room to move gets one point.
    static func usableScale(_ pointsPerUnit: Double) -> Double {
        pointsPerUnit.usableLength > 1e-6 ? pointsPerUnit.usableLength : 1
    }

    static func == (a: DragBody, b: DragBody) -> Bool {
        (a.feel, a.reducesMotion, a.precision, a.pointsPerUnit) == (
            b.feel, b.reducesMotion, b.precision, b.pointsPerUnit
        )
            && (a.anchors, a.bounds, a.target, a.anchor) == (b.anchors, b.bounds, b.target, b.anchor)
            && (a.grip, a.flight, a.restsOffAnchors) == (b.grip, b.flight, b.restsOffAnchors)
    }
}

extension SpringCurve {
    /// Whether a flight on this spring is too far from its target for a tap, or is about to swing that far. It takes points.
    func isBeyondTapReach<Lanes: SIMD<Double>>(gap: Lanes, velocity: Lanes) -> Bool {
        let swing = gap + velocity / naturalFrequency
        return max((gap * gap).sum(), (swing * swing).sum()).squareRoot() > DragBody.tapReach
    }
}
