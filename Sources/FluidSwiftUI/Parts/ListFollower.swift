import Fluid

/// Keeps a system list's offset and a sheet's idea of it the same, though either can change it.
struct ListFollower {
    /// The offset that both had last, in points.
    private var agreed = 0.0

    /// The offset to give the list for a frame, or nil if the sheet has not scrolled and so must leave the list alone.
    mutating func offset<Name>(for sheet: Sheet<Name>, at time: Seconds) -> Double? {
        let offset = sheet.scrollOffset(at: time)
        defer { agreed = offset }
        return offset == agreed ? nil : offset
    }

    /// Takes up an offset that code, VoiceOver or a trackpad has given the list.
    mutating func adopt<Name>(_ offset: Double, into sheet: inout Sheet<Name>, at time: Seconds) {
        guard sheet.isResting, abs(offset - agreed) > 1 else { return }
        sheet.scroll(to: offset, animated: false, at: time)
        agreed = sheet.scrollOffset(at: time)
    }
}
