// UITimingCurveProvider.h
@MainActor public protocol UITimingCurveProvider {}

// UITimingParameters.h
@MainActor open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
        fatalError()
    }
    open var initialVelocity: CGVector { fatalError() }
}

@MainActor open class UIViewPropertyAnimator: NSObject {
    public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) { fatalError() }
    open func addAnimations(_ animation: @escaping () -> Void) {}
    open func startAnimation() {}
}
