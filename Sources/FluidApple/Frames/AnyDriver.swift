/// The ``Driver`` of any part, as the code that feeds it touches or presents it sees it.
@MainActor package protocol AnyDriver: AnyObject {
    var host: (any DriverHost)? { get }
    var onEvent: (@MainActor (InteractionEvent) -> Void)? { get set }
    var playsHaptics: Bool { get set }
    /// What its events give as their `part`.
    var name: String? { get set }
    /// Nil once the last finger has dragged.
    var tapWitness: (any TapWitness)? { get set }
    /// What gives it touches: in UIKit a recognizer, and in SwiftUI a port.
    var input: AnyObject? { get set }
    /// Whether it is a button, which never follows a drag.
    var isPress: Bool { get }
    var takesDragFromList: Bool { get }
    var now: Seconds { get }

    var hasFingers: Bool { get }
    var isMeasured: Bool { get }
    /// Whether it is open, and covers the screen.
    var isCovering: Bool { get }
    var inputs: PartInputs { get }
    var accessibility: PartAccessibility { get }

    func motion(at time: Seconds) -> PartMotion
    /// A time by which its flight is over, or else about `limit`.
    func endOfFlight(before limit: Seconds) -> Seconds

    /// Whether a stall has kept a finger from seeing what it lands on.
    func isBlind(_ landing: Touch) -> Bool
    func claim(on touch: Touch) -> TouchClaim
    /// Its claim on a finger's first move, if it were to be given the landing.
    func claim(on move: Touch, after landing: Touch) -> TouchClaim
    /// Whether it would leave the screen, if it were given a command or a touch.
    func wouldLeave(on command: PartCommand) -> Bool
    func wouldLeave(on touch: Touch) -> Bool
    @discardableResult func perform(_ command: PartCommand?, by asker: Mover) -> Bool
    /// Gives the part a touch without drawing, for samples that arrive together. Call ``render()`` after the last.
    func take(_ touch: Touch)
    func didAppear()
    /// Takes away every finger that is down, as the system does for a phone call.
    func cancelTouches()
    /// Draws the part as it is now, and reports any events that are due.
    func render()
    func catchUp(to time: Seconds)
    /// Makes several changes, and draws only the result of them all.
    func drawOnce(after changes: () -> Void)
    /// Starts to keep every touch and change, in place of any recording that is under way.
    func startRecording(setting: Trace.Setting)
    /// Ends the recording and returns it. It is empty if none was started.
    func stopRecording() -> Trace
}

/// A source of touches that is in a window.
@MainActor package protocol WindowInput {
    func putKeyboardAway()
    /// Takes away the fingers of the parts that lie inside its own.
    func cancelTouchesInside()
    /// Makes its part the first to be offered a key.
    func askForKeys()
}

/// What saw where the last finger landed on a part, in terms of the whole screen.
@MainActor package protocol TapWitness: AnyObject {
    /// Keeps a second tap there from the rest of the screen, if that finger has only just landed.
    func denySecondTap()
    /// Takes the fingers that are down from every tap recognizer.
    func cancelTaps()
}
