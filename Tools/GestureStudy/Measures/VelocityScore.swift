import Fluid

extension VelocityTracker.Estimator {
    /// The estimate at the time of the last touch.
    package func velocity(after touches: some Collection<Touch>) -> Vector2 {
        var tracker = VelocityTracker(estimator: self)
        for touch in touches { tracker.add(touch.position, time: touch.time) }
        return tracker.velocity(at: touches.reduce(0) { $1.time })
    }
}

/// How an estimator did on real flings.
package struct VelocityScore {
    /// The yardstick is the mean velocity from this long before a sample to this long after it.
    private static let halfSpan: Seconds = 0.012
    /// Below this, in points a second, a release is hardly a throw, and a relative error means little.
    private static let slowest = 300.0

    /// At each sample, how far the estimate from the samples so far is from the yardstick, as a share of the yardstick.
    package private(set) var errors: [Double] = []
    /// At each sample, the angle between the two, in degrees.
    package private(set) var headingErrors: [Double] = []
    /// At each lift, the vertical estimate over that of the recording's own platform.
    package private(set) var platformRatios: [Double] = []

    package init(_ estimator: VelocityTracker.Estimator, on flings: [RealFling]) {
        for fling in flings {
            if let expected = fling.platformVelocity {
                platformRatios.append(estimator.velocity(after: fling.touches).y / expected)
            }
            let moves = fling.touches.dropLast()
            for index in moves.indices.dropFirst(2) {
                guard let before = moves.position(at: moves[index].time - Self.halfSpan),
                    let after = moves.position(at: moves[index].time + Self.halfSpan)
                else { continue }
                let truth = (after - before) / (2 * Self.halfSpan)
                guard truth.length >= Self.slowest else { continue }
                let estimate = estimator.velocity(after: moves[...index])
                errors.append((estimate - truth).length / truth.length)
                headingErrors.append(abs(truth.degrees(to: estimate)))
            }
        }
    }
}

extension ArraySlice<Touch> {
    /// The position at a time, on straight lines between the samples. Nil outside them.
    fileprivate func position(at time: Seconds) -> Vector2? {
        zip(self, dropFirst()).first { $0.time <= time && time < $1.time }.map {
            $0.position + ($1.position - $0.position) * ((time - $0.time) / ($1.time - $0.time))
        }
    }
}

/// The shape of the real flings that go one way only, which the corpus copies. Both are of a right thumb.
package struct FlingShape {
    /// How far each chord is turned clockwise from the vertical, in degrees.
    package private(set) var tilts: [Double] = []
    /// How far the heading of each one's last three moves is turned from its chord toward the right, in degrees.
    package private(set) var bends: [Double] = []

    package init(_ flings: [RealFling]) {
        for fling in flings where fling.touches.allSatisfy({ $0.position.y * fling.chord.y > -500 }) {
            let last = fling.chord - fling.touches[fling.touches.count - 5].position
            guard last.y * fling.chord.y > 0 else { continue }
            tilts.append(Vector2(x: 0, y: fling.chord.y).degrees(to: fling.chord))
            bends.append(fling.chord.degrees(to: last) * (fling.chord.y < 0 ? 1 : -1))
        }
    }
}
