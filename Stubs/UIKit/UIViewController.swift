@MainActor open class UIViewController: NSObject {}
