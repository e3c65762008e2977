/// Decides when the system is told that a screen comes or goes.
///
/// The system drops an app's calls during a transition. So it is told at the decision, its transition ends at once, and
/// the motion goes on without it. A screen that is caught as it leaves is presented again.
package struct PresentationState: Equatable, Sendable {
    package enum Phase: Sendable {
        case away
        /// The system has it. It may still be on its way in, or under a finger.
        case shown
        /// The system has been asked to let go of it.
        case closing
        /// The system has let go of it, and it is still in sight.
        case leaving
        /// The system has been asked to take it back.
        case returning
    }

    package enum Step: Equatable, Sendable {
        case askToClose
        case askToReturn
        /// Takes it from any finger, and sends it to an end.
        case send(OpenState)
        /// It is out of sight.
        case end
    }

    package private(set) var phase = Phase.away
    /// Whether the user sent it away, and may catch it. No finger undoes what the app has asked for.
    package private(set) var isCatchable = false

    package init() {}

    /// Whether it waits for the system, which would drop any call that the app made now.
    package var isWaiting: Bool { phase == .closing || phase == .returning }

    package var isOutsideSystem: Bool { phase == .leaving || phase == .returning }

    /// Call it after each drawing.
    /// - Parameters:
    ///   - screen: How it has been drawn.
    ///   - mover: Who has last moved it.
    ///   - isInFront: Whether the app has shown nothing else since, over the screen or in its place.
    ///   - isGuarded: Whether the app keeps the user from dismissing it.
    package mutating func step(
        after screen: Presence, mover: Mover, isInFront: Bool, isGuarded: @autoclosure () -> Bool = false
    ) -> Step? {
        switch phase {
        case .shown:
            let isSentAway = screen.goal == .closed && !screen.isHeld
            // The user's dismissal would take the app's newer screen with it.
            if !isInFront, screen.isHeld || (isSentAway && mover == .user) { return .send(.open) }
            guard isSentAway else { return nil }
            if mover == .user, isGuarded() { return .send(.open) }
            (phase, isCatchable) = (.closing, mover == .user)
            return .askToClose
        case .leaving:
            let isWanted = screen.isHeld || screen.goal == .open
            isCatchable = isCatchable && isInFront && (isWanted || mover == .user)
            if isWanted, !isInFront { return .send(.closed) }
            // One that is held is taken back at once, as the app can dismiss only what the system has.
            guard isWanted || screen.looksDone else { return nil }
            phase = isWanted ? .returning : .away
            return isWanted ? .askToReturn : .end
        case .away, .closing, .returning:
            return nil
        }
    }

    package mutating func systemDidPresent() { (phase, isCatchable) = (.shown, false) }

    /// `isApps` says that the app's own call has come first, while the user's was waiting for the system.
    package mutating func systemDidDismiss(isApps: Bool = false) {
        (phase, isCatchable) = (.leaving, isCatchable && phase == .closing && !isApps)
    }

    /// The system has not done as it was asked. Returns the end to which the screen must go back.
    package mutating func systemDidRefuse() -> OpenState {
        (phase, isCatchable) = (phase == .closing ? .shown : .leaving, false)
        return phase == .shown ? .open : .closed
    }

    package mutating func end() { phase = .away }
}
