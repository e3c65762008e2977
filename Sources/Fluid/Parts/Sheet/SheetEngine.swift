/// A sheet with detents and a list inside it, which share one gesture.
///
/// Dragging up in the list raises the sheet and then scrolls. Dragging down scrolls to the top and then lowers the sheet.
/// A fling that would pass the top detent goes on in the list at the same speed. The header moves the sheet alone.
///
/// A ``SheetConfiguration`` makes it, and reads it.
public struct SheetEngine<Name: Hashable & Sendable>: Equatable, Interaction {
    /// The heights at which it rests. Change them with ``setLayout(_:detents:at:)``.
    package private(set) var detents: Detents<Name>
    package var layout: SheetLayout { motion.layout }

    /// The ``openness(at:)`` of a second sheet that is over it. Its configuration's poses lower it by as much.
    package var cover: Double {
        get { motion.cover }
        set { motion.cover = newValue }
    }

    /// The detent to go back to when the keyboard, which has raised it to its highest, leaves.
    ///
    /// It is in an array so that the engine's layout doesn't depend on `Name`, which would slow every reading of it.
    var detentsBeforeKeyboard: [Name] = []
    var motion: SheetMotion
    private var rises: Anchors<Name?, Double>
    /// The names of those that have one, which come first.
    private var names: [Name]

    /// Creates a sheet that rests at a detent, with its list at the top. An unknown name stands for the first detent.
    package init(_ detents: Detents<Name>, at detent: Name? = nil, layout: SheetLayout) {
        self.detents = detents
        rises = detents.rises(in: layout)
        names = rises.names.compactMap { $0 }
        let index = detent == nil ? 0 : rises.index(of: detent) ?? 0
        motion = SheetMotion(stops: SheetStops(rises, detents: detents), detent: index, layout: layout)
    }

    /// How the sheet moves once it is let go. Clear `skipsAnchors` to limit a flick to the next detent.
    package var feel: DragFeel {
        get { motion.panel.feel }
        set {
            motion.panel.feel = newValue
            // A fling is one decay from the sheet into the list.
            (motion.list.feel.decay, motion.list.feel.bounce) = (newValue.decay, newValue.bounce)
        }
    }

    /// The detent that it rests at or is heading for. Under a finger, the one that a cancel would send it to.
    @inline(__always) package var detent: Name? {
        guard let index = motion.panel.anchor, index < names.count else { return nil }
        return names[index]
    }

    package var isHeld: Bool { motion.panel.isHeld }

    /// Whether a finger has moved the sheet or its list, and is still down.
    package var isDragging: Bool { motion.session.isDragging }

    /// Whether neither the sheet nor its list is held or in flight.
    package var isResting: Bool { motion.isResting }

    package func listShare(at time: Seconds) -> ListShare {
        ListShare(
            offset: motion.list.position(at: time).x, top: motion.top(at: time), isHeld: motion.list.isHeld,
            isDragging: motion.session.isDragging, leads: motion.drag.listLeads, drivesList: motion.drivesList)
    }

    package var isScrollingList: Bool { motion.list.isFlying }

    /// The height of the list's visible part at the highest detent, in points. Lay the list out at this height.
    package var listHeight: Double { motion.listHeight }

    /// The top edge that the latest throw was read as aiming at. Nil before the first, and from the next touch on.
    package var projection: Double? { motion.aim.map { -$0 } }

    /// The top edge to draw at a time, in points from the container's top.
    package func top(at time: Seconds) -> Double { motion.top(at: time) }

    /// The top edge at a detent, or nil if there is none by that name.
    package func top(of detent: Name) -> Double? { rises[detent].map { 0 - $0 } }

    /// How far the list is scrolled at a time, in points.
    package func scrollOffset(at time: Seconds) -> Double { motion.list.position(at: time).x }

