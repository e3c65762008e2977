#if FLUID_UIKIT
    import UIKit

    /// A part that moves a view of yours by its transform. The view keeps it alive, and it does not keep the view.
    @MainActor public class FluidViewBehavior<Configuration: PartConfiguration>: FluidPart, DriverHost, FlyingHost
    where Configuration.Layer == SingleLayer {
        public let behavior: PartBehavior<Configuration>
        package final var driver: Driver<Configuration> { behavior.driver }
        private(set) weak var view: UIView?
        private var poser = ViewPoser()
        /// The VoiceOver actions that the view came with, and those of the part that it has been given.
        private let ownActions: [UIAccessibilityCustomAction]
        private var offeredActions: [PartAccessibility.Action] = []

        /// Touches are measured in `space`, or else in the view's superview, which stays still while the view moves.
        init(_ part: Part<Configuration>, on view: UIView, measuredIn space: UIView? = nil) {
            (behavior, self.view, ownActions) = (PartBehavior(part), view, view.accessibilityCustomActions ?? [])
            driver.host = self
            driver.attach(to: view, measuredIn: space).owner = self
            if !driver.accessibility.actions.isEmpty, view.subviews.isEmpty { view.isAccessibilityElement = true }
            driver.render()
        }

        /// The recognizer that gives it its touches, for `isEnabled` and `require(toFail:)`. Nil once the view has gone.
        public var recognizer: UIGestureRecognizer? { behavior.recognizer }

        /// Takes the behavior off its view. A finger that holds it is cancelled.
        public func detach() { driver.detach() }

        package func prepareForInput() {}
        package func prepareForLift() { if view?.canActOnLift == false { driver.cancelTouches() } }
        package var takesTouches: Bool { true }

        package func layOut() {
            guard driver.accessibility.actions != offeredActions else { return }
            offeredActions = driver.accessibility.actions
            view?.accessibilityCustomActions = ownActions + customActions
        }

        package func pose() {
            guard let view, driver.isMeasured else { return }
            poser.show(driver.pose(of: .content), on: view)
            if poser.wasDisturbed { behavior.handOver.noteDisturbance() }
        }
        var mayFly: Bool { false }

        var flyingViews: [FlyingView]? {
            mayFly ? poser.flying(driver.part.foreseenPoses(.content)).map { [$0] } : nil
        }

        package func react(to event: inout InteractionEvent) {}
    }
#endif
