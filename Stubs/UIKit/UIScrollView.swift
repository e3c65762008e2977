@MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {}

@MainActor open class UIScrollView: UIView {
    public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

    public override init(frame: CGRect) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    open var contentOffset: CGPoint
    open var contentSize: CGSize
    open var adjustedContentInset: UIEdgeInsets { fatalError() }
    weak open var delegate: (any UIScrollViewDelegate)?
    open var alwaysBounceVertical: Bool
    open var alwaysBounceHorizontal: Bool
    open var isScrollEnabled: Bool
    open func flashScrollIndicators() {}
    open var isDecelerating: Bool { fatalError() }
    open var panGestureRecognizer: UIPanGestureRecognizer { fatalError() }
    open var keyboardDismissMode: UIScrollView.KeyboardDismissMode
}

// Each of these has a header of its own name.
@MainActor open class UITextView: UIScrollView {}
@MainActor open class UITableViewCell: UIView {}
