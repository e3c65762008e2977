open class UIGraphicsImageRendererContext: NSObject {
    // Inherited from UIGraphicsRendererContext.
    open func fill(_ rect: CGRect) {}
}

open class UIGraphicsImageRenderer: NSObject {
    public init(size: CGSize) { fatalError() }
    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage { fatalError() }
}
