import Fluid
import FluidApple
import Observation

/// Keeps a running interaction in step with the arguments of a ready view, and the view's binding in step with it.
@MainActor @Observable
final class PartHost<Source: Part> {
    let live: LiveInteraction<Source.Subject>
    /// Where the interaction rests or is heading.
    private(set) var place: Source.Place?
    private(set) var outline: Source.Outline

    @ObservationIgnored private var part: Source
    /// The binding's value when it was last seen. Only a change of it moves anything.
    @ObservationIgnored private var wanted: Source.Place

    init(_ part: Source, at place: Source.Place, scheduler: FrameScheduler) {
        let subject = part.subject(at: place)
        self.part = part
        self.place = part.place(of: subject)
        wanted = place
        outline = part.outline(of: subject, at: 0)
        live = LiveInteraction(subject, scheduler: scheduler)
        live.didChange = { [weak self] subject, time in self?.publish(subject, at: time) }
    }

    /// Takes the view's part and its binding's value, and returns a place to write to the binding if that is behind.
    func sync(_ part: Source, wanted: Source.Place) -> Source.Place? {
        let (old, isRequest) = (self.part, wanted != self.wanted)
        guard part.isMeasured else { return nil }
        (self.part, self.wanted) = (part, wanted)
        // A binding that only echoes a gesture must not move anything, as a move takes the thing from a finger.
        let moves = isRequest && wanted != place
        if part != old || moves {
            let current = place ?? wanted
            live.update { subject, time in
                if !old.isMeasured {
                    subject.replace(with: part.subject(at: wanted))
                } else if part != old, old.isPutAway(subject) {
                    subject.replace(with: part.subject(at: current))
                } else if part != old {
                    part.update(&subject, at: time)
                }
                if moves, old.isMeasured { move(&subject, to: wanted, at: time) }
            }
        }
        return place == wanted ? nil : place
    }

    /// Springs to a place, for a tap or an accessibility action. The binding follows.
    func move(to place: Source.Place) {
        live.update { subject, time in move(&subject, to: place, at: time) }
    }

    private func move(_ subject: inout Source.Subject, to place: Source.Place, at time: Seconds) {
        for command in part.commands(moving: subject, to: place, at: time) { live.driver.record(command) }
        part.move(&subject, to: place, at: time)
    }

    /// Writes only what has changed, since each write evaluates the body that reads it.
    private func publish(_ subject: Source.Subject, at time: Seconds) {
        let (place, outline) = (part.place(of: subject), part.outline(of: subject, at: time))
        if place != self.place { self.place = place }
        if outline != self.outline { self.outline = outline }
    }
}

extension Interaction {
    fileprivate mutating func replace(with other: Self) {
        let reducesMotion = reducesMotion
        self = other
        self.reducesMotion = reducesMotion
    }
}
