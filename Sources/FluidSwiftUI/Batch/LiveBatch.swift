import Observation

/// A batch of springs that runs on the screen's clock, for a `FluidCanvas` to draw.
///
/// Keep it in `@State`. It follows Reduce Motion, and asks for no frames at rest.
@available(iOS 18.0, *)
@MainActor @Observable
public final class LiveBatch<Value: Movable> {
    /// Counts frames. It stands in for the batch, because a second copy of that would be copied whole at each step.
    private(set) var revision = 0

    private let driver: SpringBatchDriver<Value>

    init(_ batch: SpringBatch<Value>, scheduler: FrameScheduler) {
        driver = SpringBatchDriver(batch, scheduler: scheduler)
        driver.onRender = { [weak self] _ in self?.revision &+= 1 }
    }

    #if FLUID_SWIFTUI
        /// Starts to run a batch.
        public convenience init(_ batch: SpringBatch<Value>) { self.init(batch, scheduler: .shared) }
    #endif

    /// The values as of the latest frame. A view that reads them is invalidated once for each frame of a motion.
    public var batch: SpringBatch<Value> {
        _ = revision
        return driver.batch
    }

    /// Changes the batch. Pass on the time that the closure is given, and don't call this from a `body`.
    public func update(@_implicitSelfCapture _ change: @escaping @MainActor (inout SpringBatch<Value>, Seconds) -> Void)
    { driver.update(change) }
}
