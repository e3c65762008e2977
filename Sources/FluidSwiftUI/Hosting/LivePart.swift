import Observation

#if canImport(CoreGraphics)
    import CoreGraphics
#else
    import Foundation
#endif

/// A part that runs on the screen's clock. A `FluidContainer` makes one, and keeps it in step with a binding.
///
/// A view that reads ``place`` or ``outline`` is invalidated only when that changes. One that reads ``position``,
/// ``progress`` or a pose is invalidated with each frame, so read those inside `fluidMotion`.
@available(iOS 18.0, *)
@MainActor @Observable
public final class LivePart<Configuration: PartConfiguration>: DriverHost, WatchedPart {
    /// What a body says of the part.
    struct Request {
        var configuration: Configuration
        var refine: @MainActor (inout Configuration, LivePart?) -> Void = { _, _ in }
        var sizes: Measurements?
        /// Puts the id of an app's item in an event, in place of its key.
        var items: EventItems?

        @MainActor func refined(for part: LivePart?) -> Configuration {
            var refined = configuration
            refine(&refined, part)
            return refined
        }
    }

    /// Where the part rests or is heading, or nil if that is no place.
    public private(set) var place: Configuration.Place?
    /// What decides which views there are.
    public private(set) var outline: Configuration.Outline
    private(set) var accessibility: PartAccessibility

    let driver: Driver<Configuration>
    let binding: PlaceBinding<Configuration.Place>
    /// The configuration of the latest body, by which the layers are laid out. The interaction gets it after that update.
    @ObservationIgnored private(set) var laidOut: Configuration
    /// Counts the changes of that.
    @ObservationIgnored private(set) var layoutCount = 0
    @ObservationIgnored var watches: [WeakWatch] = []
    /// Called after the interaction has been given a configuration.
    @ObservationIgnored var didConfigure: @MainActor () -> Void = {}
    /// Called as a finger lands and before a command, to measure what no body can follow.
    @ObservationIgnored var willTakeInput: @MainActor () -> Void = {}
    /// Called for each drawing, to move a UIKit view in the same frame.
    @ObservationIgnored var drawOutsideSwiftUI: (() -> Void)?
    /// The keys of the items of a list that may have moved since a time. The watches of the others are passed over.
    @ObservationIgnored var movedItems: @MainActor (Seconds) -> [Int] = { _ in [] }
    @ObservationIgnored private var posedTime = -Seconds.infinity
    @ObservationIgnored private var request: Request
    private let drawings = Signal()
    @ObservationIgnored private var follower: LiveMotion?
    @ObservationIgnored private var lastDecision = -Seconds.infinity
    @ObservationIgnored private var waitingCommands: [PartCommand] = []
    private let scheduler: FrameScheduler

    init(_ request: Request, at place: Configuration.Place?, scheduler: FrameScheduler) {
        var first = request.refined(for: nil)
        (self.request, laidOut) = (request, first)
        if request.sizes?.isComplete == false { first.space = PartSpace() }
        let driver = Driver(Part(first, at: place), scheduler: scheduler)
        let target = PlaceBinding.Target(
            place: { driver.part.place }, isHeld: { driver.hasFingers }, move: { driver.move(to: $0, animation: $1) }
        )
        (self.driver, self.scheduler) = (driver, scheduler)
        binding = PlaceBinding(target, at: place, scheduler: scheduler)
        self.place = driver.drawnPlace
        outline = driver.outline
        accessibility = driver.accessibility
        driver.host = self
        request.sizes?.didComplete = { [weak self] in self?.configure() }
    }

    /// The point to follow, in points.
    public var position: CGPoint { drawn.motion.position }

    /// How far the part has gone.
    public var progress: Double { drawn.motion.progress }

    /// How to show one of its views in the frame that is being drawn.
    public func pose(of layer: Configuration.Layer) -> ViewPose { drawn.pose(of: layer) }

    /// Sends the part to a place. The binding follows.
    public func move(to place: Configuration.Place, animation: PartAnimation = .standard) {
        driver.move(to: place, animation: animation)
    }

    /// Carries out one of the part's commands.
    public func send(_ command: Configuration.Command, animation: PartAnimation = .standard) {
        perform(command.named(with: animation))
    }

    /// Nil does nothing.
    func perform(_ command: PartCommand?) {
        if command != nil { prepareForInput() }
        driver.perform(command)
    }

    /// Takes a body's request. It changes nothing that is observed, so the body itself calls this.
    func take(_ request: Request) {
        self.request = request
        let refined = request.refined(for: self)
        if !refined.isSame(as: laidOut) { (laidOut, layoutCount) = (refined, layoutCount + 1) }
    }

    /// Gives the interaction the latest request and the binding's value, after the update that brought them.
    func sync(wanted: Configuration.Place?) {
        binding.follow(wanted) { move in
            guard !laidOut.isSame(as: driver.configuration) else { return move() }
            driver.drawOnce {
                configure()
                move()
            }
        }
    }

    /// Gives the interaction the latest request, once all of its sizes are known.
    func configure() {
        guard request.sizes?.isComplete != false else { return }
        driver.configuration = request.refined(for: self)
        didConfigure()
    }

    func join(_ links: PartLinks) {
        follower = links.motion
        follower?.source.offer(self, isButton: driver.isPress)
        follower?.show(driver.motion, of: self)
        links.remote(for: Configuration.self)?.connect { [weak self] in self?.performInTurn($0) }
    }

    /// An undo waits for the update in which the app's list answers the decision, or that would take the card away again.
    private func performInTurn(_ command: PartCommand) {
        let due = lastDecision + 0.02
        guard !waitingCommands.isEmpty || (command.name == CardCommand.undo.named.name && driver.now < due) else {
            return perform(command)
        }
        waitingCommands.append(command)
        scheduler.device.wake(at: due) { [weak self] in if let self { perform(waitingCommands.removeFirst()) } }
    }

    package func prepareForInput() { willTakeInput() }

    /// Writes only what has changed, since each write evaluates the body that reads it.
    package func layOut() {
        posedTime = -.infinity
        let current = driver.accessibility
        if outline != driver.outline { outline = driver.outline }
        if accessibility != current { accessibility = current }
        guard place != driver.drawnPlace else { return }
        place = driver.drawnPlace
        binding.write()
    }

    package func pose() {
        drawings.send()
        follower?.show(driver.motion, of: self)
        if posedTime == -.infinity { watches.removeAll { $0.watch == nil } }
        let (moved, watches) = (ItemKeys(movedItems(posedTime)), watches)
        for index in watches.indices {
            if let item = watches[index].item, moved.index(ofKey: item) == nil { continue }
            watches[index].watch?.check()
        }
        posedTime = driver.time
        drawOutsideSwiftUI?()
    }

    package func react(to event: inout InteractionEvent) {
        if event.kind == .committed { lastDecision = driver.now }
        // The app reads a slider's value now, and its timer may just have written another.
        if event.kind == .committed, Configuration.Place.self == Double.self { binding.write(overrules: true) }
        request.items?.identify(&event)
    }

    /// The driver, for a reader that must be invalidated by each drawing.
    var drawn: Driver<Configuration> {
        drawings.read()
        return driver
    }

}
