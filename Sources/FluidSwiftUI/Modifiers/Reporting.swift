#if canImport(SwiftUI)
    import Fluid
    import FluidApple
    import SwiftUI

    extension View {
        /// Calls a closure with the events of every Fluid view and gesture inside this one.
        public func onFluidEvent(perform action: @escaping @MainActor (InteractionEvent) -> Void) -> some View {
            transformEnvironment(\.fluidListeners) { $0.onEvent.insert(action, at: 0) }
        }

        /// Records the touches that the Fluid views and gestures inside this one receive, while `isRecording` is true.
        ///
        /// When that ends, `save` is called with a trace for each one that was touched. Write its `json` to a file,
        /// and replay it in a test. Start while everything rests, so that it replays exactly.
        public func fluidRecording(_ isRecording: Bool, save: @escaping @MainActor (Trace) -> Void) -> some View {
            transformEnvironment(\.fluidListeners) { listeners in
                listeners.isRecording = isRecording
                listeners.saveTrace = save
            }
        }
    }

    private struct ListenersKey: EnvironmentKey {
        static var defaultValue: Listeners { Listeners() }
    }

    extension EnvironmentValues {
        var fluidListeners: Listeners {
            get { self[ListenersKey.self] }
            set { self[ListenersKey.self] = newValue }
        }
    }
#endif
