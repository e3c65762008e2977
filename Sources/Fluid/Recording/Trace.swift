/// A recording of everything that an interaction received, which plays back to exactly the same motion.
public struct Trace: Equatable, Sendable {
    /// The version of the file format that ``json`` writes.
    public static let version = 1

    /// The input, in the order that it arrived.
    public var events: [TraceEvent]

    /// Creates a trace.
    public init(events: [TraceEvent] = []) { self.events = events }

    /// Adds a touch to the end.
    public mutating func record(_ touch: Touch) { events.append(.touch(touch)) }

    /// The trace as the text of a trace file. An event that holds a NaN or an infinity is left out, as JSON has neither.
    public var json: String {
        let lines = events.compactMap { $0.json }.joined(separator: ",\n")
        return "{\"version\": \(Self.version), \"events\": [\n\(lines)\n]}\n"
    }
}
