import Fluid
import FluidTesting

/// A library or a language that a spring can be written out for.
package enum ExportFormat: String, CaseIterable {
    case fluid, swiftui, uikit
    case coreAnimation = "core-animation"
    case css, compose, flutter, motion

    package var title: String {
        switch self {
        case .fluid: "Fluid"
        case .swiftui: "SwiftUI"
        case .uikit: "UIKit"
        case .coreAnimation: "Core Animation"
        case .css: "CSS"
        case .compose: "Compose"
        case .flutter: "Flutter"
        case .motion: "Motion"
        }
    }

    /// Code that makes a move. A move that the target can't express is refused, never approximated.
    package func code(for move: SpringMove) throws(InputError) -> String {
        switch self {
        case .fluid: move.fluidCode
        case .swiftui: try move.swiftUICode()
        case .uikit: try move.uiKitCode()
        case .coreAnimation: try move.coreAnimationCode()
        case .css: try LinearEasing(move).css
        case .compose: move.composeCode
        case .flutter: move.flutterCode
        case .motion: move.motionCode
        }
    }
}

extension SpringMove {
    fileprivate var fluidCode: String {
        let launch = velocity == 0 ? "" : ", velocity: \(velocity.literal)"
        return """
            let spring = SpringCurve(response: \(spring.response.literal), dampingRatio: \(spring.dampingRatio.literal))
            var value = MovingValue<Double>(\(start.literal))
            value.move(to: \(target.literal), at: now, with: spring\(launch))
            """
    }

    fileprivate func swiftUICode() throws(InputError) -> String {
        // Near −1 a bounce has no digits left, so an overdamped spring is given by its ratio.
        let shape =
            isOverdamped
            ? "response: \(spring.response.literal), dampingFraction: \(spring.dampingRatio.literal)"
            : "duration: \(spring.duration.literal), bounce: \(spring.bounce.text(places: 6))"
        guard velocity != 0 else { return "let animation = Animation.spring(\(shape))" }
        guard !isOverdamped else {
            throw InputError(
                "SwiftUI can't express this move: only interpolatingSpring takes a velocity, and it plays a damping "
                    + "ratio above 1 as 1; drop the velocity, or export for fluid or core-animation")
        }
        return """
            \(Self.relativeVelocityNote)
            let animation = Animation.interpolatingSpring(
                \(shape), initialVelocity: \(try relativeVelocity(for: .swiftui)))
            """
    }

    fileprivate func uiKitCode() throws(InputError) -> String {
        guard !isOverdamped else {
            throw InputError(
                "UIKit can't express an overdamped spring: it would play the damping ratio of "
                    + "\(spring.dampingRatio.text()) as 1; export for fluid or core-animation, which keep it")
        }
        let relative = try relativeVelocity(for: .uikit)
        let launch = velocity == 0 ? ".zero" : "CGVector(dx: \(relative), dy: \(relative))"
        return (velocity == 0 ? "" : Self.relativeVelocityNote + "\n") + """
            let timing = UISpringTimingParameters(
                mass: 1, stiffness: \(unitStiffness), damping: \(unitDamping),
                initialVelocity: \(launch))
            // The spring decides the duration.
            let animator = UIViewPropertyAnimator(duration: 0, timingParameters: timing)
            """
    }

    fileprivate func coreAnimationCode() throws(InputError) -> String {
        var lines = [
            "let animation = CASpringAnimation(keyPath: \"position.x\")",
            "animation.fromValue = \(start.literal)", "animation.toValue = \(target.literal)", "animation.mass = 1",
            "animation.stiffness = \(unitStiffness)", "animation.damping = \(unitDamping)",
        ]
        if isOverdamped { lines.append("animation.allowsOverdamping = true") }
        if velocity != 0 {
            lines += [
                Self.relativeVelocityNote, "animation.initialVelocity = \(try relativeVelocity(for: .coreAnimation))",
            ]
        }
        return (lines + ["animation.duration = animation.settlingDuration"]).joined(separator: "\n")
    }

    /// Compose has no mass: its stiffness is that for a mass of one.
    fileprivate var composeCode: String {
        let launch = velocity == 0 ? "" : ", initialVelocity = \(velocity.literal)f"
        return """
            val spec = spring<Float>(dampingRatio = \(spring.dampingRatio.literal)f, stiffness = \(unitStiffness)f)
            val value = Animatable(\(start.literal)f)
            value.animateTo(\(target.literal)f, spec\(launch))
            """
    }

    /// The mass is one, since older versions of Flutter solve a bouncing spring wrongly at any other.
    fileprivate var flutterCode: String {
        """
        const spring = SpringDescription(mass: 1, stiffness: \(unitStiffness), damping: \(unitDamping));
        // A bounded controller would cut off an overshoot.
        final controller = AnimationController.unbounded(vsync: this);
        controller.animateWith(SpringSimulation(spring, \(start.literal), \(target.literal), \(velocity.literal)));
        """
    }

    /// Motion's own duration and bounce mean something else than SwiftUI's, so it gets the physical constants.
    fileprivate var motionCode: String {
        let launch = velocity == 0 ? "" : ", velocity: \(velocity.literal)"
        return """
            const spring = { type: "spring", mass: 1, stiffness: \(unitStiffness), damping: \(unitDamping)\(launch) };
            animate(element, { x: [\(start.literal), \(target.literal)] }, spring);
            """
    }

    private static var relativeVelocityNote: String { "// The velocity is in lengths of the move a second." }

    /// A critical spring that was typed to a few digits does not count.
    private var isOverdamped: Bool { spring.dampingRatio > 1.001 }
    private var unitStiffness: String { (spring.stiffness / spring.mass).literal }
    private var unitDamping: String { (spring.damping / spring.mass).literal }

    private func relativeVelocity(for format: ExportFormat) throws(InputError) -> String {
        let relative = velocity == 0 ? 0 : velocity / (target - start)
        guard relative.isFinite else {
            throw InputError(
                "\(format.title) can't express a velocity on a move of no length, since it measures one in lengths "
                    + "of the move; start a tenth of a point from the target")
        }
        return relative.literal
    }
}

extension Double {
    /// Six digits move no curve by as much as a pixel.
    fileprivate var literal: String { text(digits: 6) }
}
