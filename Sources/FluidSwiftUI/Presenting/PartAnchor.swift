#if FLUID_UIKIT
    import FluidUIKit
    import UIKit

    /// Lies behind a view whose modifier runs a UIKit part, and joins that part to the views around the modifier.
    @available(iOS 18.0, *)
    class PartAnchor: InertView {
        /// What the modifier says with each evaluation of its body.
        struct Request {
            var isPresented: @MainActor () -> Bool = { false }
            var setPresented: @MainActor (Bool) -> Void = { _ in }
            /// The id of the item that the body has read, and of the one that the binding has now.
            var itemID: AnyHashable?
            var boundID: @MainActor () -> AnyHashable? = { nil }
            var onDismiss: (@MainActor () -> Void)?
            var isAnimated = true
            var listeners = Listeners()
            var links = PartLinks()
            var playsHaptics = true
            var name: String?
        }

        var request = Request()
        /// Ends the recording that is under way, if there is one.
        var stopRecording: (@MainActor () -> Trace)?
        /// Whether a finger holds the screen on its way out. Its binding is then set, so that the app can clear it.
        private(set) var isCaught = false
        private let syncRequest = FrameRequest(scheduler: .shared)

        override init(frame: CGRect) {
            super.init(frame: frame)
            syncRequest.onFrame = { [weak self] _ in
                self?.syncRequest.schedule = .idle
                self?.sync()
            }
        }

        required init?(coder: NSCoder) { nil }

        /// Carries out the latest request. Subclasses override it.
        func sync() {}

        /// Writes the binding, as the screen has changed course or a finger has caught it. Subclasses override it.
        func screenDidTurn() {}

        /// SwiftUI makes a request during an update, when no state may change, so the work comes later.
        func syncSoon() { syncRequest.schedule = .wake(at: syncRequest.scheduler.device.now) }

        /// Takes the part away with the view that showed it.
        func dismantle() {
            let listeners = request.listeners
            request = Request(isAnimated: false)
            // SwiftUI calls this during an update too, and then lets go of the view.
            SystemCallback.call(after: 0) { [self] in
                if let trace = stopRecording.take()?() { listeners.save(trace) }
                sync()
            }
        }

        /// Gives a part the listeners of the views around the modifier. A presented screen gives its `presence`.
        func connect<Screen: FluidPart>(
            _ part: Screen, presence: @escaping @MainActor (Screen) -> Presence? = { _ in nil }
        ) {
            (part.playsHaptics, part.partName) = (request.playsHaptics, request.name ?? part.partName)
            part.onEvent = { [weak self, weak part] event in
                if let part { self?.follow(presence(part)) }
                for listener in self?.request.listeners.onEvent ?? [] { listener(event) }
            }
            request.links.motion?.source.offer(self, isButton: false)
            // A part with this callback stays on the main thread.
            part.onMotion =
                request.links.motion == nil
                ? nil
                : { @MainActor [weak self] motion in if let self { request.links.motion?.show(motion, of: self) } }
            request.links.remote(for: Screen.Configuration.self)?.connect { [weak part] in part?.perform($0) }
            guard request.listeners.isRecording else { return saveRecording() }
            guard stopRecording == nil else { return }
            part.startRecording()
            stopRecording = { @MainActor @Sendable in part.stopRecording() }
        }

        /// Notes a catch, or its end. Nil is a screen that has gone.
        func follow(_ screen: Presence?) {
            guard isCaught != (screen?.isHeld == true && screen?.goal == .closed) else { return }
            isCaught.toggle()
            screenDidTurn()
        }

        func saveRecording() { if let trace = stopRecording.take()?() { request.listeners.save(trace) } }
    }
#endif
