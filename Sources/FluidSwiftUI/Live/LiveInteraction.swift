import Fluid
import FluidApple
import Observation

/// An interaction that runs on the screen's clock, and invalidates only the views that read it.
///
/// Keep it in `@State`, give it touches with `fluidGesture(_:)`, and draw ``subject`` at ``time``.
/// It plays haptics, follows Reduce Motion, and asks for no frames at rest.
@MainActor @Observable
public final class LiveInteraction<Subject: Interaction> {
    let driver: InteractionDriver<Subject>
    /// Called after each touch, change and frame.
    @ObservationIgnored var didChange: ((Subject, Seconds) -> Void)?
    /// Called at the same moments, to move a UIKit view in the same frame.
    @ObservationIgnored var drawOutsideSwiftUI: ((Subject, Seconds) -> Void)?

    /// Stands in for the interaction, because a second copy of that would make the driver's allocate as it changes.
    private var revision = 0

    init(_ subject: Subject, scheduler: FrameScheduler) {
        driver = InteractionDriver(subject, scheduler: scheduler)
        driver.onRender = { [weak self] subject, time in
            self?.revision &+= 1
            self?.didChange?(subject, time)
            self?.drawOutsideSwiftUI?(subject, time)
        }
    }

    #if canImport(QuartzCore)
        /// Starts to run an interaction.
        public convenience init(_ subject: Subject) { self.init(subject, scheduler: .shared) }
    #endif

    /// The interaction. Change it with ``update(_:)``.
    public var subject: Subject {
        _ = revision
        return driver.interaction
    }

    /// The time at which to read ``subject`` for the frame that is being drawn.
    public var time: Seconds {
        _ = revision
        return driver.time
    }

    /// Changes the interaction. Pass on the time that the closure is given, and don't call this from a `body`.
    ///
    /// ```swift
    /// let drawer = LiveInteraction(Draggable.drawer(closed: 600, open: 100, viewLength: 844))
    /// drawer.update { drawer, now in drawer.move(to: .open, at: now) }
    /// ```
    public func update(_ change: (inout Subject, Seconds) -> Void) { driver.update(change) }
}
