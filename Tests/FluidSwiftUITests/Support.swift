import Fluid
import FluidApple
import FluidTesting
import Observation

@testable import FluidSwiftUI

/// Stands for a `PartView` and its binding: it syncs whenever SwiftUI would.
@MainActor final class Mounted<Source: Part> {
    let device = ScriptedDevice()
    let host: PartHost<Source>
    var part: Source { didSet { sync() } }
    var binding: Source.Place { didSet { if binding != oldValue { sync() } } }

    init(_ part: Source, at place: Source.Place) {
        self.part = part
        binding = place
        host = PartHost(part, at: place, scheduler: device.scheduler)
        sync()
    }

    var interaction: Source.Subject { host.live.interaction }
    var time: Seconds { host.live.time }

    func sync() { if let place = host.sync(part, wanted: binding) { binding = place } }

    func play(_ finger: ScriptedFinger) {
        device.play(finger) { touch in
            host.live.driver.handle(touch)
            sync()
        }
    }
}

/// Stands for a view: it notices when something that it read has changed.
@MainActor final class Reader {
    private(set) var isInvalid = false

    init(_ read: () -> Void) {
        withObservationTracking(read) { MainActor.assumeIsolated { self.isInvalid = true } }
    }
}

extension ScriptedDevice {
    /// A port with an interaction on it, and the interaction.
    func port<Subject: Interaction>(_ subject: Subject, inside parent: TouchPort? = nil)
        -> (TouchPort, LiveInteraction<Subject>)
    {
        let (port, live) = (TouchPort(), LiveInteraction(subject, scheduler: scheduler))
        port.settings.parent = parent
        port.connect(to: live.driver)
        return (port, live)
    }
}
