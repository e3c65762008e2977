/// The view that shows a part. A ``Driver`` calls it, in the order of these methods.
@MainActor package protocol DriverHost: AnyObject {
    /// Measures the views, before a first finger lands and before a move by code.
    func prepareForInput()
    /// Whether a finger may land now.
    var takesTouches: Bool { get }
    /// Reads again what may refuse the outcome of a drag, just before its finger lifts.
    func prepareForLift()
    /// Measures what depends on where the part is, such as the photos that have come into sight.
    ///
    /// It is the only step of a drawing that may change the part. `isAfterChange` says whether `layOut` will follow.
    func measureForDrawing(isAfterChange: Bool)
    /// Builds and places the views. It is called only after a change of configuration, place or outline.
    func layOut()
    /// Gives each view its pose.
    func pose()
    /// Called with UIKit's animations on again, before the app hears of the drawing.
    func didDraw()
    /// Acts on an event before the app hears of it. A view of items puts the app's id in it.
    func react(to event: inout InteractionEvent)
}

extension DriverHost {
    package func prepareForInput() {}
    package func prepareForLift() {}
    package var takesTouches: Bool { true }
    package func measureForDrawing(isAfterChange: Bool) {}
    package func layOut() {}
    package func didDraw() {}
    package func react(to event: inout InteractionEvent) {}
}

/// Follows a driver's drawings, to move other views with the part and to hand its flights over.
@MainActor package protocol DriverCompanion: AnyObject {
    /// Whether the screen goes on showing the part's flight with no drawings.
    var isHandedOver: Bool { get }
    /// Whether that has begun. It waits for a commit, which a stall can hold up.
    var isUnderWay: Bool { get }
    func didPose(_ drawing: Drawing)
}

/// What a ``DriverCompanion`` is told of one drawing.
package struct Drawing {
    package let time: Seconds
    package let isAfterLayout, mayHaveNewCourse, hasFingers, needsFrames: Bool
    /// Whether the app has a callback for each drawing.
    package let isWatched: Bool
}
