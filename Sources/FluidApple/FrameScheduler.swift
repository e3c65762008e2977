import Fluid

/// Shares one display link among everything that moves, and stops it when nothing does.
///
/// It knows only the requests that are not idle, and holds those weakly.
@MainActor package final class FrameScheduler {
    private struct Entry { weak var request: FrameRequest? }

    package let device: any Device

    private var entries: [Entry] = []
    /// How many requests want every frame. One that was deallocated counts until the next pass.
    private var framesWanted = 0
    private var isRunning = false
    private var isInPass = false
    private var frameTime = -Double.infinity
    /// The earliest wake-up that the device owes us.
    private var alarm = Double.infinity

    package init(device: any Device) { self.device = device }

    /// The time to stamp on a change: now, or the last frame's time, which is later while that frame is on its way.
    package var now: Seconds { isInPass ? frameTime : max(device.now, frameTime) }

    fileprivate func reschedule(_ request: FrameRequest, from old: Schedule) {
        framesWanted += (request.schedule == .frames ? 1 : 0) - (old == .frames ? 1 : 0)
        if request.schedule != .idle, !request.isListed {
            request.isListed = true
            entries.append(Entry(request: request))
        }
        if !isInPass { instructDevice(toMeet: request.schedule) }
    }

    /// Serves the requests that are due. `target` is the time of the frame, or nil for a wake-up.
    private func pass(target: Seconds?) {
        guard !isInPass else { return }
        let clock = device.now
        // The first frame after a stall or the background can carry a time that has already gone by.
        frameTime = max(frameTime, clock, target.flatMap { $0.isFinite ? $0 : nil } ?? clock)
        isInPass = true
        // Callbacks only ever append, and what they add waits for the next pass.
        for index in 0..<entries.count {
            guard let request = entries[index].request else { continue }
            switch request.schedule {
            case .frames: if target != nil { request.onFrame(frameTime) }
            // A deadline goes by the clock: a touch that calls it off may still come before the frame's time.
            case .wake(let deadline): if deadline <= clock { request.onFrame(frameTime) }
            case .idle: break
            }
        }
        isInPass = false
        instructDevice(toMeet: sweep())
    }

    /// Forgets requests that are idle or gone, and returns what the rest need.
    private func sweep() -> Schedule {
        var (kept, wake) = (0, Schedule.idle)
        framesWanted = 0
        for index in 0..<entries.count {
            guard let request = entries[index].request else { continue }
            request.isListed = request.schedule != .idle
            guard request.isListed else { continue }
            if request.schedule == .frames { framesWanted += 1 } else { wake = wake.merged(with: request.schedule) }
            if kept != index { entries.swapAt(kept, index) }
            kept += 1
        }
        entries.removeLast(entries.count - kept)
        return wake
    }

    private func instructDevice(toMeet schedule: Schedule) {
        if isRunning != (framesWanted > 0) {
            isRunning.toggle()
            if isRunning { device.startFrames { [weak self] in self?.pass(target: $0) } } else { device.stopFrames() }
        }
        // A deadline that moves later, as with each touch of a drag, keeps its alarm. That one then sets the next.
        guard case .wake(let deadline) = schedule, deadline < alarm else { return }
        alarm = deadline
        device.wake(at: deadline) { [weak self] in
            self?.alarm = .infinity
            self?.pass(target: nil)
        }
    }
}

/// One owner's standing request for frames. It ends when its owner lets go of it.
@MainActor package final class FrameRequest {
    package let scheduler: FrameScheduler
    /// Called with the time to draw.
    package var onFrame: @MainActor (Seconds) -> Void = { _ in }
    package var schedule = Schedule.idle {
        didSet { if schedule != oldValue { scheduler.reschedule(self, from: oldValue) } }
    }

    fileprivate var isListed = false

    package init(scheduler: FrameScheduler) { self.scheduler = scheduler }
}
