open class UITraitCollection: NSObject, @unchecked Sendable {
    open var forceTouchCapability: UIForceTouchCapability { fatalError() }
}
