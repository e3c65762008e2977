extension Driver<ReorderConfiguration> {
    /// The pose of the view that holds all the items.
    package var contentPose: ViewPose {
        read { [time] in ViewPose(offset: Vector2(x: 0, y: -$0.applied.scrolled($0.wrapped, at: time))).drawable }
    }

    /// An item's pose in that view.
    package func poseInContent(of key: Int) -> ViewPose {
        read { [time] in
            $0.hasBeenMeasured ? $0.applied.poseInContent(of: key, in: $0.wrapped, at: time) : ViewPose(opacity: 0)
        }
    }

    /// Calls a block with each item that may have moved in that view since a time.
    package func forEachItem(movedSince time: Seconds, _ body: (Int) -> Void) {
        var next = 0
        while let (index, key) = read({ [next] in $0.wrapped.firstMoved(from: next, since: time) }) {
            body(key)
            next = index + 1
        }
    }
}
