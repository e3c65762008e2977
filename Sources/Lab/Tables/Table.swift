import Fluid
import FluidTesting

/// Numbers against time, read from CSV or TSV as spreadsheets save it.
struct Table {
    /// In seconds, never falling.
    private(set) var times: [Seconds] = []
    /// One array for each column that was asked for, in that order.
    private(set) var columns: [[Double]] = []

    /// Reads the time and the named columns, and ignores any others.
    init(_ text: FileText, columns names: [String]) throws(InputError) {
        var (header, scanner) = try TableHeader.find(in: text, columns: names)
        var cells = CellReader()
        var lines: [Int] = []
        while let row = try scanner.nextRow() {
            guard lines.count < Limit.events else {
                throw InputError("the table has more rows than the limit of \(Limit.events)")
            }
            guard !header.isRemark(row) else { continue }
            try header.checkWidth(of: row, line: scanner.line)
            for column in header.columns {
                try cells.read(column.index < row.count ? row[column.index] : "", in: column.name, line: scanner.line)
            }
            lines.append(scanner.line)
        }
        guard !lines.isEmpty else { throw InputError("the table is empty below its header") }
        let numbers = try cells.numbers(delimiter: header.delimiter)
        let width = header.columns.count
        times = lines.indices.map { numbers[$0 * width] / header.timeUnitsPerSecond }
        columns = (1..<width).map { column in lines.indices.map { numbers[$0 * width + column] } }
        if let row = times.indices.dropFirst().first(where: { times[$0] < times[$0 - 1] }) {
            throw InputError(line: lines[row], "the time is earlier than in the row before; sort the rows by time")
        }
    }
}

/// Collects a table's numbers under both decimal marks, until the table has shown which it uses.
private struct CellReader {
    private typealias Witness = (cell: String, line: Int)

    private var withPoint: [Double] = []
    private var withComma: [Double] = []
    private var needsPoint: Witness?
    private var needsComma: Witness?
    /// The first cell whose comma could be either mark, such as 1,250.
    private var ambiguous: Witness?

    mutating func read(_ cell: String, in column: String, line: Int) throws(InputError) {
        let number = WrittenNumber(cell)
        switch (number.withPoint, number.withComma) {
        case (nil, nil):
            let problem = cell.isEmpty ? "is blank" : "holds \(cell.cited)"
            throw InputError(line: line, "the column '\(column)' \(problem), and needs a plain number")
        case (_, nil): needsPoint = needsPoint ?? (cell, line)
        case (nil, _): needsComma = needsComma ?? (cell, line)
        case (let first, let second):
            if ambiguous == nil, first != second, cell.utf8.contains(UInt8(ascii: ",")) { ambiguous = (cell, line) }
        }
        if let needsPoint, let needsComma {
            throw InputError(
                line: line,
                "\(needsPoint.cell.cited) on line \(needsPoint.line) has a decimal point, and "
                    + "\(needsComma.cell.cited) on line \(needsComma.line) a decimal comma; use one of them throughout")
        }
        withPoint.append(number.withPoint ?? .nan)
        withComma.append(number.withComma ?? .nan)
    }

    func numbers(delimiter: UInt8) throws(InputError) -> [Double] {
        if needsComma != nil { return withComma }
        guard needsPoint == nil, let ambiguous else { return withPoint }
        // Spreadsheets turn to semicolons exactly where the comma is the decimal mark.
        if delimiter == UInt8(ascii: ";") { return withComma }
        throw InputError(
            line: ambiguous.line,
            "the comma in \(ambiguous.cell.cited) could mark decimals or thousands; "
                + "write numbers with a decimal point and no grouping")
    }
}
