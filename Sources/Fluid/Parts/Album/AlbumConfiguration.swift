/// One zoomable photo, or several in a pager. Its place is the key of the photo on show, or nil while it is closed.
///
/// Its position is that photo's centre, and its progress runs from closed (0) to open (1).
public struct AlbumConfiguration: PartConfiguration, PresentableConfiguration, CoveringConfiguration {
    /// The views of an album.
    public enum Layer: Hashable, Sendable {
        /// The black behind it.
        case backdrop
        /// The picture with a key, laid out to fit the space.
        case picture(Int)
        /// The app's overlay, which fills the space.
        case tools
    }

    /// How much of an album there is to draw.
    public struct Outline: Hashable, Sendable {
        /// The keys of the photos worth building: the one on show, and those beside it. Empty while it is put away.
        package var keys: [Int] { isShown ? [before, middle, after, removed].compactMap { $0 } : [] }
        /// The key of the photo that can be seen to be out of its thumbnail, which should be hidden.
        package let lifted: Int?

        package let showsTools: Bool
        /// Whether the photo is on its way out, or held by a finger that may send it there.
        package let isLeaving: Bool

        fileprivate let isShown: Bool
        fileprivate let before, middle, after, removed: Int?
    }

    /// What has been measured of one photo.
    package struct Photo: Hashable, Sendable {
        /// Its width over its height.
        package var aspectRatio: Double
        /// The frame of its thumbnail. With none, or one that is off the screen, the photo fades in and out.
        package var thumbnail: Rect2?

        package init(aspectRatio: Double, thumbnail: Rect2? = nil) {
            (self.aspectRatio, self.thumbnail) = (aspectRatio, thumbnail)
        }
    }

    /// The factor by which an arrow key zooms.
    private static var keyZoom: Double { 1.6 }
    /// The gap between photos, in points.
    private static var gap: Double { 20 }

    public typealias Place = Int?
    public typealias ItemKey = Int
    public typealias Command = PhotoCommand
    public static var name: String { "album" }
    public static var inputs: PartInputs { [.scrolling, .escapeKey, .arrowKeys] }

    public var space: PartSpace
    /// The keys of the photos, in order.
    public var items: ItemKeys
    /// What is known of the photos, by their keys. Only those near the one on show are needed. Any other is square.
    package var photos: [Int: Photo] = [:]
    /// Whether the app has an overlay, which a tap hides.
    package var hasTools = false
    /// The largest zoom that a photo rests at, where 1 fits the space. Nil is 4, or as much as fills the space.
    public var largestZoom: Double?
    /// The spring for opening, closing and zooming. Nil is a photo's own.
    public var spring: SpringCurve?

    public init(
        items: ItemKeys = ItemKeys(count: 0), largestZoom: Double? = nil, spring: SpringCurve? = nil,
        space: PartSpace = PartSpace()
    ) {
        self.items = items
        self.largestZoom = largestZoom
        self.spring = spring
        self.space = space
    }

    public var isMeasured: Bool { space.hasArea && !items.isEmpty }

    public func makeSubject() -> AlbumEngine { AlbumEngine(self) }

    /// Gives the album its new photos and space. The photo on show stays where it is.
    public func update(_ album: inout AlbumEngine, from old: Self, at time: Seconds) { album.configure(self, at: time) }

    public func place(of album: AlbumEngine) -> Int?? { .some(album.photo.state == .open ? album.shown : nil) }

    public func move(_ album: inout AlbumEngine, to key: Int?, animation: PartAnimation, at time: Seconds) {
        album.show(key, animation: animation, at: time)
    }

    public func commands(moving album: AlbumEngine, to key: Int?) -> [PartCommand] {
        [PartCommand(key.map { "\($0)" } ?? "closed")]
    }

    public func place(named command: PartCommand, for album: AlbumEngine) -> Int?? {
        let state = command.arrow == nil ? OpenState(command: command, from: album.photo.state) : nil
        if let state { return .some(state == .open ? album.shown : nil) }
        // An arrow key at either end, or while it is closed, asks for no place.
        let stepped = space.trailingStep(for: command).flatMap {
            album.photo.state == .open ? pages.key($0, from: album.pager) : nil
        }
        guard let key = stepped ?? pages.place(named: command, for: album.pager) else { return .none }
        return .some(key)
    }

    public func perform(_ command: PartCommand, on album: inout AlbumEngine, at time: Seconds) -> Bool {
        if command.name == "tools" {
            album.toggleTools(at: time)
            return true
        }
        let zoom: Double
        switch (command.name, command.value) {
        case ("up", _): zoom = album.photo.zoom(at: time) * Self.keyZoom
        case ("down", _): zoom = album.photo.zoom(at: time) / Self.keyZoom
        case ("zoomBy", let factor?): zoom = album.photo.targetZoom * factor
        case ("zoom", let value?): zoom = value
        default: return false
        }
        let zoomsOut = command.name == "down" || (command.name == "zoomBy" && !(command.value ?? 0 > 1))
        if album.photo.state == .open || !zoomsOut { album.zoom(to: zoom, at: time) }
        return true
    }

