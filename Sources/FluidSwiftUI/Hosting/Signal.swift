import Observation

/// Invalidates the bodies that have read it. A generic class keeps one of these, as it would look up its own key paths at each use.
@available(iOS 18.0, *)
@MainActor @Observable
final class Signal {
    private var count = 0

    func read() { _ = count }
    func send() { count &+= 1 }
}
