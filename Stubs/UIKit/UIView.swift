public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

@MainActor open class UIView: UIResponder {
    public enum ContentMode: Int, Sendable { case scaleToFill, scaleAspectFit, scaleAspectFill }

    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { fatalError() }
        public static var flexibleWidth: UIView.AutoresizingMask { fatalError() }
        public static var flexibleTopMargin: UIView.AutoresizingMask { fatalError() }
        public static var flexibleHeight: UIView.AutoresizingMask { fatalError() }
    }

    public init(frame: CGRect) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    public convenience override init() { fatalError() }

    open var isUserInteractionEnabled: Bool
    open var layer: CALayer { fatalError() }
    open var semanticContentAttribute: UISemanticContentAttribute
    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { fatalError() }
    open var traitCollection: UITraitCollection { fatalError() }

    open var frame: CGRect
    open var bounds: CGRect
    open var center: CGPoint
    open var transform: CGAffineTransform
    open var autoresizingMask: UIView.AutoresizingMask
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { fatalError() }
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { fatalError() }
    open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { fatalError() }
    open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { fatalError() }
    open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { fatalError() }

    open var superview: UIView? { fatalError() }
    open var subviews: [UIView] { fatalError() }
    open var window: UIWindow? { fatalError() }
    open func removeFromSuperview() {}
    open func insertSubview(_ view: UIView, at index: Int) {}
    open func addSubview(_ view: UIView) {}
    open func bringSubviewToFront(_ view: UIView) {}
    open func didMoveToSuperview() {}
    open func didMoveToWindow() {}
    open func isDescendant(of view: UIView) -> Bool { fatalError() }
    open func setNeedsLayout() {}
    open func layoutIfNeeded() {}
    open func layoutSubviews() {}
    open var safeAreaInsets: UIEdgeInsets { fatalError() }
    open func safeAreaInsetsDidChange() {}
    open var keyboardLayoutGuide: UIKeyboardLayoutGuide { fatalError() }

    open var clipsToBounds: Bool
    open var backgroundColor: UIColor?
    open var alpha: CGFloat
    open var isHidden: Bool
    open var contentMode: UIView.ContentMode
    open var tintColor: UIColor!
    open class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {}

    open var gestureRecognizers: [UIGestureRecognizer]?
    open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {}
    open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {}

    open var translatesAutoresizingMaskIntoConstraints: Bool
    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize { fatalError() }
    open var leadingAnchor: NSLayoutXAxisAnchor { fatalError() }
    open var trailingAnchor: NSLayoutXAxisAnchor { fatalError() }
    open var topAnchor: NSLayoutYAxisAnchor { fatalError() }
    open var bottomAnchor: NSLayoutYAxisAnchor { fatalError() }
    open var widthAnchor: NSLayoutDimension { fatalError() }
    open var heightAnchor: NSLayoutDimension { fatalError() }
    open var centerXAnchor: NSLayoutXAxisAnchor { fatalError() }
    open var centerYAnchor: NSLayoutYAxisAnchor { fatalError() }

    // UITextField.h
    @discardableResult open func endEditing(_ force: Bool) -> Bool { fatalError() }
}

// UIWindow.h
@MainActor open class UIWindow: UIView {}
