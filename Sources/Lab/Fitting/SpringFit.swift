import Fluid
import FluidTesting
import Scenes

/// The spring that comes nearest to a measured motion, and whether that motion is a spring at all.
package struct SpringFit {
    /// One more than the numbers that are fitted.
    private static var fewestTimes: Int { 6 }

    package let move: SpringMove
    /// The root of the mean squared difference from the table, as a fraction of the range of its values.
    package let error: Double
    /// The standard errors of the response, in seconds, and of the damping ratio.
    let uncertainty: (response: Seconds, dampingRatio: Double)
    /// Why the motion is no spring, or nil if it is one.
    let objection: String?

    /// Fits a table with the columns `time` and `value`.
    package init(file bytes: [UInt8]) throws(InputError) {
        let table = try Table(FileText(bytes), columns: ["value"])
        try self.init(times: table.times, values: table.columns[0])
    }

    /// Fits values at times that never fall.
    init(times: [Seconds], values: [Double]) throws(InputError) {
        let distinct = 1 + zip(times, times.dropFirst()).count { $0 < $1 }
        guard distinct >= Self.fewestTimes, let low = values.min(), let high = values.max() else {
            throw InputError("a fit needs rows at \(Self.fewestTimes) different times, and the table has \(distinct)")
        }
        let span = times[times.count - 1] - times[0]
        guard (0.001...Limit.duration).contains(span) else {
            throw InputError(
                "the table lasts \(span.text()) s, beyond the limit of 0.001 to \(Limit.duration.text()) s; "
                    + "are its times in seconds?")
        }
        guard max(-low, high) <= Limit.coordinate else {
            throw InputError("a value is beyond the limit of ±\(Limit.coordinate.text())")
        }
        guard high - low > 1e-12 else { throw InputError("the value never changes, so the motion is no spring") }

        let all = Samples(times: times.map { ($0 - times[0]) / span }, values: values.map { ($0 - low) / (high - low) })
        let samples = all.thinned(to: 1000)
        let search = SpringSearch.best(for: samples)
        let (spring, blend) = (search.spring, search.blend)
        let move = SpringMove(
            SpringCurve(response: spring.response * span, dampingRatio: spring.dampingRatio),
            from: low + (blend.level + blend.first) * (high - low), to: low + blend.level * (high - low),
            velocity: blend.second * (high - low) / span)
        let misses = zip(times, values).map { ($1 - move.state(at: $0 - times[0]).position) / (high - low) }
        let doubt = search.uncertainty
        self.move = move
        error = (dot(misses, misses) / Double(misses.count)).squareRoot()
        uncertainty = (doubt.response * move.spring.response, doubt.dampingRatio)
        objection = Self.objection(to: search, of: samples, span: span)
    }

    private static func objection(to search: SpringSearch, of samples: Samples, span: Seconds) -> String? {
        let (cost, residuals) = (search.blend.cost, search.blend.residuals)
        guard cost < 0.2 * samples.blend({ _ in (0, 0) }).cost else { return "no spring explains most of its change" }
        if let likeness = likeness(of: samples, span: span, betterThan: search) { return likeness }

        // Noise differs from row to row, where a wrong shape misses on the same side for many rows together.
        let error = (cost / Double(samples.count)).squareRoot()
        let steps = zip(residuals, residuals.dropFirst()).map { $1 - $0 }
        let noise = (dot(steps, steps) / Double(2 * steps.count)).squareRoot()
        if error > 0.08 || (error > 0.01 && error > 1.5 * noise) {
            let waits = samples.values.prefix(3).allSatisfy { $0 == samples.values[0] }
            return "the nearest spring misses it by \(error.percent) of the move, which noise does not explain"
                + (waits ? "; if it waits before it moves, remove the rows before the move" : "")
        }
        guard search.uncertainty.response < 0.25, abs(search.blend.level - 0.5) < 5 else {
            return "very different springs fit it equally well; trace more of the motion, or more precisely"
        }
        // Half a swing with no damping looks like many an easing, until the spring swings back.
        guard search.spring.dampingRatio >= 0.02 || search.spring.response < 1.5 else {
            return "it neither settles nor swings back; if it goes on to, trace more of the motion"
        }
        return nil
    }

    private static func likeness(of samples: Samples, span: Seconds, betterThan search: SpringSearch) -> String? {
        let few = samples.thinned(to: 80)
        let rival = Rival.best(for: few)
        let spring = few.blend {
            let state = search.spring.state(at: $0, from: search.blend.first, to: 0, velocity: search.blend.second)
            return (state.position, 0)
        }
        // A spring can imitate a decay exactly, so there a tie goes against it. An easing must do clearly better.
        guard
            few.score(cost: rival.cost, unknowns: rival.easing == nil ? 3 : 5)
                < few.score(cost: spring.cost, unknowns: 4),
            rival.cost < 0.03 * 0.03 * Double(few.count)
        else { return nil }
        let duration = rival.duration * span
        guard let easing = rival.easing else {
            return
                "it is a decay, like a coasting scroll view, at a rate of \(Math.exponential(-0.001 / duration).text(digits: 5))"
        }
        return easing == .linear
            ? "it moves at a steady speed"
            : "it is the easing curve \(easing.rawValue), over \(duration.text(digits: 3)) s"
    }
}
