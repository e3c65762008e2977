/// Runs a block, and calls back exactly once, when every motion that it started is over.
///
/// ```swift
/// let x = MovingValueDriver(0.0)
/// withMotions {
///     x.move(to: 120)
/// } completion: { arrived in
///     if arrived { x.move(to: 0) }
/// }
/// ```
///
/// It follows values, batches, views, constraints and parts, in any mix. Motions that their callbacks start don't count.
/// - Parameters:
///   - start: Starts the motions.
///   - completion: Learns whether all of them arrived. One that was sent elsewhere, stopped, caught or freed did not.
///     If nothing had to move, it is called before this function returns.
@MainActor public func withMotions(_ start: () -> Void, completion: @escaping @MainActor (_ arrived: Bool) -> Void) {
    MotionGroup.gather({ start() }, completion: completion)
}

/// Runs a block, waits until every motion that it started is over, and returns whether all of them arrived.
///
/// ```swift
/// let x = MovingValueDriver(0.0)
/// Task {
///     await withMotions { x.move(to: 120) }
///     await withMotions { x.move(to: 0) }
/// }
/// ```
///
/// If the task is cancelled, it returns false at once and leaves the motions to come to rest.
/// In a task that is cancelled already, the block is not run.
@MainActor @discardableResult public func withMotions(_ start: () -> Void) async -> Bool {
    guard !Task.isCancelled else { return false }
    // A stream ends by itself when the task that reads it is cancelled.
    let (results, sender) = AsyncStream.makeStream(of: Bool.self)
    MotionGroup.gather({ start() }, completion: { sender.yield($0) })
    for await arrived in results { return arrived }
    return false
}
