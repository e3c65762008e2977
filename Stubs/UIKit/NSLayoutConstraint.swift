public struct UILayoutPriority: Hashable, Sendable {
    public static var required: UILayoutPriority { fatalError() }
    public static var defaultHigh: UILayoutPriority { fatalError() }
    public static var fittingSizeLevel: UILayoutPriority { fatalError() }
}

@MainActor open class NSLayoutConstraint: NSObject {
    public enum Axis: Int, Sendable { case horizontal, vertical }

    public override init() { fatalError() }
    open var priority: UILayoutPriority
    open var constant: CGFloat
    open var isActive: Bool
    open class func activate(_ constraints: [NSLayoutConstraint]) {}
}
