#if hasFeature(Embedded)
    // Embedded Swift has no `Double(String)`. The C library's reader also rounds correctly.
    @_extern(c, "strtod")
    private func strtod(_ text: UnsafePointer<CChar>, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?)
        -> Double
#endif

extension Double {
    /// The number nearest to a decimal such as `-1.5e3`. Nil for any other text, and for a number too large to hold.
    package init?(decimal text: String) {
        var text = text
        guard text.withUTF8(Self.isDecimal) else { return nil }
        #if hasFeature(Embedded)
            self = text.withCString { strtod($0, nil) }
        #else
            self = Double(text) ?? .nan
        #endif
        guard isFinite else { return nil }
    }

    private static func isDecimal(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        // No number needs this many characters, and reading a longer one takes more than linear time.
        guard let start = bytes.baseAddress, bytes.count <= 400 else { return false }
        var index = 0
        let count = bytes.count
        func take(_ first: UInt8, _ second: UInt8) -> Bool {
            guard index < count, start[index] == first || start[index] == second else { return false }
            index += 1
            return true
        }
        func takeDigits() -> Int {
            let first = index
            while index < count, start[index].isDigit { index += 1 }
            return index - first
        }
        let (plus, minus, point) = (UInt8(ascii: "+"), UInt8(ascii: "-"), UInt8(ascii: "."))
        _ = take(plus, minus)
        let digits = takeDigits() + (take(point, point) ? takeDigits() : 0)
        guard digits > 0 else { return false }
        guard index < count, take(UInt8(ascii: "e"), UInt8(ascii: "E")) else { return index == count }
        _ = take(plus, minus)
        return takeDigits() > 0 && index == count
    }
}
