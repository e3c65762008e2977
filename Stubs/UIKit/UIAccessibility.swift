public struct UIAccessibility {
    @MainActor public static var isReduceMotionEnabled: Bool { fatalError() }
}
