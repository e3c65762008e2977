/// The places of a set of anchors, known by their indices.
struct AnchorPlaces: Equatable, Sendable {
    /// One anchor. With a period, `point` says which of its repeats.
    struct Stop: Equatable, Sendable {
        var index: Int
        var point: Vector2
    }

    var points: [Vector2] = []
    /// The distance along x after which the anchors repeat.
    var period: Double?

    /// The corners of the smallest box around the anchors. Nil if there are none, or they repeat.
    var extent: (lower: Vector2, upper: Vector2)? {
        guard period == nil, let first = points.first else { return nil }
        return points.reduce((first, first)) { box, point in
            (
                Vector2(x: min(box.0.x, point.x), y: min(box.0.y, point.y)),
                Vector2(x: max(box.1.x, point.x), y: max(box.1.y, point.y))
            )
        }
    }

    /// An anchor's repeat that is nearest to `point`.
    func stop(_ index: Int, near point: Vector2) -> Stop {
        var place = points[index]
        if let period { place.x += period * ((point.x - place.x) / period).rounded() }
        return Stop(index: index, point: place)
    }

    /// The nearest anchor. A tie goes to `favourite`, so that the order of the anchors has no say.
    func nearest(to point: Vector2, preferring favourite: Int?) -> Stop? {
        var best: (stop: Stop, distance: Double)?
        for index in points.indices {
            let stop = stop(index, near: point)
            let distance = (stop.point - point).length
            if let best, distance > best.distance || (distance == best.distance && index != favourite) { continue }
            best = (stop, distance)
        }
        return best?.stop
    }

    /// The nearest anchor on either side of `x`, not counting one exactly there. Infinite where there is none.
    func neighbours(of x: Double) -> (below: Double, above: Double) {
        var (below, above) = (-Double.infinity, Double.infinity)
        func consider(_ place: Double) {
            if place < x { below = max(below, place) } else if place > x { above = min(above, place) }
        }
        for index in points.indices {
            let place = stop(index, near: Vector2(x: x, y: 0)).point.x
            consider(place)
            guard let period else { continue }
            consider(place - period)
            consider(place + period)
        }
        return (below, above)
    }
}

extension AnchorPlaces {
    /// The anchor `count` places along x from `point`, or the last one that way.
    func stop(_ count: Int, from point: Vector2) -> Stop? {
        var place = point
        // Repeating anchors have no last one, so a wild count needs an end.
        for _ in 0..<min(count.magnitude, 1000) {
            let (below, above) = neighbours(of: place.x)
            guard let next = (count > 0 ? above : below).usable else { break }
            place.x = next
        }
        return nearest(to: place, preferring: nil)
    }
}
