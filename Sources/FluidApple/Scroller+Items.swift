import Fluid

extension Scroller {
    /// The snap offsets of items of one length: one for each that can reach the start of the view, and one for the end.
    package static func snapOffsets(itemLength: Double?, contentLength: Double, viewLength: Double) -> [Double] {
        guard let itemLength, itemLength >= 1, itemLength.isFinite else { return [] }
        let last = Int(((contentLength - viewLength) / itemLength).rounded(.up).clamped(0, 100_000))
        return (0...last).map { Double($0) * itemLength }
    }
}
