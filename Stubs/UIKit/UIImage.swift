open class UIImage: NSObject, @unchecked Sendable {
    open var size: CGSize { fatalError() }
}

// UIImageView.h
@MainActor open class UIImageView: UIView {
    public init(image: UIImage?) { fatalError() }
    public override init(frame: CGRect) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    open var image: UIImage?
}
