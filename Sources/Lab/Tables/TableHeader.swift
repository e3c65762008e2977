import FluidTesting

/// The row that names a table's columns, which may stand below a title.
struct TableHeader {
    /// The header must be among this many rows, so that a file of something else is refused at once.
    private static var searchedRows: Int { 100 }

    let delimiter: UInt8
    /// The time, and then each column that was asked for, as far as the row has them.
    private(set) var columns: [(name: String, index: Int)] = []
    private(set) var timeUnitsPerSecond = 1.0

    private let cells: [String]
    private let line: Int
    private var missing: [String] = []
    private var repeated: String?

    /// Finds the header and the delimiter together, and returns a scanner that stands just after the header.
    static func find(in text: FileText, columns names: [String]) throws(InputError) -> (TableHeader, RowScanner) {
        var closest: TableHeader?
        for delimiter in ",;\t| ".utf8 {
            var scanner = RowScanner(text, delimiter: delimiter)
            for _ in 0..<searchedRows {
                guard let row = try? scanner.nextRow() else { break }
                let header = TableHeader(row, line: scanner.line, delimiter: delimiter, names: names)
                if header.missing.isEmpty {
                    guard let name = header.repeated else { return (header, scanner) }
                    throw InputError(line: header.line, "two columns could be '\(name)'; rename or remove one")
                }
                if header.columns.count > closest?.columns.count ?? 0 { closest = header }
            }
        }
        let needs = "a table needs the columns time (or time_ms), \(names.joined(separator: ", "))"
        guard let closest else { throw InputError("no header was found; \(needs)") }
        throw InputError(line: closest.line, "the header has no column '\(closest.missing[0])'; \(needs)")
    }

    private init(_ cells: [String], line: Int, delimiter: UInt8, names: [String]) {
        (self.cells, self.line, self.delimiter) = (cells, line, delimiter)
        let keys = cells.map { $0.utf8.count > 64 ? "" : String(decoding: $0.lettersAndDigits, as: UTF8.self) }
        // Dropping the µ of "time (µs)" would leave a name for seconds.
        let isPlain = cells.map {
            !$0.unicodeScalars.prefix(64).contains { $0 == "µ" || $0 == "μ" || $0 == "\u{FFFD}" }
        }
        let milliseconds = ["timems", "timemsec", "timemilliseconds"]
        for name in ["time"] + names {
            let spellings =
                name == "time"
                ? ["time", "times", "timesec", "timeseconds"] + milliseconds : [name, name + "pt", name + "px"]
            let matches = keys.indices.filter { isPlain[$0] && spellings.contains(keys[$0]) }
            guard let index = matches.first else {
                missing.append(name)
                continue
            }
            if matches.count > 1 { repeated = name }
            if milliseconds.contains(keys[index]) { timeUnitsPerSecond = 1000 }
            columns.append((name, index))
        }
    }

    /// Whether a row holds no data: a comment, or the header again, as where two files were joined.
    func isRemark(_ row: [String]) -> Bool {
        row == cells
            || (row[0].utf8.first == UInt8(ascii: "#") && !row.dropFirst().contains { Double(decimal: $0) != nil })
    }

    /// Refuses a row that is wider than the header, since its numbers would be read from the wrong cells.
    func checkWidth(of row: [String], line: Int) throws(InputError) {
        guard row.dropFirst(cells.count).contains(where: { !$0.isEmpty }) else { return }
        throw InputError(
            line: line,
            "the row has \(row.count) cells and the header \(cells.count); "
                + "with decimal commas, separate cells by semicolons or tabs")
    }
}
