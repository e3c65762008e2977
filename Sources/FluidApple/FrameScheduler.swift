import Fluid

/// Shares one display link among everything that moves, and stops it when nothing does.
///
/// It knows only the clients that are not idle.
@MainActor @usableFromInline package final class FrameScheduler {
    package let device: any Device

    private var clients: [FrameClient] = []
    /// How many clients want every frame. One that was abandoned counts until the next pass.
    private var framesWanted = 0
    /// Whether a client has changed its schedule, or was found abandoned, since the last sweep.
    private var needsSweep = false
    private var isRunning = false
    private var isInPass = false
    private var frameTime = -Double.infinity
    /// The earliest wake-up that the device owes us.
    private var alarm = Double.infinity

    package init(device: any Device) { self.device = device }

    /// The time to stamp on a change: now, or the last frame's time, which is later while that frame is on its way.
    package var now: Seconds { isInPass ? frameTime : max(device.now, frameTime) }

    fileprivate func reschedule(_ client: FrameClient, from old: Schedule) {
        framesWanted += (client.schedule == .frames ? 1 : 0) - (old == .frames ? 1 : 0)
        needsSweep = true
        if client.schedule != .idle, !client.isListed {
            client.isListed = true
            clients.append(client)
        }
        guard !isInPass else { return }
        // With no frame to come, nothing else would let go of an idle client.
        instructDevice(toMeet: framesWanted == 0 ? sweep() : client.schedule)
    }

    /// Serves the clients that are due. `target` is the time of the frame, or nil for a wake-up.
    private func pass(target: Seconds?) {
        guard !isInPass else { return }
        let clock = device.now
        // The first frame after a stall or the background can carry a time that has already gone by.
        frameTime = max(frameTime, clock, target.flatMap { $0.isFinite ? $0 : nil } ?? clock)
        isInPass = true
        let time = frameTime
        // Callbacks only ever append, and what they add waits for the next pass.
        let listed = clients
        listed.forEachBorrowed { client in
            guard !client.isAbandoned else {
                needsSweep = true
                return
            }
            switch client.schedule {
            case .frames: if target != nil { client.serve(client, time) }
            // A deadline goes by the clock: a touch that calls it off may still come before the frame's time.
            case .wake(let deadline): if deadline <= clock { client.serve(client, time) }
            case .idle: break
            }
        }
        isInPass = false
        if needsSweep || target == nil { instructDevice(toMeet: sweep()) }
    }

    /// Forgets clients that are idle or abandoned, and returns what the rest need.
    private func sweep() -> Schedule {
        var (kept, wake) = (0, Schedule.idle)
        (framesWanted, needsSweep) = (0, false)
        for index in 0..<clients.count {
            let client = clients[index]
            client.isListed = client.schedule != .idle && !client.isAbandoned
            guard client.isListed else { continue }
            if client.schedule == .frames { framesWanted += 1 } else { wake = wake.merged(with: client.schedule) }
            if kept != index { clients.swapAt(kept, index) }
            kept += 1
        }
        // Releasing a client can run a deinit that comes back here, so none is released while the list is being changed.
        while let last = clients.last, !last.isListed {
            withExtendedLifetime(last) { _ = clients.removeLast() }
        }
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

/// Something that a scheduler serves, and keeps alive until it is idle or its owner abandons it.
///
/// Weak references would need no abandoning, but following them costs several times as much as a spring's frame.
@MainActor @usableFromInline class FrameClient {
    let scheduler: FrameScheduler
    final var schedule = Schedule.idle {
        didSet { if schedule != oldValue { scheduler.reschedule(self, from: oldValue) } }
    }
    /// Set once, by the owner's deinit, which may run on any thread. If a pass misses it, the next one sees it.
    nonisolated(unsafe) final var isAbandoned = false

    /// Draws a time. It is a closure, and not a method, so that the module which makes it can specialize it.
    fileprivate let serve: @MainActor (FrameClient, Seconds) -> Void
    fileprivate final var isListed = false

    init(scheduler: FrameScheduler, serve: @escaping @MainActor (FrameClient, Seconds) -> Void) {
        self.scheduler = scheduler
        self.serve = serve
    }
}

/// One owner's standing request for frames. It ends when its owner lets go of it.
@MainActor package final class FrameRequest {
    private final class Client: FrameClient { var onFrame: @MainActor (Seconds) -> Void = { _ in } }

    private let client: Client

    package init(scheduler: FrameScheduler) {
        client = Client(scheduler: scheduler) { unsafeDowncast($0, to: Client.self).onFrame($1) }
    }

    deinit { client.isAbandoned = true }

    package var scheduler: FrameScheduler { client.scheduler }

    /// Called with the time to draw.
    package var onFrame: @MainActor (Seconds) -> Void {
        get { client.onFrame }
        set { client.onFrame = newValue }
    }

    package var schedule: Schedule {
        get { client.schedule }
        set { client.schedule = newValue }
    }
}

extension Array where Element == FrameClient {
    /// Lends each client without retaining it, which would add a quarter to the cost of its frame. The array keeps it alive.
    @inline(__always) fileprivate func forEachBorrowed(_ body: (FrameClient) -> Void) {
        withUnsafeBytes { bytes in
            for index in indices {
                bytes.load(fromByteOffset: index * MemoryLayout<Element>.stride, as: Unmanaged<Element>.self)
                    ._withUnsafeGuaranteedRef(body)
            }
        }
    }
}
