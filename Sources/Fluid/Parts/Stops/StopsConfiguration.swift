#if !hasFeature(Embedded)
    /// A view that is dragged along a track, and rests on named stops. The track is its space, so the stops follow the layout.
    ///
    /// Its position is that view's centre, and its progress runs from the start of the track (0) to the end (1).
    public struct StopsConfiguration<Name: Hashable & Sendable>: PartConfiguration {
        public static var name: String { "stops" }
        public static var inputs: PartInputs { .arrowKeysOnceTouched }

        public var space: PartSpace
        /// Where it can rest. VoiceOver and recordings call a stop by the description of its name.
        public var stops: Stops<Name>
        /// Whether the track runs in the reading direction, and not from the top down.
        public var isHorizontal = true
        /// Whether it reaches another stop only by being carried there. No flick sets it off, which suits a slide to confirm.
        public var needsFullDrag: Bool
        /// What VoiceOver calls it.
        public var label: String
        /// Changes to ``DragFeel/standard``.
        public var feel: DragFeel?
        /// Where the view has been laid out.
        package var thumb = Rect2(center: .zero, size: .zero)

        public init(
            stops: Stops<Name>, needsFullDrag: Bool = false, label: String = "Picker", feel: DragFeel? = nil,
            space: PartSpace = PartSpace()
        ) {
            (self.stops, self.needsFullDrag, self.label, self.feel, self.space) = (
                stops, needsFullDrag, label, feel, space
            )
        }

        public var isMeasured: Bool { space.hasArea && !isEmpty }
        public var isEmpty: Bool { stops.names.isEmpty }

        public func makeSubject() -> StopsEngine { StopsEngine(wrapped: makeDraggable(), needsFullDrag: needsFullDrag) }

        public func update(_ engine: inout StopsEngine, from old: Self, at time: Seconds) {
            let kept = old.place(of: engine).flatMap(stops.names.firstIndex(of:))
            engine.needsFullDrag = needsFullDrag
            engine.wrapped.adopt(makeDraggable(), inPlaceOf: old.makeDraggable(), at: time)
            if let kept, kept != engine.wrapped.anchor { engine.wrapped.move(to: kept, at: time) }
        }

        public func place(of engine: StopsEngine) -> Name? {
            guard let index = engine.wrapped.anchor, index < stops.names.count else { return nil }
            return stops.names[index]
        }

        public func move(_ engine: inout StopsEngine, to name: Name, animation: PartAnimation, at time: Seconds) {
            if let index = stops.names.firstIndex(of: name) {
                engine.wrapped.move(to: index, animation: animation, at: time)
            }
        }

        public func commands(moving engine: StopsEngine, to name: Name) -> [PartCommand] {
            [PartCommand(String(describing: name))]
        }

        public func place(named command: PartCommand, for engine: StopsEngine) -> Name? {
            if let name = stops.names.first(where: { String(describing: $0) == command.name }) { return name }
            // An arrow key is no more deliberate than a flick.
            let step =
                command.name == "step"
                ? command.count : (needsFullDrag ? nil : command.arrow.map { Int($0.dot(direction.unit)) })
            guard let step, step != 0, let index = engine.wrapped.anchor, !isEmpty else { return nil }
            return stops.names[Int((Double(index) + Double(step)).clamped(0, Double(stops.names.count - 1)))]
        }

        public func position(of engine: StopsEngine, at time: Seconds) -> Vector2 {
            let along = space.frame.center + direction.offset(by: (engine.wrapped.position(at: time) - 0.5) * travel)
            return isHorizontal ? Vector2(x: along.x, y: thumb.center.y) : Vector2(x: thumb.center.x, y: along.y)
        }

        public func progress(of engine: StopsEngine, at time: Seconds) -> Double { engine.wrapped.position(at: time) }

        public func frame(of layer: SingleLayer) -> Rect2 { thumb }

        /// Its offset from where it was laid out.
        public func pose(of layer: SingleLayer, in engine: StopsEngine, at time: Seconds) -> ViewPose {
            ViewPose(offset: position(of: engine, at: time) - thumb.center)
        }

        public func accessibility(of engine: StopsEngine, at time: Seconds) -> PartAccessibility {
            var accessibility = PartAccessibility(label: label, value: place(of: engine).map { String(describing: $0) })
            if needsFullDrag {
                accessibility.activation = PartCommand("step", value: 1)
            } else {
                (accessibility.increment, accessibility.decrement) = (
                    PartCommand("step", value: 1), PartCommand("step", value: -1)
                )
            }
            return accessibility
        }

        public mutating func exchangeSettings(with settings: inout PartSettings) {
            var shares = stops.shares
            settings.exchange("stops", &shares)
            var exchanged: [(Name, Double)] = []
            for (index, share) in shares.enumerated() {
                var word = settings.isReading ? "" : String(describing: stops.names[index])
                settings.exchange("stop.\(index)", &word)
                if let name = stops.names.first(where: { String(describing: $0) == word }) ?? word as? Name {
                    exchanged.append((name, share))
                }
            }
            if settings.isReading { stops = Stops(at: exchanged) }
            settings.exchange("thumb", &thumb)
            settings.exchange("isHorizontal", &isHorizontal)
            settings.exchange("needsFullDrag", &needsFullDrag)
            settings.exchange("feel", &feel)
        }

        private var direction: DragDirection { isHorizontal ? .trailing(space.reading) : .down }

        /// How far the view goes from one end of the track to the other, in points.
        private var travel: Double {
            max(space.length(along: direction) - (isHorizontal ? thumb.size.width : thumb.size.height).usableLength, 1)
        }

        private func makeDraggable() -> Draggable<Int, Double> {
            Draggable(
                Anchors(stops.shares.enumerated().map { ($0, $1) }), at: 0, direction: direction,
                bounds: .outermostAnchors(viewLength: 20),
                feel: DragFeel.standard.changed(by: feel), pointsPerUnit: travel)
        }
    }
