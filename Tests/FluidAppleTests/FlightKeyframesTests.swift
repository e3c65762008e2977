import FluidSprings
import Foundation
import Testing

/// The motions are written out here, and owe nothing to Fluid's springs.
@MainActor struct FlightKeyframesTests {
    /// The most that the lines between samples stray in a motion's first second, and the number of samples.
    ///
    /// A second thing follows the motion, as far down as `limit`.
    private func worstError(limit: Double = -.infinity, of motion: (Double) -> Double) -> (points: Double, samples: Int)
    {
        func position(at time: Double, of row: Int) -> Double { row == 0 ? motion(time) : max(motion(time), limit) }
        let frames = FlightKeyframes(from: 0, to: 1, longestStep: 0.25, weights: [.one, .one]) { time, row in
            var numbers = FlightKeyframes.Row.zero
            numbers[0] = position(at: time, of: row)
            return numbers
        }
        var worst = 0.0
        for next in frames.times.indices.dropFirst() {
            let (start, end) = (frames.times[next - 1], frames.times[next])
            for share in stride(from: 0.0625, to: 1, by: 0.0625) {
                let line = frames[next - 1, 1][0] * (1 - share) + frames[next, 1][0] * share
                worst = max(worst, abs(line - position(at: start + (end - start) * share, of: 1)))
            }
        }
        return (worst, frames.times.count)
    }

    @Test("Lines stay within 0.25 points of any spring, also where a limit cuts it off", arguments: [false, true])
    func springs(isCutOff: Bool) {
        var worst = 0.0
        for distance in stride(from: 3.0, through: 900, by: 29.9) {
            for frequency in [6.0, 12, 17, 25, 40] {
                for damping in [0.3, 0.55, 0.8, 0.999] {
                    for velocity in [-4000.0, -900, 0, 1500] {
                        let (decay, swing) = (damping * frequency, frequency * (1 - damping * damping).squareRoot())
                        let error = worstError(limit: isCutOff ? distance / 5 : -.infinity) { time in
                            let wave =
                                distance * cos(swing * time) + (velocity + decay * distance) / swing * sin(swing * time)
                            return exp(-decay * time) * wave
                        }
                        worst = max(worst, error.points)
                    }
                }
            }
        }
        #expect(worst <= 0.25)
    }

    /// A line of length h misses a parabola of acceleration a by a h² / 8, so 1,000 points a second² need 23 lines.
    @Test("A smooth curve takes at most half as many samples again as it must") func economy() {
        let (points, samples) = worstError { 500 * $0 * $0 }
        #expect(points <= 0.25 && samples <= 35)
    }
}
