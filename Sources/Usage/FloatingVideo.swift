import Fluid

struct FloatingVideo {
    var video: Draggable<Corner, Vector2>

    init(screen: Rect2) {
        let size = Size2(width: 100, height: 180)
        video = .pictureInPicture(.corners(of: screen, for: size))
    }

    // Tracking, projection and the catch all happen in here.
    mutating func touched(_ touch: Touch) { video.handle(touch) }

    func center(at time: Seconds) -> Vector2 { video.position(at: time) }
}
