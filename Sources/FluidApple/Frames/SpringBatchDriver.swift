/// Runs a batch of springs on the screen's clock, and draws it once for each frame while any of them moves.
///
/// It follows Reduce Motion, and may be changed from its callback.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class SpringBatchDriver<Value: Movable> {
    /// The values as of the latest frame or change. Inside ``update(_:)``, read the closure's argument in place of this.
    public private(set) var batch: SpringBatch<Value>
    /// Draws the values.
    public var onRender: (@MainActor (SpringBatch<Value>) -> Void)?

    private let request: FrameRequest
    /// Stands in for the batch during a change, so that the closure has the only reference and nothing is copied.
    private let standIn = SpringBatch<Value>([])
    private var postponed = PostponedCalls()
    private var isLent = false
    /// The ticket of each value whose motion is in a group.
    private var tickets: [Int: MotionTicket] = [:]

    package init(_ batch: SpringBatch<Value>, scheduler: FrameScheduler) {
        self.batch = batch
        request = FrameRequest(scheduler: scheduler)
        request.onFrame = { [weak self] in self?.draw(at: $0) }
        request.schedule = .frames
    }

    #if FLUID_UIKIT || FLUID_SWIFTUI
        /// Creates a driver on the screen's clock. The next frame draws the batch for the first time.
        public convenience init(_ batch: SpringBatch<Value>, onRender: (@MainActor (SpringBatch<Value>) -> Void)? = nil)
        {
            self.init(batch, scheduler: .shared)
            self.onRender = onRender
        }
    #endif

    /// Changes the batch. Pass on the time that the closure is given. The next frame draws all changes together.
    ///
    /// ```swift
    /// let driver = SpringBatchDriver(SpringBatch(repeating: 0.0, count: 100))
    /// driver.update { heights, now in heights.move(17, to: 240, at: now) }
    /// ```
    ///
    /// A move at a later time is a delayed move. An update inside the closure is made when the closure has returned.
    public func update(@_implicitSelfCapture _ change: @escaping @MainActor (inout SpringBatch<Value>, Seconds) -> Void)
    {
        guard !isLent else { return postponed.add { self.update(change) } }
        let (now, count) = (request.scheduler.now, batch.count)
        var changed = standIn
        swap(&changed, &batch)
        changed.reducesMotion = request.scheduler.device.reducesMotion
        changed.journal.open(at: now)
        isLent = true
        change(&changed, now)
        isLent = false
        let calls = postponed.finish()
        // A closure that puts a new batch in place of the old one has changed every value.
        let isReplaced = !changed.journal.isOpen || changed.count != count
        changed.journal.close()
        (batch, request.schedule) = (changed, .frames)
        renewTickets(of: isReplaced ? Array(Set(tickets.keys).union(batch.indices)) : batch.journal.changed)
        for call in calls { call() }
    }

    private func renewTickets(of changed: [Int]) {
        guard MotionGroup.current != nil || !tickets.isEmpty else { return }
        var interrupted: [MotionTicket] = []
        for index in changed where tickets[index]?.isCurrent != true {
            if let old = tickets[index] { interrupted.append(old) }
            tickets[index] = batch.isMoving(index) ? MotionGroup.current?.join() : nil
        }
        for ticket in interrupted { ticket.end(arrived: false) }
    }

    private func draw(at time: Seconds) {
        batch.advance(to: time)
        request.schedule = batch.isMoving ? .frames : .idle
        let arrived = tickets.keys.filter { !batch.isMoving($0) }.compactMap { tickets.removeValue(forKey: $0) }
        onRender?(batch)
        for ticket in arrived { ticket.end(arrived: true) }
    }
}
