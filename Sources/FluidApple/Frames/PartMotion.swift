#if canImport(CoreGraphics)
    import CoreGraphics
#else
    import Foundation
#endif

/// Where a part is in the frame that is being drawn, for other views to follow.
///
/// Each part's configuration says what its position and its progress are.
public struct PartMotion: Equatable, Sendable {
    /// The point to follow, in points: a sheet's top edge, or how far a list is scrolled.
    public let position: CGPoint
    /// How far the part has gone, usually from 0 to 1. A pager's counts pages.
    public let progress: Double

    package init(position: CGPoint, progress: Double) { (self.position, self.progress) = (position, progress) }

    init<Configuration>(of part: inout Part<Configuration>, at time: Seconds) {
        (position, progress) = (CGPoint(part.position(at: time)), part.progress(at: time))
    }
}
