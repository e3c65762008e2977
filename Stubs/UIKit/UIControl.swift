@MainActor open class UIControl: UIView {
    public struct Event: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { fatalError() }
        public static var touchUpInside: UIControl.Event { fatalError() }
        public static var valueChanged: UIControl.Event { fatalError() }
        public static var primaryActionTriggered: UIControl.Event { fatalError() }
    }

    public struct State: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { fatalError() }
        public static var normal: UIControl.State { fatalError() }
    }

    public override init(frame: CGRect) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    open var isEnabled: Bool
    open var isSelected: Bool
    open var state: UIControl.State { fatalError() }
    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { fatalError() }
    open func addAction(_ action: UIAction, for controlEvents: UIControl.Event) {}
    open func sendActions(for controlEvents: UIControl.Event) {}
}

// Each of these has a header of its own name.
@MainActor open class UISlider: UIControl {}
@MainActor open class UISwitch: UIControl {}

@MainActor open class UITextField: UIControl {
    open var placeholder: String?
}
