@MainActor open class UIStackView: UIView {
    public override init(frame: CGRect) { fatalError() }
    public required init(coder: NSCoder) { fatalError() }
    public convenience init(arrangedSubviews views: [UIView]) { fatalError() }
    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {}
    open var axis: NSLayoutConstraint.Axis
    open var spacing: CGFloat
}