#endif

/// The interaction of a `StopsConfiguration`.
public struct StopsEngine: InteractionWrapper, Equatable {
    /// Its position is the share of the track, and its anchors are the indices of the stops.
    public var wrapped: Draggable<Int, Double>
    var needsFullDrag: Bool

    /// A release slower than this, in points a second, goes to the nearest stop.
    private static var flickSpeed: Double { 200 }

    /// It keeps a drag along it also at an end, as a switch does.
    public func claim(on touch: Touch) -> TouchClaim { wrapped.claim(on: touch, room: DragRoom()) }

    /// Takes the next touch. A full drag is one that ends within the last tenth of the way to its stop.
    public mutating func handle(_ touch: Touch) {
        guard touch.phase == .up, let start = wrapped.anchor else { return wrapped.handle(touch) }
        let places = wrapped.anchors.places
        guard needsFullDrag else {
            // A tap on a segment may land on the view as it passes, and means that segment.
            let isTap = wrapped.isHeld && !wrapped.session.isDeliberate
            let passing = places.nearest(to: wrapped.body.position(at: touch.time), preferring: start)
            // Stops lie so close that even a slow finger would coast past the one that it has carried the view to.
            let isCarry = !touch.isWheel && wrapped.session.velocity(at: touch.time).length < Self.flickSpeed
            wrapped.handle(touch) { position, _ in
                isCarry ? places.nearest(to: position, preferring: start)?.index : nil
            }
            if isTap, let passing, passing.index != start { wrapped.move(to: passing.index, at: wrapped.session.time) }
            return
        }
        let carried = abs(wrapped.session.travel.dot(wrapped.direction.unit)) / wrapped.pointsPerUnit
        wrapped.handle(touch) { position, _ in
            guard let near = places.nearest(to: position, preferring: start), near.index != start else { return start }
            // A finger that catches it on its way back has not carried it there.
            let isCarried = carried >= abs(near.point.x - places[start].x) / 2
            return isCarried && position.x.fraction(from: places[start].x, to: near.point.x) >= 0.9 ? near.index : start
        }
    }
}
