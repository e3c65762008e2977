import Fluid

/// What a ready view's arguments and measurements say about its interaction. Each evaluation of the body makes one.
protocol Part: Equatable {
    associatedtype Subject: Interaction
    /// Where the interaction rests, which is the value of the view's binding.
    associatedtype Place: Equatable
    /// What decides which views there are. Unlike a position it seldom changes, so a body may read it.
    associatedtype Outline: Equatable = Bool

    /// Whether layout has given it the sizes that it needs.
    var isMeasured: Bool { get }

    /// A new interaction that rests at a place.
    func subject(at place: Place) -> Subject
    /// Gives a running interaction this part's layout and feel.
    func update(_ subject: inout Subject, at time: Seconds)
    /// Where an interaction rests or is heading, or nil if that is no place.
    func place(of subject: Subject) -> Place?
    func move(_ subject: inout Subject, to place: Place, at time: Seconds)
    /// What a recording holds for that move.
    func commands(moving subject: Subject, to place: Place, at time: Seconds) -> [TraceEvent]
    func outline(of subject: Subject, at time: Seconds) -> Outline
    /// Whether nothing of it is drawn, so that a new layout needs no motion.
    func isPutAway(_ subject: Subject) -> Bool
}

extension Part {
    func isPutAway(_ subject: Subject) -> Bool { false }

    func commands(moving subject: Subject, to place: Place, at time: Seconds) -> [TraceEvent] {
        [.command(String(describing: place), at: time)]
    }
}

extension Part where Outline == Bool {
    /// Whether it is on show.
    func outline(of subject: Subject, at time: Seconds) -> Bool { !isPutAway(subject) }
}

extension Size2 {
    var hasArea: Bool { width > 0 && height > 0 }
    /// The frame of a view of this size in its own space.
    var bounds: Rect2 { Rect2(x: 0, y: 0, width: width, height: height) }
}

extension Seconds {
    /// A time so far before any clock's zero that a motion which began then is over.
    static var longAgo: Seconds { -1e6 }
}

extension Interaction {
    /// The interaction with the motions that began ``Seconds/longAgo`` finished, and their events dropped.
    func settled() -> Self {
        var settled = self
        settled.advance(to: 0)
        while settled.nextEvent() != nil {}
        return settled
    }
}
