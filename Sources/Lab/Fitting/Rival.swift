import Fluid
import Scenes

/// A motion that is often mistaken for a spring, fitted to the same samples.
struct Rival {
    /// Nil for a decay.
    let easing: Easing?
    /// An easing's duration, or a decay's time constant, as a share of the samples' span.
    let duration: Double
    /// The sum of the squared residuals.
    let cost: Double

    /// The decay or the easing curve that fits best.
    static func best(for samples: Samples) -> Rival {
        Easing.allCases.map { Rival($0, fittedTo: samples) }
            .reduce(Rival(nil, fittedTo: samples)) { $1.cost <= $0.cost ? $1 : $0 }
    }

    private init(_ easing: Easing?, fittedTo samples: Samples) {
        let curve = easing?.curve
        func cost(_ logarithm: Double) -> Double {
            let duration = Math.exponential(logarithm)
            return samples.blend { (curve?.value(at: min($0 / duration, 1)) ?? Math.exponential(-$0 / duration), 0) }
                .cost
        }
        var best = stride(from: -6.0, through: 2, by: 0.4).map { (place: $0, cost: cost($0)) }
            .reduce((place: 0.0, cost: Double.infinity)) { $1.cost < $0.cost ? $1 : $0 }
        var step = 0.2
        while step > 1e-6 {
            for place in [best.place - step, best.place + step] {
                let tried = cost(place)
                if tried < best.cost { best = (place, tried) }
            }
            step /= 2
        }
        (self.easing, duration, self.cost) = (easing, Math.exponential(best.place), best.cost)
    }
}
