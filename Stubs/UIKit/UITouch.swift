public enum UIForceTouchCapability: Int, Sendable { case unknown, unavailable, available }

@MainActor open class UITouch: NSObject {
    public enum TouchType: Int, Sendable { case direct, indirect, pencil, indirectPointer }
    open var timestamp: TimeInterval { fatalError() }
    open var type: UITouch.TouchType { fatalError() }
    open var view: UIView? { fatalError() }
    open var gestureRecognizers: [UIGestureRecognizer]? { fatalError() }
    open var force: CGFloat { fatalError() }
    open var maximumPossibleForce: CGFloat { fatalError() }
    open func location(in view: UIView?) -> CGPoint { fatalError() }
    open func preciseLocation(in view: UIView?) -> CGPoint { fatalError() }
}
