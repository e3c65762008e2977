import Fluid

/// A trace played into an interaction frame by frame, as a screen would, until the input is over and all rests.
///
/// Time counts from the trace's first event. A frame has seen all input up to its own time, a wheel drags like a
/// finger, and a finger that is still down at the end is cancelled.
public struct Playback<Subject: Interaction>: Sendable {
    /// Gives an interaction an event that is not a touch or a wheel: a resize or a command.
    public typealias Handler = @Sendable (inout Subject, TraceEvent) -> Void

    /// Input this much later than a frame still counts as before it, so that rounding doesn't decide.
    private static var tolerance: Seconds { 1e-9 }

    /// The frames a second, from 1 to 10,000.
    public let framesPerSecond: Double
    /// The time of the last input.
    public let inputDuration: Seconds
    /// The time of the latest frame.
    public private(set) var time: Seconds = 0
    /// How long after the last input to wait for rest before giving up.
    public var patience: Seconds = 60

    private var clock: ManualClock<Subject>
    private var wheel = WheelFinger()
    private let input: [TraceEvent]
    private let handler: Handler
    private var delivered = 0
    private var framesDrawn = 0

    /// Prepares a playback. No frame has been drawn yet.
    public init(
        _ trace: Trace, into interaction: Subject, framesPerSecond: Double = 120,
        handler: @escaping Handler = { _, _ in }
    ) {
        // The events are copied once, since a long trace takes tens of megabytes.
        let origin = trace.events.first { $0.time.isFinite }?.time ?? 0
        var events: [TraceEvent] = []
        events.reserveCapacity(trace.events.count + Limit.fingers)
        for event in trace.events where event.time.isFinite { events.append(event.shifted(by: -origin)) }
        inputDuration = events.reduce(0) { max($0, $1.time) }
        events += Self.cancels(forFingersLeftDownBy: events, at: inputDuration)
        input = events
        clock = ManualClock(interaction)
        self.framesPerSecond = framesPerSecond.clamped(1, 10_000)
        self.handler = handler
    }

    /// The interaction as of the latest frame. Read it at ``time``.
    public package(set) var interaction: Subject {
        get { clock.interaction }
        set { clock.interaction = newValue }
    }

    /// Every event up to the latest frame, in order of time.
    public var events: [InteractionEvent] { clock.events }

    /// Whether the input is over and the interaction asks for nothing more.
    public var isSettled: Bool {
        delivered == input.count && wheel.deadline == nil && clock.interaction.schedule == .idle
    }

    /// Draws the next frame. Returns false, and draws nothing, once all has settled or patience has run out.
    public mutating func nextFrame() -> Bool {
        guard framesDrawn == 0 || (!isSettled && time < inputDuration + patience) else { return false }
        time = Double(framesDrawn) / framesPerSecond
        framesDrawn += 1
        while delivered < input.count, input[delivered].time <= time + Self.tolerance {
            deliver(input[delivered])
            delivered += 1
        }
        advance(to: time)
        return true
    }

    private mutating func advance(to time: Seconds) {
        var wheel = wheel
        wheel.advance(to: time) { clock.send($0) }
        self.wheel = wheel
        clock.advance(to: time)
    }

    private mutating func deliver(_ event: TraceEvent) {
        advance(to: event.time)
        if let touch = event.touch {
            clock.send(touch)
        } else if let turn = event.wheel {
            var wheel = wheel
            wheel.turn(by: turn.delta, at: turn.position, time: event.time) { clock.send($0) }
            self.wheel = wheel
        } else {
            handler(&clock.interaction, event)
        }
    }

    private static func cancels(forFingersLeftDownBy events: [TraceEvent], at time: Seconds) -> [TraceEvent] {
        var down: [Int: Vector2] = [:]
        for event in events {
            guard let touch = event.touch, touch.phase == .down || down[touch.id] != nil else { continue }
            down[touch.id] = touch.phase == .down || touch.phase == .move ? touch.position : nil
        }
        return down.sorted { $0.key < $1.key }.map { .touch(Touch(.cancel, at: $0.value, time: time, id: $0.key)) }
    }
}
