/// An interaction together with its configuration, as a value. A view runs one, and so does a test.
///
/// ```swift
/// var drawer = Part(DrawerConfiguration(space: PartSpace(size: Size2(width: 390, height: 844))), at: .closed)
/// drawer.move(to: .open, at: now)
/// let top = drawer.position(at: now + 0.1).y
/// ```
///
/// A change at a time that is not finite is ignored.
public struct Part<Configuration: PartConfiguration>: InteractionWrapper {
    /// The interaction.
    public var wrapped: Configuration.Subject
    /// What its events call it. It starts as the name of its kind.
    public var name: String? = Configuration.name.isEmpty ? nil : Configuration.name
    /// Its arguments and measurements. Change them with ``configure(_:at:)``.
    public private(set) var configuration: Configuration
    /// The configuration that the interaction has. One with no measurements is not passed on.
    @usableFromInline package private(set) var applied: Configuration
    /// Counts the changes of `applied`.
    @usableFromInline package private(set) var layoutCount = 0
    @usableFromInline package private(set) var hasBeenMeasured: Bool
    /// The place that was asked for before the first measurement or with no content, which may not exist yet.
    @usableFromInline var awaitedPlace: Configuration.Place?

    /// Creates a part at rest. With no place, it rests wherever its configuration makes it.
    public init(_ configuration: Configuration, at place: Configuration.Place? = nil) {
        (self.configuration, applied, wrapped) = (configuration, configuration, configuration.makeSubject())
        hasBeenMeasured = configuration.isMeasured
        awaitedPlace = hasBeenMeasured && !configuration.isEmpty ? nil : place
        if let place { applied.move(&wrapped, to: place, animation: .immediate, at: 0) }
        while wrapped.nextEvent() != nil {}
    }

    /// Where it rests or is heading, or nil if that is no place.
    public var place: Configuration.Place? { awaitedPlace ?? applied.place(of: wrapped) }

    /// The point that other views follow at a time, in points.
    public func position(at time: Seconds) -> Vector2 { applied.position(of: wrapped, at: time) }

    /// How far it has gone at a time.
    public func progress(at time: Seconds) -> Double { applied.progress(of: wrapped, at: time) }

    /// How to show one of its views at a time. Every number in it is finite, whatever the configuration holds.
    ///
    /// Before the first measurement every view is transparent, so that none is seen in a wrong place.
    public func pose(of layer: Configuration.Layer, at time: Seconds) -> ViewPose {
        hasBeenMeasured ? applied.pose(of: layer, in: wrapped, at: time).drawable : ViewPose(opacity: 0)
    }

    /// The same for several views. Each call into a generic part has a cost of its own, so a frame makes few.
    ///
    /// It changes nothing. A method that says so would be given a copy of the whole part.
    @inlinable package mutating func pose(
        _ layers: [Configuration.Layer], at time: Seconds, into poses: inout [ViewPose]
    ) {
        poses.removeAll(keepingCapacity: true)
        guard hasBeenMeasured else {
            poses += repeatElement(ViewPose(opacity: 0), count: layers.count)
            return
        }
        for index in 0..<layers.count { poses.append(applied.pose(of: layers[index], in: wrapped, at: time).drawable) }
    }

    /// For each layer, its poses as they will be if nothing changes the part's course.
    package var foreseenPoses: (Configuration.Layer) -> @Sendable (Seconds) -> ViewPose {
        let held = Held(applied, wrapped)
        return { layer in { held.configuration.pose(of: layer, in: held.subject, at: $0).drawable } }
    }

    /// Lets several closures share one copy of a part.
    private final class Held: Sendable {
        let configuration: Configuration
        let subject: Configuration.Subject

        init(_ configuration: Configuration, _ subject: Configuration.Subject) {
            (self.configuration, self.subject) = (configuration, subject)
        }
    }

    /// Lets time pass. Returns what it needs next, and whether its views must be laid out otherwise than they were.
    @inlinable package mutating func advance(
        to time: Seconds, since place: inout Configuration.Place?, _ outline: inout Configuration.Outline,
        _ layoutCount: Int?
    ) -> (schedule: FrameSchedule, hasChanged: Bool) {
        wrapped.advance(to: time)
        let schedule = wrapped.schedule
        // The right side of `&&` or `??` is a closure, which would copy the whole part.
        guard layoutCount == self.layoutCount, outline == applied.outline(of: wrapped, at: time) else {
            return (schedule, true)
        }
        if case .some = awaitedPlace { return (schedule, place != awaitedPlace) }
        return (schedule, place != applied.place(of: wrapped))
    }

    /// Takes new arguments or measurements. The first measurement puts it in place, and later ones spring.
    public mutating func configure(_ new: Configuration, at time: Seconds) {
        guard time.isUsableTime else { return }
        configuration = new
        guard !applied.isSame(as: new) || !hasBeenMeasured, new.isMeasured || (hasBeenMeasured && new.space.hasArea)
        else { return }
        wrapped.advance(to: time)
        let (old, place) = (applied, place)
        let skipsMotion = !hasBeenMeasured || new.skipsMotion(of: wrapped, from: old)
        (applied, hasBeenMeasured, layoutCount) = (new, true, layoutCount + 1)
        new.update(&wrapped, from: old, at: time)
        guard !new.isEmpty else { return }
        let isElsewhere = awaitedPlace != nil && awaitedPlace != new.place(of: wrapped)
        awaitedPlace = nil
        if skipsMotion || isElsewhere, let place { new.move(&wrapped, to: place, animation: .immediate, at: time) }
    }

    /// Sends it to a place.
    public mutating func move(to place: Configuration.Place, animation: PartAnimation = .standard, at time: Seconds) {
        guard time.isUsableTime else { return }
        if !hasBeenMeasured || applied.isEmpty { awaitedPlace = place }
        applied.move(&wrapped, to: place, animation: hasBeenMeasured ? animation : .immediate, at: time)
    }

    /// Carries out one of its commands.
    public mutating func send(_ command: Configuration.Command, animation: PartAnimation = .standard, at time: Seconds)
    { perform(command.named(with: animation), at: time) }

    /// Carries out what VoiceOver, a key or a recording asks for by name, and returns whether it was understood.
    @discardableResult
    public mutating func perform(_ command: PartCommand, at time: Seconds) -> Bool {
        guard time.isUsableTime else { return false }
        if command.name == PartCommand.configure {
            var new = configuration
            new.settings = command.settings
            configure(new, at: time)
        } else if let place = applied.place(named: command, for: wrapped) {
            move(to: place, animation: command.animation, at: time)
        } else {
            return applied.perform(command, on: &wrapped, at: time)
        }
        return true
    }

    public func claim(on touch: Touch) -> TouchClaim { hasBeenMeasured ? wrapped.claim(on: touch) : .ignoring }

    public var schedule: FrameSchedule { wrapped.schedule }

    public mutating func advance(to time: Seconds) { wrapped.advance(to: time) }

    @inlinable public mutating func handle(_ touch: Touch) { if hasBeenMeasured { wrapped.handle(touch) } }

    @inlinable public mutating func nextEvent() -> InteractionEvent? {
        guard var event = wrapped.nextEvent() else { return nil }
        if event.part == nil { event.part = name }
        return event
    }
}

extension Part: Equatable where Configuration.Subject: Equatable {}
