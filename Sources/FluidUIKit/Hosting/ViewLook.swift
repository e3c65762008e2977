#if FLUID_UIKIT
    import UIKit

    /// All that a pose sets on a view.
    struct ViewLook: Equatable {
        var transform = CGAffineTransform.identity
        var bounds = CGRect.zero
        var center = CGPoint.zero
        var opacity: CGFloat = 1
        var cornerRadius: CGFloat = 0

        /// The tracks of a look, in the order of its ``numbers``.
        @MainActor static func tracks(of view: UIView) -> [LayerTrack] {
            let layer = view.layer
            return [
                LayerTrack(layer, "transform", .affine(view.bounds.size)), LayerTrack(layer, "position", .point),
                LayerTrack(layer, "bounds", .rect), LayerTrack(layer, "opacity", .share),
                LayerTrack(layer, "cornerRadius", .length),
            ]
        }

        var numbers: FlightKeyframes.Row {
            FlightKeyframes.Row(
                transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty, center.x, center.y,
                bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height, opacity, cornerRadius, 0, 0)
        }
    }

    /// A view that a part's flight moves, and how it looks at any time of that.
    struct FlyingView {
        let view: UIView
        let look: @MainActor (Seconds) -> ViewLook
    }
#endif
