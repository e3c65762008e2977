open class CALayer: NSObject {
    public override init() { fatalError() }
    open var zPosition: CGFloat
    open var cornerRadius: CGFloat
    open var cornerCurve: CALayerCornerCurve
    open func add(_ anim: CAAnimation, forKey key: String?) {}
}

public struct CALayerCornerCurve: Hashable, Sendable {
    public static var continuous: CALayerCornerCurve { fatalError() }
}
