import Fluid

/// A measured motion, with its times and its values each scaled to run from 0 to 1.
struct Samples {
    /// The best fit of `level + first × f(t) + second × g(t)`, for two given shapes f and g.
    struct Blend {
        var level, first, second: Double
        var residuals: [Double]
        /// The sum of the squared residuals.
        var cost: Double
    }

    let times: [Double]
    let values: [Double]

    var count: Int { times.count }

    /// At most about `limit` samples: some evenly spread, and some crowded at the start, where a spring does most.
    func thinned(to limit: Int) -> Samples {
        guard count > limit else { return self }
        let shares = (0...limit / 2).map { Double($0) / Double(limit / 2) }
        let early = shares.map { Int(Math.power(Double(count), $0)) - 1 }
        let rows = Set(early + shares.map { Int($0 * Double(count - 1)) }).sorted()
        return Samples(times: rows.map { times[$0] }, values: rows.map { values[$0] })
    }

    /// Solves for the level and the two weights by least squares. A shape that adds nothing gets no weight.
    func blend(_ shapes: (Double) -> (f: Double, g: Double)) -> Blend {
        let basis = times.map(shapes)
        var (meanF, meanG, meanY) = (0.0, 0.0, 0.0)
        for (shape, value) in zip(basis, values) {
            meanF += shape.f
            meanG += shape.g
            meanY += value
        }
        (meanF, meanG, meanY) = (meanF / Double(count), meanG / Double(count), meanY / Double(count))
        var (ff, fg, gg, fy, gy) = (0.0, 0.0, 0.0, 0.0, 0.0)
        for (shape, value) in zip(basis, values) {
            let (f, g, y) = (shape.f - meanF, shape.g - meanG, value - meanY)
            (ff, fg, gg, fy, gy) = (ff + f * f, fg + f * g, gg + g * g, fy + f * y, gy + g * y)
        }
        let determinant = ff * gg - fg * fg
        let second = determinant > 1e-12 * ff * gg ? (ff * gy - fg * fy) / determinant : 0
        let first = ff > 1e-24 ? (fy - second * fg) / ff : 0
        let level = meanY - first * meanF - second * meanG
        let residuals = zip(basis, values).map { $1 - level - first * $0.f - second * $0.g }
        return Blend(level: level, first: first, second: second, residuals: residuals, cost: dot(residuals, residuals))
    }

    /// The Bayesian information criterion: a fit's error, with a charge for each number that was fitted. Lower is better.
    func score(cost: Double, unknowns: Int) -> Double {
        // Errors below a millionth of the move are rounding, and count as equal.
        Double(count) * Math.logarithm(cost / Double(count) + 1e-12) + Double(unknowns) * Math.logarithm(Double(count))
    }
}

func dot(_ first: [Double], _ second: [Double]) -> Double { zip(first, second).reduce(0) { $0 + $1.0 * $1.1 } }