    public func commands(restoring album: AlbumEngine, at time: Seconds) -> [PartCommand] {
        album.photo.state == .open ? [PhotoCommand.zoom(to: album.photo.targetZoom).named] : []
    }

    public func position(of album: AlbumEngine, at time: Seconds) -> Vector2 {
        album.photo.frame(at: time).center + album.pages.pose(of: album.shown ?? 0, in: album.pager, at: time).offset
    }

    public func progress(of album: AlbumEngine, at time: Seconds) -> Double { album.photo.progress(at: time) }

    /// The index of the page that is in the middle of the space at a time. Between two it has a fraction.
    package func page(of album: AlbumEngine, at time: Seconds) -> Double {
        album.pages.progress(of: album.pager, at: time)
    }

    /// A picture fits the middle of the space, and the backdrop fills it.
    public func frame(of layer: Layer) -> Rect2 {
        guard case .picture(let key) = layer else { return space.frame }
        let layout = fit(of: key)
        return Rect2(center: space.frame.center, size: layout.size(atWidth: layout.fittedWidth))
    }

    /// A finger on a photo that is all but home may yet tap it open.
    package func presence(of album: AlbumEngine, at time: Seconds) -> Presence {
        let (goal, isResting) = (album.photo.state, album.photo.isResting)
        return Presence(
            openness: album.photo.progress(at: time), goal: goal, isHeld: album.photo.hold != nil,
            looksDone: goal == .open ? isResting : album.photo.looksClosed(at: time) && album.photo.drag.finger == nil,
            isResting: isResting)
    }

    public func isAway(at place: Int?) -> Bool { place == nil }

    /// Scales and crops a picture, and moves it with its page. The backdrop fades with the progress.
    public func pose(of layer: Layer, in album: AlbumEngine, at time: Seconds) -> ViewPose {
        if layer == .tools {
            let opacity =
                album.toolsOpacity.value(at: time) * album.photo.progress(at: time).fraction(from: 0.75, to: 1)
            var pose = ViewPose(opacity: opacity).inUse(
                album.showsTools && album.photo.state == .open && opacity > 0.75)
            // The second half of a double tap on Delete is not for the next photo.
            if album.removed != nil { pose.takesTouches = false }
            return pose
        }
        if let removed = album.removed, layer == .picture(removed.key) {
            var (pose, gone) = (removed.pose, album.removal.value(at: time))
            (pose.scale, pose.opacity) = (pose.scale * (1 - 0.3 * gone), pose.opacity * (1 - gone))
            return pose.inUse(false)
        }
        guard case .picture(let key) = layer else {
            // A photo on its way home can be caught, but leaves the other thumbnails free.
            var pose = ViewPose(opacity: album.photo.progress(at: time))
            (pose.takesTouches, pose.isSpoken) = (album.photo.state == .open, false)
            return pose
        }
        let (fitted, openness) = (frame(of: layer), album.photo.progress(at: time))
        var pose =
            album.pose(ofPhoto: key, laidOutIn: fitted, at: time)
            ?? ViewPose(from: fitted, covering: fitted, crop: fitted.size)
        let shift = album.pages.pose(of: key, in: album.pager, at: time).offset
        pose.offset = pose.offset + shift
        // A zoomed photo must not reach over the page beside it.
        if shift != .zero {
            pose.limitCrop(of: fitted, from: space.frame.minX + shift.x, to: space.frame.maxX + shift.x)
        }
        if openness < pose.opacity, key != album.shown || thumbnail(of: key) == nil { pose.opacity = openness }
        if album.removed != nil { pose.opacity *= album.removal.value(at: time) }
        return pose.inUse(key == album.shown && !album.photo.looksClosed(at: time))
    }

    /// The photos to build, and the thumbnail to hide.
    public func outline(of album: AlbumEngine, at time: Seconds) -> Outline {
        let pages = album.pages
        let middle = pages.nearestSlot(of: album.pager, at: time)
        func key(_ step: Int) -> Int? { pages.key(inSlot: album.pager.page(in: middle + step)) }
        return Outline(
            lifted: album.photo.isOut(at: time) ? album.shown : nil,
            showsTools: album.showsTools || album.photo.state == .closed,
            isLeaving: album.photo.state == .closed || (album.photo.hold != nil && album.photo.progress(at: time) < 1),
            isShown: album.photo.state == .open || !album.photo.isResting, before: key(-1), middle: key(0),
            after: key(1), removed: album.removed?.key)
    }

    public func accessibility(of album: AlbumEngine, at time: Seconds) -> PartAccessibility {
        guard album.photo.state == .open else { return PartAccessibility() }
        var accessibility = isSingle ? PartAccessibility() : album.pages.accessibility(of: album.pager, at: time)
        if !isSingle { accessibility.label = "Photos" }
        accessibility.actions += [
            .init("Zoom in", PhotoCommand.zoom(to: album.photo.closeUpZoom).named),
            .init("Zoom out", PhotoCommand.zoom(to: 1).named), .init("Close", "closed"),
        ]
        if hasTools { accessibility.actions.append(.init(album.showsTools ? "Hide tools" : "Show tools", "tools")) }
        (accessibility.escape, accessibility.isModal) = ("closed", true)
        return accessibility
    }

