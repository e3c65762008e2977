/// The groups that wait for an interaction to come to rest. It reads how their motions end from the events.
@MainActor struct DriverTickets {
    private struct Waiter {
        let ticket: MotionTicket
        /// How many events were unread when its change had been made. Those end older motions, and begin its own.
        var eventsToSkip: Int
    }

    var ended = EndedTickets()
    private var waiters: [Waiter] = []

    var isWaiting: Bool { !waiters.isEmpty }

    /// Joins the block that is running, if there is one, just after a change to the interaction.
    mutating func join(after interaction: some Interaction) {
        guard let group = MotionGroup.current else { return }
        var (copy, unread) = (interaction, 0)
        while copy.nextEvent() != nil { unread += 1 }
        if let index = waiters.firstIndex(where: { $0.ticket.isCurrent }) {
            waiters[index].eventsToSkip = unread
        } else {
            waiters.append(Waiter(ticket: group.join(), eventsToSkip: unread))
        }
    }

    /// Takes the next event, before any callback has had the chance to start another motion.
    mutating func note(_ event: InteractionEvent, of interaction: some Interaction) {
        for index in waiters.indices.reversed() {
            if waiters[index].eventsToSkip > 0 {
                waiters[index].eventsToSkip -= 1
            } else if event.kind == .interrupted || (event.kind == .settled && interaction.schedule != .frames) {
                ended.add(waiters.remove(at: index).ticket, arrived: event.kind == .settled)
            }
        }
    }

    /// Ends every wait if nothing is in flight, as after a jump. Call it when all events have been read.
    mutating func noticeRest(of interaction: some Interaction) {
        guard interaction.schedule != .frames else { return }
        for waiter in waiters { ended.add(waiter.ticket, arrived: true) }
        waiters.removeAll()
    }
}
