import Fluid

/// Any of the core's `Draggable` presets, resting on its anchors.
struct DragPart<Name: Hashable & Sendable, Position: DragPosition>: Part {
    private var preset: Draggable<Name, Position>
    private let bounds: Bounds?
    private let pointsPerUnit: Double?
    let isMeasured: Bool

    private init(
        _ preset: Draggable<Name, Position>, feel: DragFeel?, bounds: Bounds? = nil,
        pointsPerUnit: Double? = nil, isMeasured: Bool
    ) {
        self.preset = preset
        self.preset.feel = feel ?? preset.feel
        // The views toggle on SwiftUI's own tap, which gives way to a button inside them.
        self.preset.togglesOnTap = false
        self.bounds = bounds
        self.pointsPerUnit = pointsPerUnit
        self.isMeasured = isMeasured
    }

    func subject(at place: Name) -> Draggable<Name, Position> {
        var subject = preset
        subject.jump(to: place, at: 0)
        return subject
    }

    func update(_ subject: inout Draggable<Name, Position>, at time: Seconds) {
        (subject.feel, subject.direction) = (preset.feel, preset.direction)
        subject.setLayout(anchors: preset.anchors, bounds: bounds, pointsPerUnit: pointsPerUnit, at: time)
    }

    func place(of subject: Draggable<Name, Position>) -> Name? { subject.anchor }

    func move(_ subject: inout Draggable<Name, Position>, to place: Name, at time: Seconds) {
        subject.move(to: place, at: time)
    }
}

extension DragPart where Name == RestingPlace, Position == Vector2 {
    static func card(feel: DragFeel?) -> DragPart { DragPart(.card(), feel: feel, isMeasured: true) }
}

extension DragPart where Name == RestingPlace, Position == Double {
    static func rubberBand(limit: Double, band: RubberBand, direction: DragDirection, feel: DragFeel?) -> DragPart {
        DragPart(
            .rubberBand(viewLength: limit, band: band, direction: direction), feel: feel,
            bounds: .outermostAnchors(viewLength: limit, band: band), isMeasured: true)
    }
}

extension DragPart where Name == Corner, Position == Vector2 {
    /// Its position is its offset from the centre of the area.
    static func pictureInPicture(area: Size2, size: Size2, margin: Double, reading: ReadingDirection, feel: DragFeel?)
        -> DragPart
    {
        DragPart(
            .pictureInPicture(
                .corners(of: Rect2(center: .zero, size: area), for: size, margin: margin, reading: reading)),
            feel: feel, isMeasured: area.hasArea && size.hasArea)
    }
}

extension DragPart where Name == OpenState, Position == Double {
    /// Its position is its top edge.
    static func drawer(in area: PanelArea, closedHeight: Double, openHeight: Double, feel: DragFeel?) -> DragPart {
        DragPart(
            .drawer(
                closed: area.top(showing: closedHeight), open: area.top(showing: openHeight), viewLength: area.height),
            feel: feel,
            bounds: .outermostAnchors(viewLength: area.height), isMeasured: area.height > 0)
    }

    /// Its position is its progress. The distance is nil until it has been measured.
    static func player(distance: Double?, feel: DragFeel?) -> DragPart {
        let points = max(distance ?? 1, 1)
        return DragPart(.transition(distance: points), feel: feel, pointsPerUnit: points, isMeasured: distance != nil)
    }
}

extension DragPart where Name == Int, Position == Double {
    static func pager(count: Int, width: Double, reading: ReadingDirection, feel: DragFeel?) -> DragPart {
        DragPart(
            .pager(pageCount: count, pageWidth: width, reading: reading), feel: feel,
            bounds: .outermostAnchors(viewLength: width), isMeasured: count > 0 && width > 0)
    }
}
