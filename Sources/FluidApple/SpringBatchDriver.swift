import Fluid

/// Runs a batch of springs on the screen's clock, and draws it once for each frame while any of them moves.
///
/// It follows Reduce Motion, and may be changed from its callback.
/// Keep a reference to it: once it is released it stops, and calls nothing more.
@MainActor public final class SpringBatchDriver<Value: Movable> {
    /// The values as of the latest frame or change. Inside ``update(_:)``, read the closure's argument in place of this.
    public private(set) var batch: SpringBatch<Value>
    /// Draws the values.
    public var onRender: (@MainActor (SpringBatch<Value>) -> Void)?
    /// Overrules the system's Reduce Motion setting. Nil follows it.
    public var reducesMotion: Bool?

    private let request: FrameRequest
    /// Stands in for the batch during a change, so that the closure has the only reference and nothing is copied.
    private let standIn = SpringBatch<Value>([])

    package init(_ batch: SpringBatch<Value>, scheduler: FrameScheduler) {
        self.batch = batch
        request = FrameRequest(scheduler: scheduler)
        request.onFrame = { [weak self] in self?.draw(at: $0) }
        request.schedule = .frames
    }

    /// Changes the batch. Pass on the time that the closure is given. The next frame draws all changes together.
    ///
    /// ```swift
    /// let driver = SpringBatchDriver(SpringBatch(repeating: 0.0, count: 100))
    /// driver.update { heights, now in heights.move(17, to: 240, at: now) }
    /// ```
    public func update(_ change: (inout SpringBatch<Value>, Seconds) -> Void) {
        var changed = standIn
        swap(&changed, &batch)
        changed.reducesMotion = reducesMotion ?? request.scheduler.device.reducesMotion
        change(&changed, request.scheduler.now)
        batch = changed
        request.schedule = .frames
    }

    private func draw(at time: Seconds) {
        batch.advance(to: time)
        request.schedule = batch.isMoving ? .frames : .idle
        onRender?(batch)
    }
}
