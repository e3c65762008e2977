@MainActor open class UIActivityIndicatorView: UIView {
    public enum Style: Int, Sendable {
        case medium = 100
        case large
    }

    public init(style: UIActivityIndicatorView.Style) { fatalError() }
    public required init(coder: NSCoder) { fatalError() }
    open var hidesWhenStopped: Bool
    open func startAnimating() {}
    open func stopAnimating() {}
}
