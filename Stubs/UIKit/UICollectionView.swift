// NSIndexPath+UIKitAdditions.h, through the overlay.
extension IndexPath {
    public init(item: Int, section: Int) { fatalError() }
    public var item: Int { fatalError() }
}

@MainActor open class UICollectionView: UIScrollView {
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    { fatalError() }
    open func deleteItems(at indexPaths: [IndexPath]) {}
}

// UICollectionViewCell.h
@MainActor open class UICollectionReusableView: UIView {}

@MainActor open class UICollectionViewCell: UICollectionReusableView {
    open var contentView: UIView { fatalError() }
}

// UICollectionViewLayout.h, UICollectionViewCompositionalLayout.h, and the overlay's list.
@MainActor open class UICollectionViewLayout: NSObject {}

@MainActor open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    { fatalError() }
}

public struct UICollectionLayoutListConfiguration {
    public enum Appearance { case plain }
    public init(appearance: UICollectionLayoutListConfiguration.Appearance) { fatalError() }
}

// UICollectionViewController.h. The two methods are its conformance to UICollectionViewDataSource.
@MainActor open class UICollectionViewController: UIViewController {
    public init(collectionViewLayout layout: UICollectionViewLayout) { fatalError() }
    public required init?(coder: NSCoder) { fatalError() }
    open var collectionView: UICollectionView!
    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        fatalError()
    }
    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    { fatalError() }
}
