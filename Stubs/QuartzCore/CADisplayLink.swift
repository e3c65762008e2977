@objc open class CADisplayLink: NSObject {
    #if STUB_IOS
        public init(target: Any, selector sel: Selector) { fatalError() }
    #endif
    open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {}
    open func invalidate() {}
    open var targetTimestamp: CFTimeInterval { fatalError() }
    open var preferredFrameRateRange: CAFrameRateRange = .init(minimum: 0, maximum: 0)
}
