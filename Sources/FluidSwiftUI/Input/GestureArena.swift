import Fluid

/// Decides between nested interactions that SwiftUI's simultaneous gestures all feed, in an order that it doesn't promise.
///
/// The rule is the core's `Arbiter`: the strongest claim keeps the touch, and of equal claims the innermost.
/// On iOS the recognizer does this instead.
@MainActor final class GestureArena {
    static let shared = GestureArena()

    private struct Entry {
        weak var port: TouchPort?
        var hasWon = false
    }

    /// The ports that have a finger down, and have not lost it.
    private var entries: [Entry] = []

    /// Gives a port the touches for one value of its gesture, and draws the result.
    func deliver(_ touches: [Touch], to port: TouchPort) {
        guard !touches.isEmpty else { return }
        for touch in touches { deliver(touch, to: port) }
        if touches.contains(where: { $0.phase == .up || $0.phase == .cancel }) { remove(port) }
        port.driver?.render()
    }

    private func deliver(_ touch: Touch, to port: TouchPort) {
        guard !port.settings.isPassive else { return port.take(touch) }
        let claim = port.claim(on: touch)
        if touch.phase == .down, touch.id == 0 {
            remove(port)
            if claim != .ignoring { entries.append(Entry(port: port)) }
        }
        guard let index = entries.firstIndex(where: { $0.port === port }) else { return }
        if touch.phase != .cancel, !entries[index].hasWon {
            let rivals = entries.filter { $0.port.map { $0.isInside(port) || port.isInside($0) } ?? false }
            if rivals.contains(where: { outbids($0, claim, of: port, on: touch) }) { return eject(port) }
            if claim.takesTouch {
                entries[index].hasWon = true
                for rival in rivals.compactMap(\.port) { eject(rival) }
            }
        }
        port.take(touch)
    }

    private func outbids(_ entry: Entry, _ claim: Claim, of port: TouchPort, on touch: Touch) -> Bool {
        guard let rival = entry.port, entry.hasWon || touch.phase != .down else { return false }
        let bid = entry.hasWon ? .owning : rival.claim(on: touch)
        return bid.takesTouch && (bid > claim || (bid == claim && rival.isInside(port)))
    }

    private func eject(_ port: TouchPort) {
        remove(port)
        port.driver?.cancelTouches()
    }

    private func remove(_ port: TouchPort) { entries.removeAll { $0.port === port || $0.port == nil } }
}
