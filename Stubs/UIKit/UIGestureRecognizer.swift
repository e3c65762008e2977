@MainActor open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable { case possible, began, changed, ended, cancelled, failed }

    public init(target: Any?, action: Selector?) { fatalError() }
    open var isEnabled: Bool
    open var view: UIView? { fatalError() }
    open var delaysTouchesEnded: Bool
    open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {}

    // UIGestureRecognizerSubclass.h declares the rest, and the setter of `state`.
    open var state: UIGestureRecognizer.State
    open func ignore(_ touch: UITouch, for event: UIEvent) {}
    open func reset() {}
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { fatalError() }
    open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { fatalError() }
    open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { fatalError() }
    open func shouldReceive(_ event: UIEvent) -> Bool { fatalError() }
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
}

// Each of these has a header of its own name.
@MainActor open class UITapGestureRecognizer: UIGestureRecognizer {}
@MainActor open class UIPanGestureRecognizer: UIGestureRecognizer {}
@MainActor open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {}
