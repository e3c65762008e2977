/// The recent path of one finger, in storage that is allocated once.
struct FingerTrail: Equatable, Sendable {
    struct Sample: Equatable, Sendable {
        var time: Seconds
        var position: Vector2
    }

    private static let capacity = 96

    /// Samples closer together than this are thinned, so that the trail spans at least 94 times this at any rate.
    let spacing: Seconds
    /// Oldest first, with times that strictly rise.
    private(set) var samples: [Sample] = []

    init(spacing: Seconds) { self.spacing = spacing }

    /// Forgets the path, and starts another.
    mutating func restart(at sample: Sample) {
        samples.removeAll(keepingCapacity: true)
        samples.reserveCapacity(2 * Self.capacity)
        samples.append(sample)
    }

    /// Adds a sample that is no older than the newest.
    mutating func append(_ sample: Sample) {
        let count = samples.count
        let sharesTime = count > 0 && sample.time - samples[count - 1].time < 1e-6
        if sharesTime || (count > 1 && samples[count - 1].time - samples[count - 2].time < spacing) {
            samples[count - 1] = sample
            return
        }
        if count == 2 * Self.capacity { samples.removeFirst(Self.capacity) }
        samples.append(sample)
    }

    /// The position at a time, on straight lines between the samples.
    func position(at time: Seconds) -> Vector2 {
        guard let index = samples.lastIndex(where: { $0.time <= time }) else { return samples.first?.position ?? .zero }
        guard index + 1 < samples.count else { return samples[index].position }
        let (before, after) = (samples[index], samples[index + 1])
        return before.position + (after.position - before.position) * time.fraction(from: before.time, to: after.time)
    }

    /// The mean velocity between two times.
    func velocity(from start: Seconds, to end: Seconds) -> Vector2 {
        end > start ? (position(at: end) - position(at: start)) / (end - start) : .zero
    }

    /// The farthest that the finger was from where it ended, over the time taken. Unlike a velocity, it survives a turn.
    func speed(over duration: Seconds, until end: Seconds) -> Double {
        let (start, place) = (end - duration, position(at: end))
        var farthest = (position(at: start) - place).length
        for sample in samples where start < sample.time && sample.time < end {
            farthest = max(farthest, (sample.position - place).length)
        }
        return farthest / duration
    }

    /// When the finger last came into a region round its newest position, or the oldest time if it never left.
    /// - Parameter distanceOutside: How far outside the region an offset from that position is. Negative inside.
    func arrival(distanceOutside: (Vector2) -> Double) -> Seconds {
        guard let newest = samples.last else { return 0 }
        var inside = (time: newest.time, distance: distanceOutside(.zero))
        for sample in samples.reversed() {
            let distance = distanceOutside(sample.position - newest.position)
            if distance > 0 {
                return sample.time + (inside.time - sample.time) * distance / (distance - inside.distance)
            }
            inside = (sample.time, distance)
        }
        return inside.time
    }
}
