@MainActor open class UIEvent: NSObject {
    public enum EventType: Int, Sendable { case touches, motion, remoteControl, presses }
    open var type: UIEvent.EventType { fatalError() }
    open func coalescedTouches(for touch: UITouch) -> [UITouch]? { fatalError() }
}
