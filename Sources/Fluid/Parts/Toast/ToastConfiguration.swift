/// A short message that comes in from the top or the bottom, and leaves after a time or at a flick.
///
/// Toasts are numbered, and a layer is a toast's number. Its position is the centre of the newest, and its progress
/// runs from hidden (0) to shown (1).
public struct ToastConfiguration: PartConfiguration {
    /// An edge that a toast can come from.
    public enum Edge: String, Hashable, Sendable {
        /// Below the status bar.
        case top
        /// Above the home indicator or the keyboard.
        case bottom
    }

    public static var name: String { "toast" }
    public static var inputs: PartInputs { [.scrolling, .escapeKey] }
    /// The gap between a toast and the edges of the safe area, in points.
    private static var margin: Double { 8 }
    /// The widest inset that a toast crosses as it leaves, in points. Across a keyboard it would take a long drag.
    private static var longestCrossing: Double { 72 }
    /// A toast fades over this last stretch of its way out, in points.
    private static var fadeLength: Double { 32 }

    public var space: PartSpace
    /// The edge that it comes from and leaves by.
    public var edge: Edge
    /// How long it stays, in seconds, from when it sets off. With infinity it stays until it is sent away.
    public var duration: Seconds
    /// Its width, in points, as far as the safe area allows.
    public var width: Double
    /// The height of the newest toast, in points.
    package var height = 64.0
    /// Whether the time is stopped. It also stops while VoiceOver is on, and while the toast can't be seen.
    public var isPaused = false
    /// What a plain message lies on. A toast of your own brings its own background.
    public var surface = PartSurface.system
    /// Whether its view has stopped the time.
    package var isHeldBack = false
    package var pile = PilePlace()
    /// Changes to ``DragFeel/standard``.
    public var feel: DragFeel?
    /// The number of the newest toast.
    package var number = 0

    var previousHeight = 64.0

    public init(edge: Edge = .top, duration: Seconds = 4, width: Double = 350, space: PartSpace = PartSpace()) {
        self.edge = edge
        self.duration = duration
        self.width = width
        self.space = space
    }

    /// Counts a new toast. It takes over the place and the velocity of one that is in sight, and its time starts afresh.
    package mutating func beginNext() { (number, previousHeight) = (number &+ 1, height) }

    public func makeSubject() -> ToastEngine {
        var toast = ToastEngine(Draggable(anchors, at: .closed))
        apply(to: &toast, at: 0)
        return toast
    }

    public func update(_ toast: inout ToastEngine, from old: Self, at time: Seconds) {
        let wasHidden = toast.isHidden
        if number != old.number {
            toast.duration = duration
            toast.replace(at: time)
        } else if duration != old.duration, !(duration.isNaN && old.duration.isNaN) {
            toast.setTimeLeft(duration)
        }
        apply(to: &toast, at: time)
        if wasHidden { toast.wrapped.jump(to: .closed, at: time) }
    }

    public func place(of toast: ToastEngine) -> OpenState? { toast.isShown ? .open : .closed }

    /// Shows it for the whole of its time, or sends it away. A finger keeps a toast that is shown again.
    public func move(_ toast: inout ToastEngine, to state: OpenState, animation: PartAnimation, at time: Seconds) {
        toast.advance(to: time)
        if state == .closed, toast.isShown { toast.ending = .withdrawn }
        toast.isWithdrawn = state == .closed
        if state == .closed || toast.wrapped.anchor == .closed || !toast.wrapped.isHeld {
            toast.wrapped.move(to: state, animation: animation, at: time)
        }
        toast.setTimeLeft(duration)
        toast.keepTime(at: time)
    }

    public func place(named command: PartCommand, for toast: ToastEngine) -> OpenState? {
        OpenState(rawValue: command.name)
    }

    public func perform(_ command: PartCommand, on toast: inout ToastEngine, at time: Seconds) -> Bool {
        if command.name == "escape" {
            let wasOpen = toast.isShown
            move(&toast, to: .closed, animation: command.animation, at: time)
            if wasOpen { toast.ending = .flickedAway }
            return true
        }
        guard command.name == "timeLeft", let left = command.value else { return false }
        toast.setTimeLeft(left)
        return true
    }

    public func commands(restoring toast: ToastEngine, at time: Seconds) -> [PartCommand] {
        let left = toast.timeLeft(at: time)
        return left.isFinite ? [PartCommand("timeLeft", value: left)] : []
    }

    public func position(of toast: ToastEngine, at time: Seconds) -> Vector2 {
        frame(of: number).center + inward.offset(by: toast.wrapped.position(at: time) - shownGap)
    }

    public func progress(of toast: ToastEngine, at time: Seconds) -> Double {
        toast.wrapped.progress(from: .closed, to: .open, at: time)
    }

    /// A toast is laid out where it is shown.
    public func frame(of layer: Int) -> Rect2 {
        let height = Self.usable(height: layer == number ? height : previousHeight)
        return frame(height: height, gap: shownGap)
    }

