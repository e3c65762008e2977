/// A screen that grows out of a view behind it into its whole space, with any number of matched elements.
///
/// Its position is the screen's centre, and its progress runs from the source (0) to the whole space (1). Set the
/// frames again for each drawing, and it lands on a source that moves.
public struct ZoomConfiguration: PartConfiguration, PresentableConfiguration {
    /// The views of a zoom, from back to front.
    public enum Layer: Hashable, Sendable {
        /// The black over the screen behind.
        case backdrop
        /// A copy of the source without its matched elements, laid out at the source's size.
        case source
        /// The new screen without its matched elements, laid out to fill the space.
        case screen
        /// Fills the space, and cuts the elements inside it off at the screen's edge.
        case clip
        /// A copy of the element with an index, as it is on the screen behind.
        case leaving(Int)
        /// A copy of the element with an index, as it is on the new screen.
        case arriving(Int)
    }

    /// The radius of the screen's corners as it nears full size, in points.
    private static var screenCornerRadius: Double { 44 }
    /// It is opaque before a finger has shrunk it as far as it can.
    private static var screenOpacity: ProgressTrack<Double> { ProgressTrack(from: 0, to: 1, during: 0.05...0.45) }

    public typealias Place = OpenState
    public static var name: String { "zoom" }
    public static var inputs: PartInputs { [.scrolling, .escapeKey] }

    public var space: PartSpace
    /// The frame of the view that it grows from, in the same space. With none, it fades.
    package var source: Rect2?
    /// The radius of that view's corners, in points.
    package var sourceCornerRadius = 0.0
    /// The things that are on both screens.
    package var elements: [MatchedElement] = []
    /// The opacity of the backdrop while it is open.
    public var dimming = 0.3
    /// Whether a swipe from the leading edge sends it back. Turn it off for a screen that has pages.
    public var swipesFromEdge = true
    /// The spring for opening and closing. Nil is its own.
    public var spring: SpringCurve?

    public init(source: Rect2? = nil, spring: SpringCurve? = nil, space: PartSpace = PartSpace()) {
        self.source = source
        self.spring = spring
        self.space = space
    }

    public var takesDragFromList: Bool { true }

    package func presence(of zoom: ZoomEngine, at time: Seconds) -> Presence { zoom.presence(at: time) }

    public func makeSubject() -> ZoomEngine {
        var zoom = ZoomEngine()
        update(&zoom, from: self, at: 0)
        return zoom
    }

    public func update(_ zoom: inout ZoomEngine, from old: Self, at time: Seconds) {
        (zoom.spring, zoom.reading) = (spring ?? ZoomEngine.standardSpring, space.reading)
        zoom.swipesFromEdge = swipesFromEdge
        zoom.setEnds(screen: space.frame, source: source, at: time)
    }

    public func place(of zoom: ZoomEngine) -> OpenState? { zoom.state }

    public func move(_ zoom: inout ZoomEngine, to state: OpenState, animation: PartAnimation, at time: Seconds) {
        zoom.move(to: state, animation: animation, at: time)
    }

    public func place(named command: PartCommand, for zoom: ZoomEngine) -> OpenState? {
        OpenState(command: command, from: zoom.state)
    }

    public func position(of zoom: ZoomEngine, at time: Seconds) -> Vector2 { zoom.frame(at: time).center }

    public func progress(of zoom: ZoomEngine, at time: Seconds) -> Double { zoom.progress(at: time) }

    /// A copy is laid out at its original's size in the top left corner, so that no move of an end lays it out again.
    public func frame(of layer: Layer) -> Rect2 {
        let original: Rect2? =
            switch layer {
            case .backdrop, .screen, .clip: space.frame
            case .source: source
            case .leaving(let index): element(index)?.source
            case .arriving(let index): element(index)?.destination
            }
        let size = original?.withArea?.size ?? .zero
        return Rect2(x: space.frame.minX, y: space.frame.minY, width: size.width, height: size.height)
    }

    /// Where the screen is seen at a time. In a cross-fade that is the whole space.
    package func shownFrame(of zoom: ZoomEngine, at time: Seconds) -> Rect2 {
        let fade = zoom.crossFade.share(at: time)
        guard fade > 0 else { return zoom.frame(at: time) }
        return fade == 1 ? space.frame : zoom.frame(at: time).mixed(with: space.frame, by: fade)
    }

    public func isAway(at place: OpenState) -> Bool { place == .closed }

