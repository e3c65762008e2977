/// An app's binding, in terms of a part's places, as of the latest evaluation of a body.
@available(iOS 18.0, *)
struct PlaceAccess<Place> {
    /// Nil asks for no place, as an id that no item has does.
    var read: @MainActor () -> Place?
    var write: @MainActor (Place) -> Void
    /// Whether it names an item that has yet to arrive. Only the user can then overwrite it.
    var isWaiting = false
}

/// Keeps a part's place and an app's binding in step. The binding has the last word.
@available(iOS 18.0, *)
@MainActor final class PlaceBinding<Place: Equatable> {
    /// What has the place.
    struct Target {
        var place: @MainActor () -> Place?
        var isHeld: @MainActor () -> Bool
        var move: @MainActor (Place, PartAnimation) -> Void
    }

    /// How long a binding has to take a value before it counts as refused, in seconds. A store may take it a little later.
    static var grace: Seconds { 0.1 }

    /// Nil for a part with no binding, which stays wherever it is put.
    var access: PlaceAccess<Place>?

    private let target: Target
    private let timer: FrameRequest
    /// The binding's value when it was last seen. Only a change of it moves anything.
    private var wanted: Place?
    private var wasWaiting = false
    /// What has been written and has yet to come back, oldest first.
    private var unechoed: [Place] = []
    private var expected: (place: Place?, animation: BindingAnimation)?
    /// How the part goes to the binding's place when the timer fires.
    private var dueAnimation = PartAnimation.standard
    private var isFollowing = false

    init(_ target: Target, at place: Place?, scheduler: FrameScheduler) {
        self.target = target
        wanted = place
        timer = FrameRequest(scheduler: scheduler)
        timer.onFrame = { [weak self] _ in self?.obey() }
    }

    /// Takes the animation of the update in which the binding has changed to a place.
    func expect(_ animation: BindingAnimation, for place: Place?) { expected = (place, animation) }

    /// Takes the binding's value as a body has read it. `makeChanges` runs a block together with the body's other changes.
    func follow(_ new: Place?, makeChanges: (() -> Void) -> Void = { $0() }) {
        // A store that is late may still have a value that has since been written again.
        let echo = new == wanted ? nil : new.flatMap { unechoed.firstIndex(of: $0) }
        if let echo { unechoed.removeSubrange(...echo) }
        let isRequest = new != wanted && echo == nil
        var change = expected.flatMap { $0.place == new ? $0.animation : nil } ?? BindingAnimation()
        if wasWaiting, expected?.animation.animation.spring == nil { change.animation = .immediate }
        (wanted, wasWaiting, expected, isFollowing) = (new, access?.isWaiting == true, nil, true)
        if isRequest { (unechoed, timer.schedule) = ([], .idle) }
        makeChanges {
            // A move takes the part from a finger, so a binding that only agrees with the part makes none.
            guard isRequest, let new, new != target.place() else { return }
            if change.delay > 0 {
                obey(after: change.delay, change.animation)
            } else {
                target.move(new, change.animation)
            }
        }
        // The part may have been asked for a place that it could not go to.
        if isRequest, timer.schedule == .idle { write() }
        isFollowing = false
    }

    /// Gives the binding the part's place. One that `overrules` also replaces a change that no body has read.
    func write(overrules: Bool = false) {
        // A slider writes in every frame, and must not do so over a value of the app's that no body has read yet.
        if !isFollowing, unechoed.isEmpty, target.isHeld(), let bound = access?.read(), bound != wanted {
            follow(bound)
        }
        guard let access, let place = target.place(), !(access.isWaiting && isFollowing) else { return }
        guard place != unechoed.last ?? access.read() else { return }
        // A late report of the place that the app last asked for must not undo a change that no body has read yet.
        guard overrules || place != wanted || !unechoed.isEmpty else { return }
        access.write(place)
        if access.read() == place, unechoed.isEmpty || place != wanted {
            (wanted, unechoed) = (place, [])
        } else {
            unechoed.append(place)
        }
        obey(after: Self.grace, .standard)
    }

    private func obey(after delay: Seconds, _ animation: PartAnimation) {
        (dueAnimation, timer.schedule) = (animation, .wake(at: timer.scheduler.device.now + delay))
    }

    private func obey() {
        timer.schedule = .idle
        guard !target.isHeld() else { return obey(after: Self.grace, dueAnimation) }
        unechoed = []
        if let bound = access?.read(), let place = target.place(), bound != place { target.move(bound, dueAnimation) }
    }
}
