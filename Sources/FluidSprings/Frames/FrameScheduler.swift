/// Shares one display link among everything that moves, and stops it when nothing does.
///
/// It knows only the requests that are not idle, and keeps none of them alive.
@MainActor @usableFromInline package final class FrameScheduler {
    private struct Entry { weak var request: FrameRequest? }

    // The compiler checks each access to a variable that other modules can see, so these are private.
    private var currentDevice: any Device

    private var entries: [Entry] = []
    /// How many requests want every frame. One that has been released counts until the next pass.
    private var framesWanted = 0
    /// Whether a request has changed its schedule, or was found to be released, since the last sweep.
    private var needsSweep = false
    private var isRunning = false
    private var isInPass = false
    private var frameTime = -Double.infinity
    /// The earliest wake-up that the device owes us.
    private var alarm = Double.infinity

    /// Runs once, when every request of the present frame has been served.
    private var afterFrame: (@MainActor (FrameScheduler) -> Void)?

    package init(device: any Device) { currentDevice = device }

    package var device: any Device { currentDevice }
    package var reducesMotion: Bool { device.reducesMotion }
    package var isDrawingFrame: Bool { isInPass }

    /// The time to stamp on a change: now, or the last frame's time, which is later while that frame is on its way.
    package var now: Seconds { isInPass ? frameTime : max(device.now, frameTime) }

    /// Goes on with another clock and screen, as a test's. Its time may lie before that of the last frame.
    package func use(_ other: any Device) {
        if isRunning { device.stopFrames() }
        (currentDevice, isRunning, alarm, frameTime) = (other, false, .infinity, -.infinity)
        instructDevice(toMeet: sweep())
    }

    /// Runs an action at the end of the frame that is being drawn, in place of any that waits, or at once between frames.
    package func whenServed(_ action: @escaping @MainActor (FrameScheduler) -> Void) {
        if isInPass { afterFrame = action } else { action(self) }
    }

    fileprivate func reschedule(_ request: FrameRequest, from old: FrameSchedule) {
        framesWanted += (request.schedule == .frames ? 1 : 0) - (old == .frames ? 1 : 0)
        needsSweep = true
        if request.schedule != .idle, !request.isListed {
            request.isListed = true
            entries.append(Entry(request: request))
        }
        guard !isInPass else { return }
        // With no frame to come, nothing else would forget an idle request.
        instructDevice(toMeet: framesWanted == 0 ? sweep() : request.schedule)
    }

    /// Serves the requests that are due. `target` is the time of the frame, or nil for a wake-up.
    private func pass(target: Seconds?) {
        guard !isInPass else { return }
        let clock = device.now
        // The first frame after a stall or the background can carry a time that has already gone by.
        frameTime = max(frameTime, clock)
        if let target, target.isFinite { frameTime = max(frameTime, target) }
        isInPass = true
        // Callbacks only ever append, and what they add waits for the next pass.
        for entry in entries {
            guard let request = entry.request else {
                needsSweep = true
                continue
            }
            switch request.schedule {
            case .frames: if target != nil { request.onFrame(frameTime) }
            // A deadline goes by the clock: a touch that calls it off may still come before the frame's time.
            case .wake(let deadline): if deadline <= clock { request.onFrame(frameTime) }
            case .idle: break
            }
        }
        isInPass = false
        if let action = afterFrame.take() { action(self) }
        if needsSweep || target == nil { instructDevice(toMeet: sweep()) }
    }

    /// Forgets requests that are idle or released, and returns what the rest need.
    private func sweep() -> FrameSchedule {
        var (wake, frames) = (FrameSchedule.idle, 0)
        entries.removeAll { entry in
            guard let request = entry.request else { return true }
            request.isListed = request.schedule != .idle
            if request.schedule == .frames { frames += 1 } else { wake = wake.merged(with: request.schedule) }
            return !request.isListed
        }
        (framesWanted, needsSweep) = (frames, false)
        return wake
    }

    private func instructDevice(toMeet schedule: FrameSchedule) {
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
@MainActor @usableFromInline package final class FrameRequest {
    @usableFromInline package let scheduler: FrameScheduler
    /// Called with the time to draw.
    @usableFromInline package var onFrame: @MainActor (Seconds) -> Void = { _ in }
    package var schedule: FrameSchedule {
        get { wanted }
        set {
            let old = wanted
            guard newValue != old else { return }
            wanted = newValue
            scheduler.reschedule(self, from: old)
        }
    }
    private var wanted = FrameSchedule.idle

    fileprivate var isListed = false

    @usableFromInline package init(scheduler: FrameScheduler) { self.scheduler = scheduler }
}

extension FrameSchedule {
    /// Frames from a time on. A long wait until then takes none.
    static func frames(from start: Seconds, at now: Seconds) -> FrameSchedule {
        // A timer can be late, and frames are drawn ahead, so they start again this many seconds early.
        let lead = 0.05
        return start - now > 2 * lead ? .wake(at: start - lead) : .frames
    }
}
