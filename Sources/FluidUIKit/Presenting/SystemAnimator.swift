#if FLUID_UIKIT
    import UIKit

    /// What UIKit asks for at the start of a transition. It moves nothing itself, and only passes the context on.
    @MainActor
    final class SystemAnimator: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
        var begin: @MainActor (any UIViewControllerContextTransitioning) -> Void = { $0.completeTransition(true) }
        /// Whether the screen hides all of its presenter, which must then be told so.
        var coversPresenter = false
        private(set) weak var presentation: CoveringPresentation?

        /// Holds the animations that the app runs alongside a transition. It stays paused, and follows our motion.
        private var alongside: UIViewPropertyAnimator?
        /// Takes the touches between a `dismiss` and its transition, which UIKit may begin a turn later.
        private lazy var shield = UIView()
        private var course: (start: Double, goal: OpenState)?
        /// The one that UIKit has been given for a transition that has yet to begin.
        private var nextAlongside: UIViewPropertyAnimator?

        func animationController(
            forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
        ) -> (any UIViewControllerAnimatedTransitioning)? { self }

        func animationController(forDismissed dismissed: UIViewController) -> (
            any UIViewControllerAnimatedTransitioning
        )? {
            if let container = dismissed.viewIfLoaded?.superview {
                shield.frame = container.bounds
                container.addSubview(shield)
            }
            return self
        }

        func presentationController(
            forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
        ) -> UIPresentationController? {
            let made = CoveringPresentation(presentedViewController: presented, presenting: presenting)
            // A screen that is caught as it leaves is presented anew, and must not lose its delegate.
            (made.coversPresenter, made.delegate, presentation) = (coversPresenter, presentation?.delegate, made)
            return made
        }

        /// In seconds. Nothing lasts for this long, as the animations alongside follow our motion.
        func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 0.4 }

        func interruptibleAnimator(using context: any UIViewControllerContextTransitioning)
            -> any UIViewImplicitlyAnimating
        {
            let animator = nextAlongside ?? UIViewPropertyAnimator(duration: 0.4, curve: .linear) {}
            nextAlongside = animator
            return animator
        }

        func animateTransition(using context: any UIViewControllerContextTransitioning) {
            shield.removeFromSuperview()
            endAlongside()
            (alongside, nextAlongside) = (nextAlongside, nil)
            alongside?.pauseAnimation()
            begin(context)
        }

        /// Takes each drawing of the screen.
        func follow(_ screen: Presence) {
            guard let alongside else { return }
            let (start, goal) = course ?? (screen.openness, screen.goal)
            course = (start, goal)
            guard !screen.looksDone else { return endAlongside() }
            alongside.fractionComplete = CGFloat(screen.openness.fraction(from: start, to: goal == .open ? 1 : 0))
        }

        /// UIKit raises an exception for an animator that is released while it is paused.
        func endAlongside() {
            let ended = alongside
            (alongside, course) = (nil, nil)
            ended?.stopAnimation(false)
            ended?.finishAnimation(at: .end)
        }
    }
#endif
