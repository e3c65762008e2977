/// The motions that one block started. It reports once, when each has arrived or given way to another.
///
/// Every completion in the library is one of these. A driver that starts a motion takes a ticket from ``current``.
@MainActor package final class MotionGroup {
    /// The group of the innermost block that is running.
    package static var current: MotionGroup? { innermost }
    private static var innermost: MotionGroup?

    /// Whether anyone is to be told of a motion whose driver was freed.
    fileprivate nonisolated let reportsWhenFreed: Bool

    private let parent: MotionTicket?
    private var completion: (@MainActor (Bool) -> Void)?
    private var members = 0
    private var allArrived = true

    private init(completion: (@MainActor (Bool) -> Void)?) {
        parent = Self.current?.join()
        self.completion = completion
        reportsWhenFreed = parent != nil || completion != nil
    }

    /// Runs a block that starts motions. `completion` learns whether all of them arrived.
    package static func gather(_ start: @MainActor () -> Void, completion: (@MainActor (Bool) -> Void)?) {
        // Nobody would hear of it.
        guard completion != nil || current != nil else { return start() }
        let group = MotionGroup(completion: completion)
        let ticket = group.join()
        run(in: group, start)
        ticket.end(arrived: true)
    }

    /// Runs a block whose motions belong to a group, or to none, as those that a callback starts do.
    package static func run(in group: MotionGroup?, _ block: @MainActor () -> Void) {
        let outer = current
        innermost = group
        block()
        innermost = outer
    }

    /// Keeps the group waiting until the ticket is ended or freed.
    package func join() -> MotionTicket {
        members += 1
        return MotionTicket(group: self)
    }

    /// Notes that something which the block asked for will not arrive.
    package func fail() { allArrived = false }

    fileprivate func leave(arrived: Bool) {
        members -= 1
        if !arrived { fail() }
        guard members == 0 else { return }
        let completion = completion
        self.completion = nil
        Self.run(in: nil) { completion?(allArrived) }
        parent?.end(arrived: allArrived)
    }
}

/// One motion's place in a group. It ends once: when it is told to, or else when it is freed with its driver.
@MainActor package final class MotionTicket {
    /// Nil once it has ended.
    package private(set) var group: MotionGroup?

    fileprivate init(group: MotionGroup) { self.group = group }

    /// Whether it belongs to the block that is running. A block that changes its own mind has interrupted nothing.
    package var isCurrent: Bool { group != nil && group === MotionGroup.current }

    package func end(arrived: Bool) {
        let group = group
        self.group = nil
        group?.leave(arrived: arrived)
    }

    deinit {
        // An object can be freed on any thread, and in the middle of anything, so no app code is called from here.
        guard let group, group.reportsWhenFreed else { return }
        Task { @MainActor in group.leave(arrived: false) }
    }
}

/// Tickets whose motions are over, kept until the driver has drawn that and can call back.
@MainActor package struct EndedTickets {
    private var queue: [(ticket: MotionTicket, arrived: Bool)] = []

    package init() {}

    package var isEmpty: Bool { queue.isEmpty }

    package mutating func add(_ ticket: MotionTicket, arrived: Bool) { queue.append((ticket, arrived)) }

    /// Removes the oldest. The caller ends it, since a completion may change the driver that holds this queue.
    package mutating func next() -> (ticket: MotionTicket, arrived: Bool)? { queue.isEmpty ? nil : queue.removeFirst() }
}