    /// How high it is at a time, from its lowest detent (0) to its highest (1). Dim a backdrop by it.
    package func progress(at time: Seconds) -> Double { motion.progress(at: time).clamped(0, 1) }

    /// How far it has come in at a time, from out of sight (0) to its lowest detent that can be seen (1).
    package func openness(at time: Seconds) -> Double { motion.openness(at: time) }

    /// Whether a pull has asked for a refresh that has not ended.
    package var isRefreshing: Bool { motion.isRefreshing }

    /// Leaves a finger that holds it. An unknown name does nothing.
    package mutating func move(to detent: Name, animation: PartAnimation = .standard, at time: Seconds) {
        if let index = rises.index(of: detent) { motion.move(to: index, animation: animation, at: time) }
    }

    /// Springs `count` detents up, or down if it is negative, and stops at the last.
    package mutating func step(by count: Int, at time: Seconds) {
        if let stop = rises.places.stop(count, from: motion.panel.target) { motion.ask(for: stop.index, at: time) }
    }

    /// Scrolls the list to an offset, held within its content, on a spring or at once.
    package mutating func scroll(to offset: Double, animated: Bool = true, at time: Seconds) {
        motion.scroll(to: offset, animated: animated, at: time)
    }

    /// Takes a new layout, and new detents if given. It springs to its detent's new place, and stays put under a finger.
    package mutating func setLayout(_ layout: SheetLayout, detents: Detents<Name>? = nil, at time: Seconds) {
        advance(to: time)
        let name = motion.panel.anchor.map { rises.names[$0] }
        let keepsDetents = detents == nil || detents == self.detents
        self.detents = detents ?? self.detents
        rises = self.detents.rises(in: layout)
        names = rises.names.compactMap { $0 }
        let stops = SheetStops(rises, detents: self.detents)
        let index = name.flatMap { rises.index(of: $0) ?? ($0 == nil ? stops.away : nil) }
        motion.setLayout(layout, stops: stops, detent: index, keepsDetents: keepsDetents, at: time)
    }

    /// Moves the list's offset by a distance, in points, for content that has changed above. A coast and a finger go on.
    package mutating func shiftList(by distance: Double, at time: Seconds) { motion.shiftList(by: distance, at: time) }

    public var reducesMotion: Bool {
        get { motion.panel.reducesMotion }
        set { (motion.panel.reducesMotion, motion.list.reducesMotion) = (newValue, newValue) }
    }

    public var schedule: FrameSchedule {
        // The right side of `||` is a closure, which would copy all of `motion`.
        let (panelFlies, listFlies, lags) = (motion.panel.isFlying, motion.list.isFlying, motion.isProgressLagging)
        return panelFlies || listFlies || lags ? .frames : .idle
    }

    /// It takes a touch that catches it in flight, or passes the slop vertically.
    public func claim(on touch: Touch) -> TouchClaim {
        // A call on `motion` copies it, so a move goes straight to the session.
        guard touch.phase != .down else { return motion.claim(onLanding: touch) }
        return motion.session.claim(on: touch, catches: false, room: motion.drag.room)
    }

    public mutating func handle(_ touch: Touch) { motion.handle(touch) }

    /// Lets time pass, which yields one `settled` when both the sheet and its list have come to rest.
    public mutating func advance(to time: Seconds) { motion.advance(to: time) }

    public mutating func nextEvent() -> InteractionEvent? { motion.log.next() }
}

/// What a sheet's motion asks of a list that is the system's.
package struct ListShare {
    /// The list's offset and the sheet's top edge, in points.
    package var offset = 0.0, top = 0.0
    /// Whether a finger is in the list, whether it has dragged, and whether its last move went to the list.
    package var isHeld = false, isDragging = false, leads = false
    /// Whether the list must follow `offset`, for a fling from the sheet or a scroll by code.
    package var drivesList = false
}

extension ListShare {
    /// That of a sheet at rest.
    package static var none: ListShare { ListShare() }
}
