import Fluid

/// A gesture played into an interaction, with expectations about the motion that follows.
///
/// ```swift
/// let drawer = Draggable.drawer(closed: 600, open: 100, viewLength: 844)
/// let flick = ScriptedFinger(x: 195, y: 700).move(y: -120, over: 0.08).lift()
/// try Rehearsal(drawer, flick).expectRest(on: .open).expectNoJump().expectSameAtEveryFrameRate()
/// ```
///
/// An expectation that is not met throws a ``RehearsalFailure``, which fails a test in Swift Testing and in XCTest.
/// Times count from the first input. The interaction must be a value, since every expectation plays a copy.
public struct Rehearsal<Subject: Interaction, Value: Movable>: Sendable {
    /// Reads what would be drawn at a time.
    public typealias Reader = @Sendable (Subject, Seconds) -> Value

    let interaction: Subject
    let trace: Trace
    let pointsPerUnit: Double
    let handler: Playback<Subject>.Handler
    let reader: Reader

    /// Prepares to play a trace into any interaction.
    /// - Parameters:
    ///   - interaction: The interaction, as it is before the gesture.
    ///   - trace: The input.
    ///   - pointsPerUnit: How many points the finger travels to change the value by one. Tolerances are in points.
    ///   - handler: Gives the interaction the trace's resizes and commands.
    ///   - value: Reads the value to watch.
    public init(
        _ interaction: Subject, _ trace: Trace, pointsPerUnit: Double = 1, handler: Playback<Subject>.Handler? = nil,
        value: @escaping Reader
    ) {
        self.interaction = interaction
        self.trace = trace
        self.pointsPerUnit = pointsPerUnit
        self.handler = handler ?? { _, _ in }
        reader = value
    }

    /// Prepares to play scripted fingers into any interaction. `value` reads the value to watch.
    public init(
        _ interaction: Subject, _ fingers: ScriptedFinger..., pointsPerUnit: Double = 1, value: @escaping Reader
    ) {
        self.init(interaction, Trace(fingers), pointsPerUnit: pointsPerUnit, value: value)
    }

    /// Prepares to play a trace into a draggable, and to watch its position.
    public init<Name>(_ interaction: Subject, _ trace: Trace, handler: Playback<Subject>.Handler? = nil)
    where Subject == Draggable<Name, Value>, Value: DragPosition {
        self.init(interaction, trace, pointsPerUnit: interaction.pointsPerUnit, handler: handler) {
            $0.position(at: $1)
        }
    }

    /// Prepares to play scripted fingers into a draggable, and to watch its position.
    public init<Name>(_ interaction: Subject, _ fingers: ScriptedFinger...)
    where Subject == Draggable<Name, Value>, Value: DragPosition {
        self.init(interaction, Trace(fingers))
    }

    /// Expects it to come to rest within `tolerance` points of a value, and then to stay there.
    @discardableResult
    public func expectRest(at expected: Value, tolerance: Double = 0.01) throws(RehearsalFailure) -> Self {
        let end = try playToRest()
        let value = try read(end.interaction, at: end.time)
        let miss = distance(value, expected.components)
        guard miss <= tolerance else {
            throw RehearsalFailure(
                "it came to rest at \(describe(value)), \(miss.brief) pt from \(describe(expected.components))",
                time: end.time, amount: miss)
        }
        return self
    }

    /// Expects a draggable to come to rest on an anchor.
    @discardableResult
    public func expectRest<Name>(on anchor: Name) throws(RehearsalFailure) -> Self
    where Subject == Draggable<Name, Value>, Value: DragPosition {
        let end = try playToRest()
        guard end.interaction.anchor != anchor else { return self }
        let value = try read(end.interaction, at: end.time)
        let miss = end.interaction.anchors[anchor].map { distance(value, $0.components) } ?? .infinity
        #if hasFeature(Embedded)
            let (found, wanted) = ("another anchor", "the expected one")
        #else
            let (found, wanted) = (end.interaction.anchor.map { "'\($0)'" } ?? "no anchor", "'\(anchor)'")
        #endif
        throw RehearsalFailure(
            "it came to rest on \(found), \(miss.brief) pt from \(wanted)", time: end.time, amount: miss)
    }

