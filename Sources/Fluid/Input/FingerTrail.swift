/// The recent path of one finger, in storage that is allocated once.
struct FingerTrail: Equatable, Sendable {
    struct Sample: Equatable, Sendable {
        var time: Seconds
        var position: Vector2
    }

    /// Samples closer together than this are thinned, so that `capacity` of them span 120 ms at any rate.
    private static let spacing: Seconds = 0.002
    private static let capacity = 64

    /// Oldest first, with times that strictly rise.
    private(set) var samples: [Sample] = []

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
        if sharesTime || (count > 1 && samples[count - 1].time - samples[count - 2].time < Self.spacing) {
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
}
