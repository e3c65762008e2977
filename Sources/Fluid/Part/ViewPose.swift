/// How to show a view that has already been laid out. No change of pose causes a layout of the view's content.
public struct ViewPose: Hashable, Sendable {
    /// How far its centre is from where it was laid out, in points. It is not mirrored for right-to-left.
    public var offset: Vector2
    /// The scale about its centre.
    public var scale: Double
    /// The clockwise turn about its centre.
    public var rotation: Degrees
    /// From 0 to 1.
    public var opacity: Double
    /// The part of it to show, in points from its own top left corner before it is scaled. Nil shows it all.
    public var crop: Rect2?
    /// The radius of the corners of ``crop``, in points before it is scaled.
    public var cornerRadius = 0.0
    /// Whether a finger can land on it.
    public var takesTouches = true
    /// Whether a finger that lands now can reach what is in it, or tap it. If not, it still covers what is behind it.
    ///
    /// It is false for a view that is sliding or fading in, which nobody can have aimed at.
    public var takesTaps = true
    /// Whether VoiceOver reads it.
    public var isSpoken = true

    /// Creates a pose. With no arguments it changes nothing.
    public init(offset: Vector2 = .zero, scale: Double = 1, rotation: Degrees = Degrees(0), opacity: Double = 1) {
        self.offset = offset
        self.scale = scale
        self.rotation = rotation
        self.opacity = opacity
    }

    /// The same pose, in use or not. A view that is not in use takes no touches, and VoiceOver passes over it.
    public func inUse(_ isInUse: Bool) -> ViewPose {
        var pose = self
        (pose.takesTouches, pose.isSpoken) = (isInUse, isInUse)
        return pose
    }

    /// Where what is shown of a view lies, if it was laid out in a frame and is not turned.
    package func shownPart(of frame: Rect2) -> Rect2 {
        let whole = Rect2(x: 0, y: 0, width: frame.size.width, height: frame.size.height)
        let part = crop ?? whole
        return Rect2(center: frame.center + offset + (part.center - whole.center) * scale, size: part.size * scale)
    }

    /// The pose with each bad number replaced by the one that does nothing, and a scale that can be inverted.
    @usableFromInline package var drawable: ViewPose {
        var pose = self
        pose.offset = Vector2(x: offset.x.usable ?? 0, y: offset.y.usable ?? 0)
        pose.scale = scale.invertibleScale
        pose.rotation.value = rotation.value.usable ?? 0
        pose.opacity = (opacity.usable ?? 1).clamped(0, 1)
        pose.crop = crop?.usable
        pose.cornerRadius = cornerRadius.usableLength
        return pose
    }

    /// The pose of a view that was laid out in `frame`, scaled to cover `shown` and cropped to `crop`, all on screen.
    init(from frame: Rect2, covering shown: Rect2, crop: Size2, cornerRadius: Double = 0) {
        let scale = max(
            shown.size.width / max(frame.size.width, 1), shown.size.height / max(frame.size.height, 1), .leastScale)
        self.init(offset: shown.center - frame.center, scale: scale)
        self.crop = Rect2(center: Vector2(x: frame.size.width / 2, y: frame.size.height / 2), size: crop * (1 / scale))
        self.cornerRadius = cornerRadius / scale
    }

}