    public mutating func exchangeSettings(with settings: inout PartSettings) {
        var (items, known) = (Optional(items), Optional(ItemKeys(photos.keys.sorted())))
        settings.exchange("items", &items)
        settings.exchange("photos", &known)
        settings.exchange("largestZoom", &largestZoom)
        settings.exchange("hasTools", &hasTools)
        settings.exchange("spring", &spring)
        self.items = items ?? self.items
        var exchanged: [Int: Photo] = [:]
        // A file can claim any number of photos, but holds an entry for each that it has.
        for key in (known ?? ItemKeys(count: 0)).prefix(settings.isReading ? settings.entries.count : .max) {
            var photo = photos[key] ?? Photo(aspectRatio: 1)
            var thumbnail = settings.isReading ? Rect2(center: .zero, size: .zero) : photo.thumbnail
            settings.exchange("photo.\(key).aspectRatio", &photo.aspectRatio)
            if var frame = thumbnail {
                settings.exchange("photo.\(key).thumbnail", &frame)
                thumbnail = frame.withArea
            }
            exchanged[key] = Photo(aspectRatio: photo.aspectRatio, thumbnail: thumbnail)
        }
        photos = exchanged
        if settings.isReading, settings.entries["identity"] != nil { readSinglePhoto(from: &settings) }
    }

    /// Takes the settings that 0.10.0 recorded for its part called `photo`.
    private mutating func readSinglePhoto(from settings: inout PartSettings) {
        var (key, aspectRatio, thumbnail) = (0, 1.0, space.frame)
        settings.exchange("identity", &key)
        settings.exchange("aspectRatio", &aspectRatio)
        settings.exchange("thumbnail", &thumbnail)
        (items, photos) = (ItemKeys([key]), [key: Photo(aspectRatio: aspectRatio, thumbnail: thumbnail)])
    }

    /// With one photo there is no paging, so a sideways drag is left to whatever is around it.
    var isSingle: Bool { items.count == 1 }

    var pages: PagerConfiguration {
        var pages = PagerConfiguration(items: items, space: space)
        pages.gap = Self.gap
        return pages
    }

    /// A photo's layout without its thumbnail.
    private func fit(of key: Int?) -> PhotoLayout {
        let aspectRatio = key.flatMap { photos[$0]?.aspectRatio } ?? 1
        return PhotoLayout(viewport: space.frame, thumbnail: space.frame, aspectRatio: aspectRatio)
    }

    func layout(for key: Int?) -> PhotoLayout {
        var layout = fit(of: key)
        if let largestZoom { (layout.largestZoom, layout.zoomsToFill) = (largestZoom, false) }
        // With no thumbnail to go to, it shrinks to half its size and sinks a little as it fades.
        let below = space.frame.center + Vector2(x: 0, y: space.size.height / 4)
        layout.thumbnail =
            thumbnail(of: key) ?? Rect2(center: below, size: layout.size(atWidth: layout.fittedWidth / 2))
        return layout
    }

    func makePhoto(for key: Int?, at state: OpenState) -> ZoomablePhoto {
        var photo = ZoomablePhoto(layout(for: key), at: state)
        adopt(&photo)
        return photo
    }

    /// Gives a new photo what it needs in an album.
    func adopt(_ photo: inout ZoomablePhoto) { (photo.spring, photo.handsOn) = (spring ?? photo.spring, !isSingle) }

    /// The frame of a photo's thumbnail, if any of that is on the screen.
    private func thumbnail(of key: Int?) -> Rect2? {
        guard let frame = key.flatMap({ photos[$0]?.thumbnail })?.withArea else { return nil }
        let screen = space.frame
        let isOnScreen =
            frame.maxX > screen.minX && frame.minX < screen.maxX && frame.maxY > screen.minY && frame.minY < screen.maxY
        return isOnScreen ? frame : nil
    }
}

extension ViewPose {
    /// Narrows the crop of a view that was laid out in `frame` to what lies between two lines on screen.
    fileprivate mutating func limitCrop(of frame: Rect2, from left: Double, to right: Double) {
        guard let crop else { return }
        func own(_ x: Double) -> Double { (x - frame.center.x - offset.x) / scale + frame.size.width / 2 }
        let (minX, maxX) = (max(crop.minX, own(left)), min(crop.maxX, own(right)))
        // Rounding alone must not change a crop, as that costs UIKit a layout pass.
        guard maxX - minX < crop.size.width - 1e-6 else { return }
        self.crop = Rect2(
            center: Vector2(x: (minX + maxX) / 2, y: crop.center.y),
            size: Size2(width: max(maxX - minX, 0), height: crop.size.height))
    }
}

/// What an app can ask of a photo viewer, beside a photo to show.
public enum PhotoCommand: TypedCommand {
    /// Springs the photo on show to a zoom, where 1 fits the screen.
    case zoom(to: Double)

    public var named: PartCommand {
        switch self {
        case .zoom(let zoom): PartCommand("zoom", value: zoom)
        }
    }
}
