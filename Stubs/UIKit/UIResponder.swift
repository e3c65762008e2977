@MainActor open class UIResponder: NSObject {
    public override init() { fatalError() }
    open var next: UIResponder? { fatalError() }
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}

    // UIAccessibility.h declares the rest on NSObject, where Swift alone can't make them overridable.
    open var isAccessibilityElement: Bool
    open var accessibilityLabel: String?
    open var accessibilityValue: String?
    open var accessibilityTraits: UIAccessibilityTraits
    open var accessibilityElementsHidden: Bool
    open var accessibilityViewIsModal: Bool
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
    @available(iOS 17.0, *)
    open var accessibilityPerformEscapeBlock: AXBoolReturnBlock?
    open func accessibilityActivate() -> Bool { fatalError() }
    open func accessibilityIncrement() {}
    open func accessibilityDecrement() {}
    open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { fatalError() }
    open func accessibilityPerformEscape() -> Bool { fatalError() }
}
