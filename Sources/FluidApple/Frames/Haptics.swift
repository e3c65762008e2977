#if FLUID_UIKIT
    import UIKit
#elseif FLUID_SWIFTUI
    import AppKit
#endif

/// A device that can play haptics.
@MainActor package protocol HapticDevice: Device {
    /// Readies the hardware, so that a haptic in the next moments is felt at once.
    func prepareHaptics()
    func play(_ haptic: Haptic)
}

/// The strongest haptic of the frame or the change that is being reported.
@MainActor private var waitingHaptic: Haptic?

extension FrameScheduler {
    var haptics: (any HapticDevice)? { device as? any HapticDevice }

    /// Keeps a haptic for ``playHaptic()``, unless a stronger one is waiting. A hitch can bring dozens at once.
    func offer(_ haptic: Haptic) {
        if haptic.rank >= waitingHaptic?.rank ?? .min { waitingHaptic = haptic }
        // A callback may release the driver before that can ask.
        if isDrawingFrame { playHaptic() }
    }

    /// Plays the haptic that is waiting. During a frame, that is left until every part has had its say.
    func playHaptic() {
        if waitingHaptic != nil { whenServed { if let haptic = waitingHaptic.take() { $0.haptics?.play(haptic) } } }
    }
}

#if FLUID_UIKIT
    extension SystemDevice: HapticDevice {
        private static let lightTap = UIImpactFeedbackGenerator(style: .light)
        private static let mediumTap = UIImpactFeedbackGenerator(style: .medium)
        private static let selectionTick = UISelectionFeedbackGenerator()
        private static let notice = UINotificationFeedbackGenerator()

        package func prepareHaptics() { Self.mediumTap.prepare() }

        package func play(_ haptic: Haptic) {
            switch haptic {
            case .selection: Self.selectionTick.selectionChanged()
            case .light: Self.lightTap.impactOccurred()
            case .success: Self.notice.notificationOccurred(.success)
            case .warning: Self.notice.notificationOccurred(.warning)
            case .error: Self.notice.notificationOccurred(.error)
            default: Self.mediumTap.impactOccurred()
            }
        }
    }
#elseif FLUID_SWIFTUI
    extension SystemDevice: HapticDevice {
        package func prepareHaptics() {}

        package func play(_ haptic: Haptic) {
            NSHapticFeedbackManager.defaultPerformer.perform(
                haptic.rank <= Haptic.light.rank ? .alignment : .levelChange, performanceTime: .now)
        }
    }
#endif
