import Fluid

/// A photo in the middle of a grid of thumbnails. The command `zoom` takes a zoom, where 1 fits the stage.
/// `zoomBy` takes a factor, as from a trackpad's pinch.
struct PhotoScene: SoloScene {
    var stage: Stage
    var subject: ZoomablePhoto

    init(_ stage: Stage) {
        self.stage = stage
        subject = ZoomablePhoto(Self.layout(on: stage))
    }

    private static func layout(on stage: Stage) -> PhotoLayout {
        let side = min(stage.width, stage.height) / 3
        return PhotoLayout(
            viewport: stage.area, thumbnail: stage.centered(width: side, height: side, y: -side), aspectRatio: 0.75)
    }

    var restName: String? { subject.isResting ? subject.state.rawValue : nil }
    var parts: [ScenePart] { [ScenePart(name: "thumbnail", frame: subject.layout.thumbnail)] }

    mutating func layOut(at time: Seconds) { subject.setLayout(Self.layout(on: stage), at: time) }

    mutating func perform(_ command: String, value: Double?, at time: Seconds) {
        switch command {
        case "activate": subject.move(to: subject.state == .open ? .closed : .open, at: time)
        case "open": subject.move(to: .open, at: time)
        case "escape", "closed": subject.move(to: .closed, at: time)
        case "up": subject.zoom(to: subject.zoom(at: time) * 1.6, at: time)
        case "down": if subject.state == .open { subject.zoom(to: subject.zoom(at: time) / 1.6, at: time) }
        case "zoomBy":
            guard let value, subject.state == .open || value > 1 else { return }
            subject.zoom(to: subject.targetZoom * value, at: time)
        case "zoom": if let value { subject.zoom(to: value, at: time) }
        default: break
        }
    }

    func report(at time: Seconds, to frame: inout SceneFrame) {
        frame.add(subject.frame(at: time))
        frame.add("cropWidth", subject.crop(at: time).size.width)
        frame.add("cropHeight", subject.crop(at: time).size.height)
        frame.add("progress", subject.progress(at: time))
        frame.add("zoom", subject.zoom(at: time))
    }

    func xRay(at time: Seconds) -> SceneXRay { SceneXRay(anchors: [subject.layout.thumbnail.center, stage.center]) }
}
