/// The text of a file as UTF-8, whichever way it was saved.
package struct FileText {
    /// Without a byte order mark. A file in an 8-bit encoding keeps its bytes, since only ASCII carries meaning.
    package let bytes: [UInt8]

    package init(_ file: [UInt8]) throws(InputError) {
        guard file.count <= Limit.fileBytes else {
            throw InputError("the file is larger than the limit of \(Limit.fileBytes / 1_000_000) MB")
        }
        if file.starts(with: [0x50, 0x4B, 3, 4]) || file.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
            throw InputError("the file is a workbook or an archive; save it as CSV")
        }
        let head = Array(file.prefix(2))
        var text = file
        if head == [0xFF, 0xFE] || (head.count == 2 && head[0] != 0 && head[1] == 0) {
            text = Self.utf8(fromUTF16: file, highByte: 1)
        } else if head == [0xFE, 0xFF] || (head.count == 2 && head[0] == 0 && head[1] != 0) {
            text = Self.utf8(fromUTF16: file, highByte: 0)
        }
        if text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        guard text.contains(where: { !$0.isBlank }) else { throw InputError("the file is empty") }
        guard !text.prefix(1024).contains(0) else { throw InputError("the file is not text in UTF-8 or UTF-16") }
        bytes = text
    }

    /// Whether it opens as a JSON object does, or has a JSON key near its top, as it does below a stray line.
    package var looksLikeJSON: Bool {
        let top = bytes.prefix(1024)
        return bytes.first { !$0.isBlank } == UInt8(ascii: "{")
            || zip(top, top.dropFirst()).contains { $0 == UInt8(ascii: "\"") && $1 == UInt8(ascii: ":") }
    }

    private static func utf8(fromUTF16 file: [UInt8], highByte: Int) -> [UInt8] {
        let units = [UInt16](unsafeUninitializedCapacity: file.count / 2) { units, count in
            while count < file.count / 2 {
                units[count] = UInt16(file[2 * count + highByte]) << 8 | UInt16(file[2 * count + 1 - highByte])
                count += 1
            }
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }
}

extension UInt8 {
    /// A space, a tab or a line break.
    package var isBlank: Bool { self == 0x20 || self == 0x0A || self == 0x0D || self == 0x09 }

    package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
}
