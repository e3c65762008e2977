import Fluid

/// The working part of a ``MovingValueDriver``. It keeps the order of callbacks that an ``InteractionDriver`` does.
///
/// An app may run a thousand of these, so a frame is inlinable, and follows no weak reference.
@usableFromInline final class ValueRunner<Value: Movable>: FrameClient {
    @usableFromInline struct State {
        @usableFromInline var moving: MovingValue<Value>
        /// The time of the latest drawing.
        @usableFromInline var time: Seconds
        @usableFromInline var isPublishing = false
        @usableFromInline var needsRender = false
        @usableFromInline var events: [InteractionEvent] = []
        var isUnderWay = false

        /// Asks for a drawing, and returns its value unless one is already being published.
        @inlinable mutating func beginPublishing(at newTime: Seconds) -> Value? {
            time = max(time, newTime)
            needsRender = isPublishing
            guard !isPublishing else { return nil }
            isPublishing = true
            return moving.value(at: time)
        }

        /// Ends the publishing of a frame in the middle of a flight, where there is nothing more to tell.
        @inlinable mutating func endPublishingIfQuiet() -> Bool {
            isPublishing = needsRender || !events.isEmpty || !moving.isMoving(at: time)
            return !isPublishing
        }

        mutating func noticeRest(at time: Seconds) {
            guard isUnderWay, !moving.isMoving(at: time) else { return }
            isUnderWay = false
            events.append(InteractionEvent(.settled, at: moving.restTime))
        }
    }

    /// Callbacks that keep answering each other get this many turns, and then wait for the next frame.
    private static var mostTurns: Int { 64 }

    // No callback runs during an access to either of these, so the checks for one are left out.
    @exclusivity(unchecked) @usableFromInline var state: State
    @exclusivity(unchecked) @usableFromInline var onRender: (@MainActor (Value) -> Void)?
    var onEvent: (@MainActor (InteractionEvent) -> Void)?

    @usableFromInline
    init(
        _ moving: MovingValue<Value>, scheduler: FrameScheduler,
        serve: @escaping @MainActor (FrameClient, Seconds) -> Void
    ) {
        state = State(moving: moving, time: scheduler.now)
        super.init(scheduler: scheduler, serve: serve)
    }

    func change(reducesMotion: Bool, _ change: (inout MovingValue<Value>, Seconds) -> Void) {
        let now = max(scheduler.now, state.time)
        state.noticeRest(at: now)
        state.moving.reducesMotion = reducesMotion
        let before = state.moving
        change(&state.moving, now)
        if state.moving != before {
            if state.isUnderWay { state.events.append(InteractionEvent(.interrupted, at: now)) }
            state.isUnderWay = state.moving.isMoving(at: now)
            if state.isUnderWay { state.events.append(InteractionEvent(.started, at: now)) }
        }
        publish(at: now)
    }

    /// Draws, and then reports events one at a time. A call from a callback only asks for another turn, so none nest.
    @inlinable func publish(at time: Seconds) {
        guard let value = state.beginPublishing(at: time) else { return }
        onRender?(value)
        if !state.endPublishingIfQuiet() { finishPublishing() }
    }

    @usableFromInline func finishPublishing() {
        defer { state.isPublishing = false }
        for _ in 0..<Self.mostTurns where !isAbandoned {
            state.noticeRest(at: state.time)
            if !state.events.isEmpty {
                let event = state.events.removeFirst()
                onEvent?(event)
            } else if !state.needsRender {
                schedule = state.isUnderWay ? .frames : .idle
                return
            }
            if state.needsRender, !isAbandoned {
                state.needsRender = false
                onRender?(state.moving.value(at: state.time))
            }
        }
        schedule = .frames
    }
}
