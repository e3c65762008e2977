public enum UIModalPresentationStyle: Int, Sendable {
    case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen
}

@MainActor public protocol UIContentContainer: NSObjectProtocol {}

@MainActor open class UIViewController: UIResponder, UIContentContainer {
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    public convenience override init() { fatalError() }

    open var view: UIView!
    open var viewIfLoaded: UIView? { fatalError() }
    open func loadView() {}
    open func viewDidLoad() {}
    open func viewDidLayoutSubviews() {}
    open var preferredContentSize: CGSize
    open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

    open var parent: UIViewController? { fatalError() }
    open func addChild(_ childController: UIViewController) {}
    open func removeFromParent() {}
    open func willMove(toParent parent: UIViewController?) {}
    open func didMove(toParent parent: UIViewController?) {}

    open var presentingViewController: UIViewController? { fatalError() }
    open var modalPresentationStyle: UIModalPresentationStyle
    open var isModalInPresentation: Bool
    weak open var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
    open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil)
    {}
    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {}
}
