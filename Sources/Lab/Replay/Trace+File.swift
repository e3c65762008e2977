import Fluid
import FluidTesting

extension Trace {
    /// Reads a trace file, or a table of one finger. The content says which it is, whatever the file is called.
    package init(file bytes: [UInt8]) throws(InputError) {
        let text = try FileText(bytes)
        self = text.looksLikeJSON ? try Trace(json: text) : try Trace(table: text)
        guard !events.isEmpty else { throw InputError("the trace is empty: it has no events") }
    }

    /// The finger lands at the first row, and lifts at the last.
    private init(table text: FileText) throws(InputError) {
        let table = try Table(text, columns: ["x", "y"])
        func touch(_ phase: Touch.Phase, row: Int) -> TraceEvent {
            .touch(
                Touch(phase, at: Vector2(x: table.columns[0][row], y: table.columns[1][row]), time: table.times[row]))
        }
        self.init(events: table.times.indices.map { touch($0 == 0 ? .down : .move, row: $0) })
        events.append(touch(.up, row: table.times.count - 1))
        try checkLimits()
    }
}
