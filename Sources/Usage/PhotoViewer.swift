import Fluid

struct PhotoViewer {
    var photo: ZoomablePhoto

    init(screen: Rect2, thumbnail: Rect2) {
        photo = ZoomablePhoto(
            PhotoLayout(
                viewport: screen, thumbnail: thumbnail, aspectRatio: 0.75))
    }

    // Tap, double tap, pinch, pan, and the drag that puts it away.
    mutating func touched(_ touch: Touch) { photo.handle(touch) }

    func look(at time: Seconds) -> (frame: Rect2, backdrop: Double) {
        (photo.frame(at: time), photo.progress(at: time))
    }
}
