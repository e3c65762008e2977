#if FLUID_UIKIT || FLUID_SWIFTUI
    import Foundation
    import QuartzCore

    #if FLUID_UIKIT
        import UIKit
    #else
        import AppKit
    #endif

    /// The real screen and clock. There is one, which lives as long as the app.
    @MainActor package final class SystemDevice: Device {
        private let linkTarget = SystemCallback()
        private var link: CADisplayLink?
        private var draw: (@MainActor (Seconds) -> Void)?

        init() {
            linkTarget.action = { [unowned self] in
                if let link { draw?(link.targetTimestamp) }
            }
            #if FLUID_UIKIT
                follow(UIApplication.didEnterBackgroundNotification, isInBackground: true)
                follow(UIApplication.willEnterForegroundNotification, isInBackground: false)
            #endif
        }

        package var now: Seconds { CACurrentMediaTime() }

        package func startFrames(_ draw: @escaping @MainActor (Seconds) -> Void) {
            stopFrames()
            self.draw = draw
            // A new link each time follows a Mac's main screen as that changes.
            guard let link = makeLink() else { return drawWithoutScreen() }
            link.preferredFrameRateRange = CAFrameRateRange(minimum: 80, maximum: 120, preferred: 120)
            // The default mode stalls while a scroll view tracks a finger.
            link.add(to: .main, forMode: .common)
            self.link = link
        }

        package func stopFrames() {
            link?.invalidate()
            (link, draw) = (nil, nil)
        }

        package func wake(at time: Seconds, _ wake: @escaping @MainActor () -> Void) {
            SystemCallback.call(after: (time - now).clamped(0.001, 3600), wake)
        }

        /// With no screen, and in the background, there is no link, but motions must still end.
        private func drawWithoutScreen() {
            wake(at: now + 0.1) { [self] in
                draw?(now)
                if link == nil, let draw { startFrames(draw) }
            }
        }

        #if FLUID_UIKIT
            package private(set) var isInBackground = false

            package var reducesMotion: Bool { UIAccessibility.isReduceMotionEnabled }

            private func makeLink() -> CADisplayLink? {
                isInBackground ? nil : CADisplayLink(target: linkTarget, selector: SystemCallback.selector)
            }

            private func follow(_ name: Notification.Name, isInBackground: Bool) {
                // UIKit posts these on the main thread.
                _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { [self] _ in
                    MainActor.assumeIsolated {
                        self.isInBackground = isInBackground
                        if let draw { startFrames(draw) }
                    }
                }
            }
        #else
            package var reducesMotion: Bool { NSWorkspace.shared.accessibilityDisplayShouldReduceMotion }

            private func makeLink() -> CADisplayLink? {
                NSScreen.main?.displayLink(target: linkTarget, selector: SystemCallback.selector)
            }
        #endif
    }

    extension FrameScheduler {
        /// The scheduler of the real screen, which UIKit and SwiftUI share.
        @usableFromInline package static let shared = FrameScheduler(device: SystemDevice())
    }

    extension MovingValueDriver {
        /// Creates a value at rest. A spring ends within `precision` of its target, in the value's own unit.
        @inlinable public convenience init(
            _ value: Value, precision: Double = Value.precision, onRender: (@MainActor (Value) -> Void)? = nil
        ) {
            self.init(value, precision: precision, scheduler: .shared)
            self.onRender = onRender
        }
    }

#endif
