import Observation

/// An interaction that runs on the screen's clock, and invalidates only the views that read it.
///
/// Keep it in `@State`, give it touches with `fluidGesture(_:)`, and draw ``interaction`` at ``time``.
/// It plays haptics, follows Reduce Motion, and asks for no frames at rest.
@available(iOS 18.0, *)
@MainActor @Observable
public final class LiveInteraction<Subject: Interaction>: InteractionHost, DriverHost {
    let driver: Driver<Unconfigured<Subject>>
    /// Counts its reads, which shows whether a closure depends on it.
    @ObservationIgnored private(set) var reads = 0
    /// Stands in for the interaction, because a second copy of that would make the driver's allocate as it changes.
    private let drawings = Signal()

    init(_ interaction: Subject, scheduler: FrameScheduler) {
        driver = Driver(Part(running: interaction), scheduler: scheduler)
        driver.host = self
    }

    #if FLUID_SWIFTUI
        /// Starts to run an interaction.
        public convenience init(_ interaction: Subject) { self.init(interaction, scheduler: .shared) }
    #endif

    /// The interaction. Change it with ``update(_:)``.
    public var interaction: Subject {
        noteRead()
        return driver.interaction
    }

    /// The time at which to read ``interaction`` for the frame that is being drawn.
    public var time: Seconds {
        noteRead()
        return driver.time
    }

    /// Changes the interaction. Pass on the time that the closure is given, and don't call this from a `body`.
    ///
    /// ```swift
    /// let drawer = LiveInteraction(Draggable.drawer(closed: 600, open: 100, viewLength: 844))
    /// drawer.update { drawer, now in drawer.move(to: .open, at: now) }
    /// ```
    public func update(@_implicitSelfCapture _ change: @escaping @MainActor (inout Subject, Seconds) -> Void) {
        driver.update(change)
    }

    package func pose() { drawings.send() }

    private func noteRead() {
        drawings.read()
        reads &+= 1
    }
}
