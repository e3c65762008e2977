import Fluid
import Foundation
import Testing

struct SineAndCosineTests {
    @Test("The joint sine and cosine agree with the C library", arguments: [1e-9, 7, -7, 3000, 999_999, 1e13])
    func matchesLibrary(largest: Double) {
        let seams: [Double] = (0..<16).map { Double($0) * .pi / 4 }
        let sweep: [Double] = (0...20_000).map { largest * Double($0) / 20_000 }
        let worst = (sweep + seams.map(\.nextDown) + seams.map(\.nextUp)).map { (angle: Double) -> Double in
            let (sine, cosine) = Math.sineAndCosine(angle)
            return max(abs(sine - sin(angle)), abs(cosine - cos(angle)))
        }
        #expect(worst.allSatisfy { $0 < 3e-16 })
    }

    @Test("An angle that is not finite gives NaN", arguments: [Double.nan, .infinity])
    func badAngle(angle: Double) { #expect(Math.sineAndCosine(angle).sine.isNaN) }
}
