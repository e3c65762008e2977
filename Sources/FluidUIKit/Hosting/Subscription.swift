#if FLUID_UIKIT
    import UIKit

    /// Observes one of UIKit's notifications, which come on the main thread, until it is released.
    final class Subscription {
        private let token: any NSObjectProtocol

        /// `act` is given the view that the notification is about, if there is one.
        @MainActor init(to name: Notification.Name, _ act: @escaping @MainActor (UIView?) -> Void) {
            let cursorKey = UIAccessibility.focusedElementUserInfoKey
            token = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { note in
                let view = (note.userInfo?[cursorKey] ?? note.object) as? UIView
                MainActor.assumeIsolated { act(view) }
            }
        }

        deinit { NotificationCenter.default.removeObserver(token) }
    }

    extension NSObjectProtocol where Self: NSObject {
        /// Observes a property of a view or a layer, which changes on the main thread, until the result is released.
        func onChange<Value>(of property: KeyPath<Self, Value>, _ act: @escaping @MainActor () -> Void)
            -> NSKeyValueObservation
        {
            observe(property) { _, _ in MainActor.assumeIsolated(act) }
        }
    }
#endif
