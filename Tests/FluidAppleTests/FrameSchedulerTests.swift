import FluidApple
import Testing

@MainActor struct FrameSchedulerTests {
    let device = ScriptedDevice()

    @Test("Requests share one link, which stops with the last of them")
    func sharesOneLink() {
        let requests = (0..<3).map { _ in FrameRequest(scheduler: device.scheduler) }
        #expect(!device.isRunning)
        for request in requests { request.schedule = .frames }
        #expect(device.linksStarted == 1)
        requests[0].schedule = .idle
        requests[1].schedule = .idle
        #expect(device.isRunning)
        requests[2].schedule = .idle
        #expect(!device.isRunning)
    }

    @Test("A frame is drawn for the time at which it will be shown, and a change after it is not stamped earlier")
    func drawsAhead() {
        let request = FrameRequest(scheduler: device.scheduler)
        var times: [Seconds] = []
        request.onFrame = { times.append($0) }
        request.schedule = .frames
        device.draw?(100.016)
        #expect(times == [100.016])
        #expect(device.scheduler.now == 100.016)
        device.now = 101
        #expect(device.scheduler.now == 101)
    }

    @Test("A stale or broken frame time gives way to the clock", arguments: [100.02, .nan, .infinity])
    func staleFrame(target: Seconds) {
        let request = FrameRequest(scheduler: device.scheduler)
        var times: [Seconds] = []
        request.onFrame = { times.append($0) }
        request.schedule = .frames
        device.now = 700
        device.draw?(target)
        #expect(times == [700])
    }

    @Test("A deadline that keeps moving costs one alarm at a time, no frames, and one call when it comes")
    func wakes() {
        let request = FrameRequest(scheduler: device.scheduler)
        var calls: [Seconds] = []
        request.onFrame = { [unowned request] in
            calls.append($0)
            request.schedule = .idle
        }
        for step in 1...50 { request.schedule = .wake(at: 100 + Double(step) * 0.01) }
        #expect(device.alarms.count == 1)
        device.run(for: 1)
        #expect(calls.count == 1 && abs(calls[0] - 100.505) < 0.006)
        #expect(device.framesDrawn == 0 && device.alarms.isEmpty)
    }

    @Test("A request that is released while it wants frames stops the link")
    func releasedRequest() {
        var request: FrameRequest? = FrameRequest(scheduler: device.scheduler)
        request?.schedule = .frames
        request = nil
        device.run(for: 1)
        #expect(device.framesDrawn == 1 && !device.isRunning)
    }

    @Test("A callback may stop one request and start another")
    func changesFromCallback() {
        let requests = (0..<3).map { _ in FrameRequest(scheduler: device.scheduler) }
        var calls = [0, 0, 0]
        requests[0].onFrame = { _ in
            calls[0] += 1
            (requests[0].schedule, requests[1].schedule, requests[2].schedule) = (.idle, .idle, .frames)
        }
        requests[1].onFrame = { _ in calls[1] += 1 }
        requests[2].onFrame = { _ in calls[2] += 1 }
        (requests[0].schedule, requests[1].schedule) = (.frames, .frames)
        device.run(for: 0.03)
        #expect(calls == [1, 0, 2])
        #expect(device.linksStarted == 1)
    }
}
