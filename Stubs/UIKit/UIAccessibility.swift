public typealias AXBoolReturnBlock = @MainActor () -> Bool

public struct UIAccessibility {
    public struct Notification: Hashable, Sendable {
        public static var screenChanged: UIAccessibility.Notification { fatalError() }
        public static var layoutChanged: UIAccessibility.Notification { fatalError() }
        public static var pageScrolled: UIAccessibility.Notification { fatalError() }
    }

    @MainActor public static var isReduceMotionEnabled: Bool { fatalError() }
    @MainActor public static func post(notification: UIAccessibility.Notification, argument: Any?) {}
}

public struct UIAccessibilityTraits: OptionSet, Sendable {
    public let rawValue: UInt64
    public init(rawValue: UInt64) { fatalError() }
    public static var button: UIAccessibilityTraits { fatalError() }
    public static var adjustable: UIAccessibilityTraits { fatalError() }
}

public enum UIAccessibilityScrollDirection: Int, Sendable {
    case right = 1
    case left, up, down, next, previous
}
