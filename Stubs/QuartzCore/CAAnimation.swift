open class CAAnimation: NSObject {
    public override init() { fatalError() }
    open var duration: CFTimeInterval
}

open class CAPropertyAnimation: CAAnimation {
    public convenience init(keyPath path: String?) { fatalError() }
}

open class CABasicAnimation: CAPropertyAnimation {
    open var fromValue: Any?
    open var toValue: Any?
}

open class CASpringAnimation: CABasicAnimation {
    public override init() { fatalError() }
    open var mass: CGFloat
    open var stiffness: CGFloat
    open var damping: CGFloat
    open var initialVelocity: CGFloat
    @available(iOS 17.0, macOS 14.0, *)
    open var allowsOverdamping: Bool
    open var settlingDuration: CFTimeInterval { fatalError() }
}