    /// Expects the same values at the same times, and the same events, from 10 to 240 frames a second.
    @discardableResult
    public func expectSameAtEveryFrameRate(tolerance: Double = 1e-6) throws(RehearsalFailure) -> Self {
        var reference: [Value.Components] = []
        let finest = try playToRest(framesPerSecond: 240) { reference.append($0) }
        for rate in [120, 80, 60, 30, 24, 10] {
            var values: [Value.Components] = []
            let events = try playToRest(framesPerSecond: Double(rate)) { values.append($0) }.events
            for (frame, value) in values.enumerated() {
                let gap = distance(value, reference[min(frame * 240 / rate, reference.count - 1)])
                guard gap > tolerance else { continue }
                throw RehearsalFailure(
                    "it is \(gap.brief) pt from where it is at 240 frames a second, when played at \(rate)",
                    time: Double(frame) / Double(rate), amount: gap)
            }
            try Self.compare(events, at: rate, with: finest.events)
        }
        return self
    }

    private static func compare(_ events: [InteractionEvent], at rate: Int, with reference: [InteractionEvent])
        throws(RehearsalFailure)
    {
        for index in 0..<max(events.count, reference.count) {
            let (event, twin) = (events.dropFirst(index).first, reference.dropFirst(index).first)
            let delay = abs((event?.time ?? .infinity) - (twin?.time ?? .infinity))
            if event?.kind == twin?.kind, delay <= 1e-6 { continue }
            let names = [event, twin].map { $0.map { "'\($0.kind.name)' at \($0.time.brief) s" } ?? "missing" }
            throw RehearsalFailure(
                "event \(index + 1) is \(names[0]) at \(rate) frames a second, and \(names[1]) at 240",
                time: twin?.time ?? event?.time ?? 0, amount: delay)
        }
    }

    /// Plays every frame, and fails if it never rests or moves on after it has stopped asking for frames.
    @discardableResult
    func playToRest(framesPerSecond: Double = 120, eachFrame: (Value.Components) -> Void = { _ in })
        throws(RehearsalFailure) -> Playback<Subject>
    {
        guard !trace.events.isEmpty else { throw RehearsalFailure("the trace has no input", time: 0, amount: 0) }
        var playback = Playback(trace, into: interaction, framesPerSecond: framesPerSecond, handler: handler)
        while playback.nextFrame() { eachFrame(try read(playback.interaction, at: playback.time)) }
        var later = ManualClock(playback.interaction, at: playback.time)
        later.advance(by: 1)
        let drift = distance(
            try read(later.interaction, at: later.now), try read(playback.interaction, at: playback.time))
        guard playback.isSettled, drift <= 0.01 else {
            let state = playback.isSettled ? "it asks for no frames" : "it has not come to rest"
            throw RehearsalFailure(
                "\(state), and moves \(drift.brief) pt in the next second", time: playback.time, amount: drift)
        }
        return playback
    }

    func read(_ interaction: Subject, at time: Seconds) throws(RehearsalFailure) -> Value.Components {
        let value = reader(interaction, time).components
        guard value.sum().isFinite else {
            throw RehearsalFailure(
                "its value is \(describe(value)), which is not finite", time: time, amount: .infinity)
        }
        return value
    }

    /// In points.
    func distance(_ first: Value.Components, _ second: Value.Components = .zero) -> Double {
        ((first - second) * (first - second)).sum().squareRoot() * abs(pointsPerUnit)
    }

    func describe(_ value: Value.Components) -> String {
        let lanes = (0..<Value.componentCount).map { value[$0].brief }
        return lanes.count == 1 ? lanes[0] : "(\(lanes.joined(separator: ", ")))"
    }
}
