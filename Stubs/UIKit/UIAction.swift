public typealias UIActionHandler = (UIAction) -> Void

@MainActor open class UIAction: NSObject {
    // The parameters between these two have defaults, and are left out.
    public convenience init(title: String = "", handler: @escaping UIActionHandler) { fatalError() }
}
