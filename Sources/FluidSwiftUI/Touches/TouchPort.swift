#if FLUID_UIKIT
    import FluidUIKit
    import UIKit
#endif

/// Who wants to hear from the interactions in a part of the view tree.
@available(iOS 18.0, *)
struct Listeners {
    /// Innermost first.
    var onEvent: [@MainActor (InteractionEvent) -> Void] = []
    var isRecording = false
    var saveTrace: (@MainActor (Trace) -> Void)?

    /// Hands over a recording, unless nothing touched its part.
    @MainActor func save(_ trace: Trace) { if trace.events.contains(where: { $0.touch != nil }) { saveTrace?(trace) } }
}

/// The state of one `fluidGesture`: it carries touches to an interaction, and events and recordings back.
@available(iOS 18.0, *)
@MainActor final class TouchPort {
    /// What the modifier says with each evaluation of its body.
    struct Settings {
        var listeners = Listeners()
        /// The port of the nearest `fluidGesture` around this one.
        weak var parent: TouchPort?
        var isEnabled = true
        /// Whether it only watches: it never takes a touch, and never loses one.
        var isPassive = false
        var reading = ReadingDirection.leftToRight
        var playsHaptics = true
        var name: String?
    }

    var settings = Settings()
    #if FLUID_UIKIT
        /// A view with the frame of the SwiftUI view, through which its place and the scroll views around it are found.
        weak var standIn: UIView?
        weak var recognizer: FluidGestureRecognizer?
        /// The user's list, if this feeds a sheet that scrolls one.
        weak var sharedList: UIScrollView? { didSet { recognizer?.sharedList = sharedList } }
        var readOwnTransform: @MainActor () -> CGAffineTransform = { .identity }
    #endif

    private(set) var driver: (any AnyDriver)?
    private weak var lastDriver: (any AnyDriver)?
    private var isRecording = false

    /// How many ports are around this one.
    var depth: Int { settings.parent.map { $0.depth + 1 } ?? 0 }

    /// Takes over an interaction's touches and events, and lets go of the one before.
    func connect(to driver: any AnyDriver) {
        if driver !== self.driver {
            disconnect()
            (self.driver, lastDriver, driver.input) = (driver, driver, self)
            driver.onEvent = { [weak self, weak driver] event in
                guard let self, lastDriver === driver else { return }
                // A command can still decide something for a view that is covered, and the app must act on that.
                guard self.driver != nil || event.kind == .committed || event.kind == .reverted else { return }
                for listener in self.settings.listeners.onEvent { listener(event) }
            }
            driver.didAppear()
        }
        driver.playsHaptics = settings.playsHaptics
        driver.name = settings.name ?? driver.name
        if !settings.isEnabled { driver.cancelTouches() }
        setRecording(settings.listeners.isRecording)
    }

    /// Lets go of any finger, and saves any recording.
    ///
    /// It leaves the driver's `onEvent`, since a view that replaces this one appears before this one disappears.
    func disconnect() {
        driver?.cancelTouches()
        setRecording(false)
        driver = nil
    }

    func noteSurroundings() { driver?.noteSurroundings(sequence(first: self) { $0.settings.parent }.map(\.receiver)) }

    /// The driver, while it takes touches.
    var receiver: (any AnyDriver)? { settings.isEnabled ? driver : nil }

    private func setRecording(_ records: Bool) {
        guard let driver, records != isRecording else { return }
        isRecording = records
        guard !records else {
            return driver.startRecording(setting: Trace.Setting(reading: settings.reading))
        }
        settings.listeners.save(driver.stopRecording())
    }
}
