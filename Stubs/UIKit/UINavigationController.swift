@MainActor open class UINavigationController: UIViewController {
    public required init?(coder aDecoder: NSCoder) { fatalError() }
    open var viewControllers: [UIViewController]
    @available(iOS 26.0, *)
    open var interactiveContentPopGestureRecognizer: UIGestureRecognizer? { fatalError() }
}
