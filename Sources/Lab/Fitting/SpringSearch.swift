import Fluid

/// Finds the spring that fits some samples best.
///
/// A move is linear in its start, its target and its velocity, so those are solved exactly for every spring that is
/// tried. That leaves a search in two dimensions: a coarse grid, then Levenberg–Marquardt.
struct SpringSearch {
    /// The logarithm of the response, and that of one plus the damping ratio.
    private typealias Guess = Vector2

    private let samples: Samples
    private let isThrown: Bool
    private var guess: Guess
    private(set) var blend: Samples.Blend

    /// The better of a move from rest and a thrown one. Noise blurs the first less, so it wins unless clearly worse.
    static func best(for samples: Samples) -> SpringSearch {
        let coarse = samples.thinned(to: 80)
        let firstGap = samples.times.first { $0 > 0 } ?? 1
        // From a swing that two samples barely catch to one of which the table shows a sixteenth.
        let (shortest, longest) = (Math.logarithm(max(min(firstGap, 0.25) * 2, 1e-5)), Math.logarithm(16))
        let responses = stride(from: shortest, through: longest, by: 0.12)
        let starts = [0.04, 0.25, 0.7, 1.6].compactMap { ratio in
            responses.map { SpringSearch(coarse, isThrown: true, Guess(x: $0, y: Math.logarithmOfOnePlus(ratio))) }
                .min { $0.blend.cost < $1.blend.cost }?.refined()
        }
        let nearest = starts.map { SpringSearch(samples, isThrown: true, $0.guess) }.min {
            $0.blend.cost < $1.blend.cost
        }
        let thrown = (nearest ?? SpringSearch(samples, isThrown: true, .zero)).refined()
        let released = SpringSearch(samples, isThrown: false, thrown.guess).refined()
        return released.score <= thrown.score ? released : thrown
    }

    private init(_ samples: Samples, isThrown: Bool, _ guess: Guess) {
        (self.samples, self.isThrown) = (samples, isThrown)
        self.guess = Guess(x: guess.x.clamped(-12, 6), y: guess.y.clamped(0, 6))
        let spring = Self.spring(self.guess)
        let frequency = 2 * .pi / spring.response
        blend = samples.blend { time in
            // The velocity after a unit displacement is −ω² times the position after a unit velocity.
            let state = spring.state(at: time, from: 1, to: 0)
            return (state.position, isThrown ? -state.velocity / (frequency * frequency) : 0)
        }
    }

    var spring: SpringCurve { Self.spring(guess) }

    var score: Double { samples.score(cost: blend.cost, unknowns: unknowns) }

    /// The standard errors of the response, as a fraction of it, and of the damping ratio.
    var uncertainty: (response: Double, dampingRatio: Double) {
        let (a, b) = slopes()
        let (aa, ab, bb) = (dot(a, a), dot(a, b), dot(b, b))
        let variance = (blend.cost / Double(samples.count - unknowns) + 1e-14) / max(aa * bb - ab * ab, 0)
        return ((variance * bb).squareRoot(), (variance * aa).squareRoot() * (1 + spring.dampingRatio))
    }

    private var unknowns: Int { isThrown ? 5 : 4 }

    private static func spring(_ guess: Guess) -> SpringCurve {
        SpringCurve(response: Math.exponential(guess.x), dampingRatio: Math.exponentialMinusOne(guess.y))
    }

    /// How the residuals change with each part of the guess.
    private func slopes() -> ([Double], [Double]) {
        func slope(along step: Guess) -> [Double] {
            zip(SpringSearch(samples, isThrown: isThrown, guess + step * 1e-6).blend.residuals, blend.residuals)
                .map { ($0 - $1) * 1e6 }
        }
        return (slope(along: Guess(x: 1, y: 0)), slope(along: Guess(x: 0, y: 1)))
    }

    private func refined() -> SpringSearch {
        var (best, caution) = (self, 1e-3)
        for _ in 0..<60 {
            let (a, b) = best.slopes()
            let (aa, ab, bb) = (dot(a, a), dot(a, b), dot(b, b))
            let (ar, br) = (dot(a, best.blend.residuals), dot(b, best.blend.residuals))
            let before = best.blend.cost
            while caution < 1e6, best.blend.cost == before {
                let (left, right) = (aa * (1 + caution), bb * (1 + caution))
                var step = Guess(x: ab * br - right * ar, y: ab * ar - left * br) * (1 / (left * right - ab * ab))
                // At no damping, only the response is free to move.
                if best.guess.y == 0, step.y < 0 { step = Guess(x: -ar / left, y: 0) }
                let next = SpringSearch(samples, isThrown: isThrown, best.guess + step)
                if next.blend.cost < before { (best, caution) = (next, caution / 10) } else { caution *= 10 }
            }
            if best.blend.cost >= before * (1 - 1e-7) { break }
        }
        return best
    }
}
