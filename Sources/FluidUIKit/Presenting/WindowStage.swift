#if FLUID_UIKIT
    import UIKit

    /// Shows views over all that is in a window, in the place of another view. Touches that miss them go through.
    package final class WindowStage: UIView {
        /// Whether a touch is meant for it, where its subviews don't say.
        package var takesTouch: @MainActor (CGPoint) -> Bool = { _ in true }
        /// Called when the app goes into the background, or comes back.
        package var onAppStateChange: @MainActor () -> Void = {}

        private var layers: NSKeyValueObservation?
        private lazy var appStates = [
            UIApplication.didEnterBackgroundNotification, UIApplication.willEnterForegroundNotification,
        ]
        .map { Subscription(to: $0) { [weak self] _ in self?.reportAppStateSoon() } }

        /// Whether what it shows for a view can be seen.
        package static func isSeen(_ anchor: UIView) -> Bool {
            anchor.window != nil && !sequence(first: anchor) { $0.superview }.contains(where: \.isHidden)
                && (FrameScheduler.shared.device as? SystemDevice)?.isInBackground != true
        }

        /// Takes the place of a view in that one's window. With nil, or a view in no window, it leaves.
        package func follow(_ anchor: UIView?) {
            guard let anchor, let window = anchor.window else {
                layers = nil
                return removeFromSuperview()
            }
            place(in: anchor.convert(anchor.bounds, to: window))
            guard superview !== window else { return }
            _ = appStates
            (overrideUserInterfaceStyle, tintColor) = (anchor.overrideUserInterfaceStyle, anchor.tintColor)
            // A screen that is presented later is drawn behind it at once, and touched behind it from the next turn on.
            layer.zPosition = 1
            window.addSubview(self)
            layers = window.layer.onChange(of: \.sublayers) { [weak self] in self?.raiseSoon() }
        }

        /// A toast that is leaving can still be caught beyond its place.
        package override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { true }

        package override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
            let hit = takesTouch(point) ? super.hitTest(point, with: event) : nil
            return hit === self ? nil : hit
        }

        /// Observers are told in no set order, and the device's must come first.
        private func reportAppStateSoon() { SystemCallback.call(after: 0) { [weak self] in self?.onAppStateChange() } }

        private var isCovered: Bool {
            superview?.subviews.drop { $0 !== self }.contains { !($0 is WindowStage || $0 is CatchUpView) } == true
        }

        private func raiseSoon() {
            guard isCovered else { return }
            SystemCallback.call(after: 0) { [weak self] in
                guard let self, isCovered, let window = superview else { return }
                for view in window.subviews where view is WindowStage || view is CatchUpView {
                    window.bringSubviewToFront(view)
                }
            }
        }
    }
#endif
