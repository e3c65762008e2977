// Both estimators need at least two samples.
extension FingerTrail {
    /// The trail is read in even steps of this length, so that the sample rate has no effect.
    private static let step: Seconds = 0.008
    /// The time over which a step's say in the heading falls to 1/e. Longer than a thumb's roll as it lifts.
    private static let headingMemory: Seconds = 0.04
    /// The stretch whose mean speed the estimate may at most double.
    private static let finalStretch: Seconds = 0.032

    /// The velocity of a unit mass that the finger has pushed along its heading.
    ///
    /// Each step does the work (u − v) |u| on a mass that moves at v. Doing that along one heading, and not along x
    /// and y apart, makes the answer the same in every direction.
    var impulseVelocity: Vector2 {
        let (start, end) = (samples[0].time, samples[samples.count - 1].time)
        let steps = Int(min(end - start, VelocityTracker.window) / Self.step + 1e-6)
        guard steps > 1 else { return velocity(from: max(start, end - VelocityTracker.window), to: end) }
        func stepVelocity(age: Int) -> Vector2 {
            velocity(from: end - Double(age + 1) * Self.step, to: end - Double(age) * Self.step)
        }

        // The heading is the principal axis of the steps, so a fast step counts for more than a slow one.
        var (xx, xy, yy) = (0.0, 0.0, 0.0)
        for age in 0..<steps {
            let (step, weight) = (
                stepVelocity(age: age), Math.exponential(-Double(age) * Self.step / Self.headingMemory)
            )
            xx += weight * step.x * step.x
            xy += weight * step.x * step.y
            yy += weight * step.y * step.y
        }
        let spread = Vector2(x: xx - yy, y: 2 * xy).length
        let axis = xx >= yy ? Vector2(x: xx - yy + spread, y: 2 * xy) : Vector2(x: 2 * xy, y: yy - xx + spread)
        let recent = velocity(from: max(start, end - Self.finalStretch), to: end)
        guard axis.length > 0 else { return recent }
        let heading = axis / axis.length

        var speed = stepVelocity(age: steps - 1).dot(heading)
        for age in (0..<steps - 1).reversed() {
            let push = stepVelocity(age: age).dot(heading)
            let energy = speed * abs(speed) / 2 + (push - speed) * abs(push)
            speed = energy.unitSign * (2 * abs(energy)).squareRoot()
        }
        // A finger that slows does little work, which would leave the mass flying on without it.
        let finalSpeed = recent.dot(heading)
        return heading * (speed * finalSpeed > 0 ? speed.unitSign * min(abs(speed), 2 * abs(finalSpeed)) : finalSpeed)
    }

    /// The slope, at the newest sample, of the parabola that fits the window best.
    var leastSquaresVelocity: Vector2 {
        let newest = samples[samples.count - 1]
        // Sums of tⁿ and of tⁿ times the position, with t in windows before the newest sample.
        var (s0, s1, s2, s3, s4) = (0.0, 0.0, 0.0, 0.0, 0.0)
        var (p0, p1, p2) = (Vector2.zero, Vector2.zero, Vector2.zero)
        for sample in samples where newest.time - sample.time <= VelocityTracker.window {
            let (t, offset) = ((sample.time - newest.time) / VelocityTracker.window, sample.position - newest.position)
            (s0, s1, s2, s3, s4) = (s0 + 1, s1 + t, s2 + t * t, s3 + t * t * t, s4 + t * t * t * t)
            (p0, p1, p2) = (p0 + offset, p1 + offset * t, p2 + offset * (t * t))
        }
        let (linear, cross, square) = (s2 - s1 * s1 / s0, s3 - s1 * s2 / s0, s4 - s2 * s2 / s0)
        let determinant = linear * square - cross * cross
        guard s0 > 2, determinant > 1e-9 * linear * square else {
            return velocity(from: samples[samples.count - 2].time, to: newest.time)
        }
        let slope = (p1 - p0 * (s1 / s0)) * square - (p2 - p0 * (s2 / s0)) * cross
        let fitted = slope / (determinant * VelocityTracker.window)
        // A parabola through a finger that slows hard has already turned back, although the finger has not.
        let recent = velocity(from: max(samples[0].time, newest.time - Self.finalStretch), to: newest.time)
        return fitted.dot(recent) < 0 ? .zero : fitted
    }
}
