/// A value that is worked out for each drawing of a part, and invalidates its reader only when it has changed.
///
/// A view keeps it in `@State`, and the part forgets it with the view.
@available(iOS 18.0, *)
@MainActor final class Watch<Value: Equatable>: AnyWatch {
    private let changes = Signal()
    /// Whether the value is no longer what its reader was given. Nil once the reader has been told.
    private var hasChanged: (@MainActor () -> Bool)?
    private weak var part: AnyObject?

    /// Call this from a body. `compute` must read the part's `driver`, which nothing observes.
    /// `item` is the key of the one item of a list that the value depends on.
    func read(of part: any WatchedPart, item: Int? = nil, _ compute: @escaping @MainActor () -> Value) -> Value {
        if self.part !== part { part.watches.append(WeakWatch(item: item, watch: self)) }
        let value = compute()
        (self.part, hasChanged) = (part, { compute() != value })
        changes.read()
        return value
    }

    func check() {
        guard hasChanged?() == true else { return }
        hasChanged = nil
        changes.send()
    }
}

@available(iOS 18.0, *)
@MainActor protocol AnyWatch: AnyObject {
    func check()
}

@available(iOS 18.0, *)
struct WeakWatch {
    let item: Int?
    weak var watch: (any AnyWatch)?
}

@available(iOS 18.0, *)
@MainActor protocol WatchedPart: AnyObject {
    var watches: [WeakWatch] { get set }
}