    private func frame(height: Double, gap: Double) -> Rect2 {
        let (safe, side) = (space.safeFrame, space.clearSide)
        let (left, right) = (max(safe.minX, side.minX), min(safe.maxX, side.maxX))
        let y = edge == .top ? space.frame.minY + gap + height / 2 : space.frame.maxY - gap - height / 2
        return Rect2(
            center: Vector2(x: (left + right) / 2, y: y),
            size: Size2(width: max(1, min(right - left - 2 * Self.margin, width)), height: height))
    }

    public func isAway(at place: OpenState) -> Bool { place == .closed }

    /// Slides a toast, and fades it at the end of its way out or into the next.
    public func pose(of layer: Int, in toast: ToastEngine, at time: Seconds) -> ViewPose {
        let gap = toast.wrapped.position(at: time)
        let presence = min(1, max(0, (gap - hiddenGap) / Self.fadeLength))
        let share = (layer == number ? toast.newestOpacity : toast.previousOpacity).value(at: time)
        let depth = toast.depth.value(at: time)
        var pose = ViewPose(
            offset: inward.offset(by: gap - shownGap), scale: 1 - 0.05 * min(depth, 3),
            opacity: presence * share * depth.fraction(from: 3, to: 2))
        pose.isSpoken = layer == number && toast.wrapped.anchor == .open && pile.depth == 0
        // The old toast keeps the finger while it is the clearer of the two, and the new one gets it when it is alone.
        let isOldClearer = toast.previousOpacity.value(at: time) > toast.newestOpacity.value(at: time)
        pose.takesTouches = presence > 0 && pile.depth < 3 && (layer != number) == isOldClearer
        pose.takesTaps =
            toast.wrapped.anchor == .open && depth < 0.25 && pile.depth == 0
            && (isOldClearer || !toast.newestOpacity.isMoving(at: time))
        return pose
    }

    /// The numbers of the toasts that can be seen: none, the newest, or that and the one before.
    public func outline(of toast: ToastEngine, at time: Seconds) -> Range<Int> {
        guard !toast.isHidden, number > .min, number < .max else { return 0..<0 }
        return (toast.previousOpacity.isMoving(at: time) ? number - 1 : number)..<number + 1
    }

    public func accessibility(of toast: ToastEngine, at time: Seconds) -> PartAccessibility {
        guard toast.wrapped.anchor == .open, pile.depth == 0 else { return PartAccessibility() }
        var accessibility = PartAccessibility(actions: [.init("Dismiss", "escape")])
        accessibility.escape = "escape"
        return accessibility
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        settings.exchange("edge", &edge)
        settings.exchange("duration", &duration)
        settings.exchange("width", &width)
        settings.exchange("height", &height)
        settings.exchange("previousHeight", &previousHeight)
        settings.exchange("number", &number)
        settings.exchange("isPaused", &isPaused)
        settings.exchange("isHeldBack", &isHeldBack)
        settings.exchange("pile.offset", &pile.offset)
        settings.exchange("pile.depth", &pile.depth)
        settings.exchange("feel", &feel)
    }

    private var inward: DragDirection { edge == .top ? .down : .up }

    private var shownGap: Double {
        let gap =
            Self.margin + pile.offset.usableLength
            + (edge == .top ? space.safeFrame.minY - space.frame.minY : space.frame.maxY - space.safeFrame.maxY)
        guard !space.traits.reservedRegions.isEmpty else { return gap }
        return gap
            + abs(space.shift(clearing: frame(height: Self.usable(height: height), gap: gap), upOrDownOnly: true).y)
    }

    private var hiddenGap: Double { max(0, shownGap - Self.longestCrossing) - Self.usable(height: height) }

    private var anchors: Anchors<OpenState, Double> { [.closed: hiddenGap, .open: shownGap] }

    /// The height at which the newest toast is shown, in points.
    package var shownHeight: Double { Self.usable(height: height) }

    /// No less than 44 points, the smallest target for a finger.
    private static func usable(height: Double) -> Double { min(10_000, max(44, height)) }

    private func apply(to toast: inout ToastEngine, at time: Seconds) {
        let shown = frame(of: number)
        toast.area = Rect2(center: shown.center - inward.offset(by: shownGap), size: shown.size)
        (toast.duration, toast.isPaused) = (duration, isPaused || isHeldBack || pile.depth > 0 || !isMeasured)
        toast.setDepth(pile.depth, at: time)
        (toast.wrapped.direction, toast.wrapped.dismissesAtFirstAnchor) = (inward, true)
        toast.wrapped.feel = DragFeel.standard.changed(by: feel)
        toast.wrapped.setLayout(
            anchors: anchors, bounds: Bounds(from: -.infinity, to: shownGap, viewLength: shown.size.height), at: time)
        toast.keepTime(at: time)
    }
}
