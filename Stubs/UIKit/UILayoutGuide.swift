@MainActor open class UILayoutGuide: NSObject {
    open var topAnchor: NSLayoutYAxisAnchor { fatalError() }
    open var bottomAnchor: NSLayoutYAxisAnchor { fatalError() }
}

// UITrackingLayoutGuide.h
@MainActor open class UITrackingLayoutGuide: UILayoutGuide {}

// UIKeyboardLayoutGuide.h
@MainActor open class UIKeyboardLayoutGuide: UITrackingLayoutGuide {
    public override init() { fatalError() }
    @available(iOS 17.0, *)
    open var usesBottomSafeArea: Bool
}