    /// Scales and crops each view to its frame in flight, and fades the new ones in over the old.
    public func pose(of layer: Layer, in zoom: ZoomEngine, at time: Seconds) -> ViewPose {
        let (progress, fade) = (zoom.progress(at: time), zoom.crossFade.share(at: time))
        guard layer != .backdrop else {
            var pose = ViewPose(opacity: dimming.clamped(0, 1) * progress)
            (pose.takesTouches, pose.isSpoken) = (zoom.state == .open, false)
            return pose
        }
        let (shown, shape) = (shownFrame(of: zoom, at: time), progress.mixed(with: 1, by: fade))
        let radius = sourceCornerRadius.usableLength.mixed(with: Self.screenCornerRadius, by: shape)
        let cornerRadius = radius * shape.fraction(from: 1, to: 0.95)
        let arrival = Self.screenOpacity.value(at: progress).mixed(with: CrossFade.opacity(at: progress), by: fade)
        let departure = arrival < 1 ? zoom.sourceShare(at: time) * (1 - fade) : 0
        var pose: ViewPose
        switch layer {
        case .screen:
            pose = ViewPose(from: space.frame, hangingIn: shown, cornerRadius: cornerRadius)
            pose.opacity = arrival
            pose.isSpoken = zoom.state == .open
            pose.takesTouches = zoom.state == .open || !zoom.presence(at: time).looksDone
            return pose
        case .source:
            pose = ViewPose(from: frame(of: .source), hangingIn: shown, cornerRadius: cornerRadius)
            pose.opacity = departure
        case .backdrop, .clip:
            pose = ViewPose()
            pose.crop = Rect2(
                center: shown.center - Vector2(x: space.frame.minX, y: space.frame.minY), size: shown.size)
            pose.cornerRadius = cornerRadius
        case .leaving(let index), .arriving(let index):
            guard let element = element(index) else { return ViewPose(opacity: 0).inUse(false) }
            let path = zoom.path(at: time).mixed(with: space.frame, by: fade)
            pose = self.pose(of: element, laidOutIn: frame(of: layer), at: shape, carriedFrom: path, to: shown)
            let isText = element.fit == .scale
            // An image stays opaque under the one that fades in over it. Text would show twice.
            let leaving = element.source == nil ? 0 : departure * (isText ? 1 - arrival : 1)
            let arriving = element.source == nil ? progress.fraction(from: 0.4, to: 0.95) : arrival
            pose.opacity = layer == .arriving(index) ? arriving : leaving
        }
        return pose.inUse(false)
    }

    /// Whether the source and the matched elements on the screen behind should be hidden, as their copies are in flight.
    public func outline(of zoom: ZoomEngine, at time: Seconds) -> Bool {
        (zoom.state == .open || !zoom.presence(at: time).looksDone) && zoom.crossFade.share(at: time) < 0.5
    }

    public func accessibility(of zoom: ZoomEngine, at time: Seconds) -> PartAccessibility {
        guard zoom.state == .open else { return PartAccessibility() }
        var accessibility = PartAccessibility(actions: [.init("Close", "closed")])
        (accessibility.escape, accessibility.isModal) = ("closed", true)
        return accessibility
    }

    /// Stores its source and its spring in a recording, or takes them from one. The elements don't affect the motion.
    public mutating func exchangeSettings(with settings: inout PartSettings) {
        var frame = settings.isReading ? Rect2(center: .zero, size: .zero) : source ?? Rect2(center: .zero, size: .zero)
        settings.exchange("source", &frame)
        source = frame.withArea
        settings.exchange("sourceCornerRadius", &sourceCornerRadius)
        settings.exchange("dimming", &dimming)
        settings.exchange("swipesFromEdge", &swipesFromEdge)
        settings.exchange("spring", &spring)
    }

    private func element(_ index: Int) -> MatchedElement? { elements.indices.contains(index) ? elements[index] : nil }

    /// `path` is where the progress alone would put the screen. The element goes along with it to where it is `shown`.
    private func pose(
        of element: MatchedElement, laidOutIn layout: Rect2, at progress: Double, carriedFrom path: Rect2,
        to shown: Rect2
    ) -> ViewPose {
        func carry(_ frame: Rect2, from old: Rect2, to new: Rect2) -> Rect2 {
            let scale = new.size.width / max(old.size.width, 1)
            let offset = frame.center - Vector2(x: old.center.x, y: old.minY)
            return Rect2(center: Vector2(x: new.center.x, y: new.minY) + offset * scale, size: frame.size * scale)
        }
        let end = element.destination.usable ?? space.frame
        let slid = Rect2(center: end.center + (element.slide.usable ?? .zero) * (1 - progress), size: end.size)
        let matched = element.source?.usable.map { carry($0.mixed(with: end, by: progress), from: path, to: shown) }
        let frame = matched ?? carry(slid, from: space.frame, to: shown)
        guard element.fit == .scale else {
            let radius = element.sourceCornerRadius.mixed(with: element.destinationCornerRadius, by: progress)
            return ViewPose(from: layout, covering: frame, crop: frame.size, cornerRadius: radius.usableLength)
        }
        let scale = frame.size.height / max(layout.size.height, 1)
        let toLeading = DragDirection.leading(space.reading).offset(
            by: (frame.size.width - layout.size.width * scale) / 2)
        return ViewPose(offset: frame.center + toLeading - layout.center, scale: scale)
    }
}

extension ViewPose {
    /// The pose of a view that was laid out in `frame`, scaled to cover `shown` and cropped so that its top stays in sight.
    fileprivate init(from frame: Rect2, hangingIn shown: Rect2, cornerRadius: Double) {
        self.init(from: frame, covering: shown, crop: shown.size, cornerRadius: cornerRadius)
        let hidden = (frame.size.height - (crop?.size.height ?? 0)) / 2
        crop?.center.y -= hidden
        offset.y += hidden * scale
    }
}
