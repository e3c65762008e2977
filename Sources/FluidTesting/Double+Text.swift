import Fluid

extension Double {
    /// The number rounded to at most some decimal places, with no zeros at the end.
    package func text(places: Int) -> String {
        let scale = Math.power(10, Double(places))
        let scaled = (abs(self) * scale).rounded()
        guard scaled < 1e18 else { return "\(self)" }
        var digits = Array(String(UInt64(scaled)).utf8)
        digits = Array(repeating: UInt8(ascii: "0"), count: Swift.max(places + 1 - digits.count, 0)) + digits
        var fraction = digits.suffix(places)
        while fraction.last == UInt8(ascii: "0") { fraction.removeLast() }
        let whole = String(decoding: digits.dropLast(places), as: UTF8.self)
        return (self < 0 && scaled > 0 ? "-" : "") + whole
            + (fraction.isEmpty ? "" : "." + String(decoding: fraction, as: UTF8.self))
    }

    /// The number rounded to some significant digits. Its whole part is always given in full.
    package func text(digits: Int = 4) -> String {
        guard isFinite, self != 0 else { return self == 0 ? "0" : "\(self)" }
        let exponent = Int((Math.logarithm(abs(self)) / Math.logarithm(10)).rounded(.down))
        guard exponent < -9 else { return text(places: Swift.max(digits - 1 - exponent, 0)) }
        return exponent < -300 ? "0" : (self * Math.power(10, Double(-exponent))).text(digits: digits) + "e\(exponent)"
    }

    /// A fraction as a percentage, to a tenth.
    package var percent: String { (self * 100).text(places: 1) + "%" }
}
