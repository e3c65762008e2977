import Fluid
import Foundation
import Testing

@Suite(.enabled(if: Reference.isAvailable))
struct ReferenceTests {
    struct Easing: Decodable {
        let name: String
        let controlPoints: [Double]
        let points: [[Double]]
        let tolerance: Double?
        let of: String?
    }

    struct Stretch: Decodable { let dimension, overshoot, shown, tolerance: Double }

    struct Simulation: Decodable {
        struct Check: Decodable {
            let of: String
            let t: Double
            let value, tolerance, floor: Double?
        }

        let name: String
        let start, v0: Double
        let dragPerSecond, mass, stiffness, dampingRatio, target: Double?
        let checks: [Check]
    }

    @Test("Bézier curves agree with Apple's and Chromium's", arguments: ["bezier_apple", "bezier_chromium"])
    func easings(file: String) throws {
        for easing in try Reference.cases(file, as: Easing.self) {
            let curve = BezierCurve(
                easing.controlPoints[0], easing.controlPoints[1], easing.controlPoints[2], easing.controlPoints[3])
            for point in easing.points {
                let result = easing.of == "slope" ? curve.slope(at: point[0]) : curve.value(at: point[0])
                #expect(isNear(result, point[1], within: easing.tolerance ?? 0.00015), "\(easing.name) at \(point[0])")
            }
        }
    }

    @Test("The rubber band agrees with UIKit's")
    func rubberBand() throws {
        for row in try Reference.cases("uikit_rubber_band", as: Stretch.self) {
            #expect(
                isNear(
                    RubberBand.standard.stretch(forPull: row.overshoot, viewLength: row.dimension), row.shown,
                    within: row.tolerance))
        }
    }

    @Test("Springs and friction agree with Flutter's")
    func flutter() throws {
        for row in try Reference.cases("flutter_physics", as: Simulation.self) {
            for check in row.checks {
                let state: MotionState
                if let drag = row.dragPerSecond {
                    state = Decay(rate: pow(drag, 0.001)).state(at: check.t, from: row.start, velocity: row.v0)
                } else {
                    let spring = SpringCurve(
                        response: 2 * .pi * (row.mass! / row.stiffness!).squareRoot(), dampingRatio: row.dampingRatio!)
                    state = spring.state(at: check.t, from: row.start, to: row.target!, velocity: row.v0)
                }
                let result = check.of == "position" ? state.position : state.velocity
                let agrees =
                    check.floor.map { result.rounded(.down) == $0 }
                    ?? isNear(result, check.value!, within: check.tolerance!)
                #expect(agrees, "\(row.name): \(check.of) at \(check.t) is \(result)")
            }
        }
    }
}
