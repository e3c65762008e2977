import FluidApple
import Testing

struct RelativeLaunchTests {
    @Test("The velocity is in lengths of the move, and positive toward the target")
    func alongALine() {
        #expect(RelativeLaunch(from: 100.0, to: 300, velocity: 600).velocity == 3)
        #expect(RelativeLaunch(from: 300.0, to: 100, velocity: 600).velocity == -3)
        #expect(RelativeLaunch(from: 300.0, to: 100, velocity: 600).start == 300)
    }

    @Test("In the plane only the part along the move counts")
    func inThePlane() {
        // A 3-4-5 move of 50 points, with 100 points a second along it and 500 across.
        let launch = RelativeLaunch(from: .zero, to: Vector2(x: 30, y: 40), velocity: Vector2(x: 60 + 400, y: 80 - 300))
        #expect(abs(launch.velocity - 2) < 1e-12)
    }

    @Test("A move of no length is nudged, so that the animator leaves at the real velocity")
    func noLength() {
        let (target, velocity) = (Vector2(x: 10, y: 20), Vector2(x: -300, y: 400))
        let launch = RelativeLaunch(from: target, to: target, velocity: velocity)
        #expect(abs((target - launch.start).length - 0.1) < 1e-12)
        #expect(((target - launch.start) * launch.velocity - velocity).length < 1e-6)
    }

    @Test("No velocity, or a bad one, starts from rest", arguments: [0, .nan, .infinity] as [Double], [5.0, 9])
    func fromRest(velocity: Double, target: Double) {
        let launch = RelativeLaunch(from: 5, to: target, velocity: velocity)
        #expect(launch.start == 5 && launch.velocity == 0)
    }
}
