import Fluid
import FluidTesting

private let screen = Rect2(x: 0, y: 0, width: 390, height: 844)
private let (up, left) = (Vector2(x: 0, y: -150), Vector2(x: -150, y: 0))

/// Everything that must not allocate, by name.
func makeExercises() -> [(name: String, play: Exercise)] {
    let corners = Anchors.corners(of: screen, for: Size2(width: 100, height: 180))
    return [
        ("picture-in-picture", dragging(.pictureInPicture(corners), by: up + left)),
        ("card", dragging(.card(), by: up + left)),
        ("rubber-band", dragging(.rubberBand(viewLength: 844), by: up)),
        ("drawer", dragging(.drawer(closed: 600, open: 100, viewLength: 844), by: up)),
        ("transition", dragging(.transition(distance: 700), by: up)),
        ("pager", dragging(.pager(pageCount: 5, pageWidth: 390, at: 2), by: left)),
        ("coasting", dragging(Draggable<Int, Vector2>(position: .zero), by: up + left)),
        (
            "rotation",
            exercise(RotationConfiguration().makeSubject(), pinch(at: 0) + pinch(at: 0.25)) { $0.angle(at: $1).value }
        ),
        ("pressable", pressable(.key)),
        ("pressable-card", pressable(.card)),
        ("force-pressable", forcePressable()),
        ("scroller", scroller(snapOffsets: [])),
        ("snapping-scroller", scroller(snapOffsets: (0..<40).map { Double($0) * 200 })),
        ("sheet", sheet()),
        ("swipe-row", swipeRow()),
        ("card-stack", cardStack()),
        ("photo", photo()),
        ("home", home()),
        ("slider", slider()),
        ("toast", toast()),
        ("reordering", reordering(scrollsItself: true)),
        ("reordering-in-a-scroll-view", reordering(scrollsItself: false)),
        ("pause", pause()),
        ("hold", hold()),
        ("arbiter", arbiter()),
        ("moving-value", movingValue()),
        ("stagger", stagger()),
        ("batch", batch(sharesSpring: true)),
        ("mixed-batch", batch(sharesSpring: false)),
    ]
}

private func dragging<Name, Position>(_ draggable: Draggable<Name, Position>, by way: Vector2) -> Exercise {
    let (first, last) = (draggable.anchors.names.first, draggable.anchors.names.last)
    return exercise(draggable, roughHandling(by: way)) { draggable, time in
        let position = draggable.position(at: time)
        let drawn = (position.components + draggable.velocity(at: time).components).sum()
        guard let first, let last, draggable.anchors.nearest(to: position) == draggable.anchor else { return drawn }
        return drawn + draggable.progress(from: first, to: last, at: time)
    }
}

private func pressable(_ style: Pressable.Style) -> Exercise {
    let key = Pressable(area: Rect2(x: 150, y: 450, width: 90, height: 90), style: style)
    return exercise(key, roughHandling(by: up), expecting: [.activated, .settled]) {
        $0.highlight(at: $1) + $0.scale(at: $1) + $0.opacity(at: $1)
    }
}

private func forcePressable() -> Exercise {
    let fingers = [
        ScriptedFinger(x: 195, y: 422, force: 0.1).press(0.3).press(0.7).press(0.2).lift(),
        ScriptedFinger(x: 195, y: 422, at: 3).wait(0.8).lift(),
    ]
    return exercise(ForcePressable(area: screen), fingers, expecting: [.armed, .toggled, .settled]) { $0.scale(at: $1) }
}

private func scroller(snapOffsets: [Double]) -> Exercise {
    var scroller = Scroller(contentLength: 10_000, viewLength: 844, snapOffsets: snapOffsets)
    scroller.pullToRefresh = .init()
    let pull = ScriptedFinger(x: 195, y: 100, at: 14).move(y: 9000, over: 1).cancel()
    return exercise(scroller, roughHandling(by: up) + [pull], expecting: [.interrupted, .armed, .settled]) {
        $0.offset(at: $1) + $0.velocity(at: $1)
    }
}

private func sheet() -> Exercise {
    var long = SheetConfiguration(
        detents: ["peek": .height(100), "half": .fraction(0.5), "full": .full], space: PartSpace(size: screen.size))
    long.contentHeight = 4000
    let sheet = Part(long, at: "half").wrapped
    let flingIntoList = ScriptedFinger(x: 195, y: 830, at: 14).move(y: -200, over: 0.06).lift()
    return exercise(sheet, roughHandling(y: 830, by: up) + [flingIntoList]) {
        $0.top(at: $1) + $0.scrollOffset(at: $1) + $0.progress(at: $1) + ($0.top(of: $0.detent ?? "full") ?? 0)
    }
}

private let swipes = SwipeRowConfiguration(leadingCount: 1, trailingCount: 2, space: PartSpace(size: screen.size))

private func swipeRow() -> Exercise {
    // The rough handling sweeps only the side that it has not opened, which arms nothing.
    let fullSwipe = ScriptedFinger(x: 370, y: 422, at: 14).move(x: -330, over: 0.3).cancel()
    return exercise(
        swipes.makeSubject(), roughHandling(by: left) + [fullSwipe], expecting: [.interrupted, .armed, .settled]
    ) {
        $0.offset(at: $1) + $0.revealedWidth(of: .trailing, at: $1)
    }
}

private func cardStack() -> Exercise {
    let stack = CardStackConfiguration(count: 100, space: PartSpace(size: screen.size)).makeSubject()
    return exercise(stack, roughHandling(by: left), expecting: [.committed, .interrupted, .settled]) { stack, time in
        stack.visibleCards(depth: 2).reduce(0) { $0 + stack.pose(of: $1, at: time).depth }
    }
}

private func photo() -> Exercise {
    let thumbnail = Rect2(x: 150, y: 380, width: 90, height: 90)
    let photo = ZoomablePhoto(PhotoLayout(viewport: screen, thumbnail: thumbnail, aspectRatio: 1.5))
    let taps = [0, 12, 12.15].map { ScriptedFinger(x: 195, y: 422, at: $0).tap() }
    let pan = ScriptedFinger(x: 195, y: 422, at: 4).move(x: -80, over: 0.1).lift()
    let dismissal = ScriptedFinger(x: 195, y: 422, at: 16).move(y: 300, over: 0.2).lift()
    return exercise(photo, taps + pinch(at: 2) + [pan, dismissal], expecting: [.dismissed, .settled]) {
        $0.frame(at: $1).minX + $0.crop(at: $1).minX + $0.progress(at: $1) + $0.zoom(at: $1)
    }
}

private func home() -> Exercise {
    let home = HomeConfiguration(icon: Rect2(x: 40, y: 100, width: 60, height: 60), space: PartSpace(size: screen.size))
    let fingers = [
        ScriptedFinger(x: 70, y: 130).tap(),
        ScriptedFinger(x: 195, y: 830, at: 2).reach(y: -200, over: 0.4).drop(),
        ScriptedFinger(x: 195, y: 422, at: 2.7).move(y: -200, over: 0.1).lift(),
    ]
    return exercise(home.makeSubject(), fingers, expecting: [.paused, .interrupted, .settled]) {
        $0.frame(at: $1).minX + $0.progress(at: $1)
    }
}

private func pause() -> Exercise {
    var recognizer = PauseRecognizer()
    let touches = ScriptedFinger(x: 195, y: 800).reach(y: -300, over: 2).wait(0.3).reach(y: -200, over: 1).drop()
        .touches
    return { round in
        var pauses = 0.0
        for var touch in touches {
            touch.time += Double(round) * roundDuration
            if recognizer.advance(to: touch.time) != nil { pauses += 1 }
            if recognizer.handle(touch) != nil { pauses += 1 }
        }
        precondition(pauses > 0, "The script did not pause.")
        return pauses
    }
}

private func hold() -> Exercise {
    var recognizer = HoldRecognizer()
    let touches = ScriptedFinger(x: 195, y: 800).wait(0.7).move(y: -600, over: 2).lift().touches
    return { round in
        var heldTouches = 0.0
        for var touch in touches {
            touch.time += Double(round) * roundDuration
            _ = recognizer.advance(to: touch.time)
            if recognizer.handle(touch) != nil, recognizer.isHeld { heldTouches += 1 }
        }
        precondition(heldTouches > 0, "The script did not hold.")
        return heldTouches
    }
}

private func arbiter() -> Exercise {
    let swipe = ScriptedFinger(x: 195, y: 500, at: 16).move(x: -150, over: 0.1).lift()
    return exercise(RowInList(), roughHandling(by: up) + [swipe]) { $0.row.offset(at: $1) + $0.list.offset(at: $1) }
}

/// A row and its list, between which an arbiter decides.
private struct RowInList: Interaction {
    var row = swipes.makeSubject()
    var list = Scroller(contentLength: 10_000, viewLength: 844)
    var reducesMotion = false

    var schedule: FrameSchedule { row.schedule.merged(with: list.schedule) }

    func claim(on touch: Touch) -> TouchClaim { max(row.claim(on: touch), list.claim(on: touch)) }

    mutating func handle(_ touch: Touch) {
        var arbiter = Arbiter(touch)
        arbiter.hear(row, in: screen)
        arbiter.hear(list)
        arbiter.deliver(to: &row, in: screen)
        arbiter.deliver(to: &list)
    }

    mutating func advance(to time: Seconds) {
        row.advance(to: time)
        list.advance(to: time)
    }

    mutating func nextEvent() -> InteractionEvent? { row.nextEvent() ?? list.nextEvent() }
}

private func movingValue() -> Exercise {
    var (number, frame) = (MovingValue(0.0), MovingValue(screen))
    return { round in
        (0..<600).reduce(0) { drawn, step in
            let (time, size) = (Double(round) * roundDuration + Double(step) / 120, Double(step))
            if step % 40 == 0 { frame.move(to: Rect2(x: size, y: 0, width: size, height: 50), at: time, with: .bouncy) }
            if step % 90 == 0 { number.move(to: size, at: time, over: 0.3, curve: .easeInOut) }
            if step % 70 == 0 { number.move(to: -size, at: time) }
            return drawn + number.value(at: time) + number.velocity(at: time) + frame.value(at: time).minX
        }
    }
}

/// Values and a batch that are sent back before all have set off.
private func stagger() -> Exercise {
    var rows = Array(repeating: SequencedValue(0.0), count: 8)
    var batch = SpringBatch(repeating: 0.0, count: 100)
    return { round in
        (0..<1800).reduce(0) { drawn, step in
            let time = Double(round) * roundDuration + Double(step) / 120
            if step % 30 == 0 {
                rows.move(to: Double(step % 60), at: time, stagger: 0.02)
                batch.move(batch.indices, to: Double(step % 60), at: time, stagger: 0.004)
            }
            batch.advance(to: time)
            return rows.reduce(batch.reduce(drawn, +)) { $0 + $1.value(at: time) }
        }
    }
}

private func batch(sharesSpring: Bool) -> Exercise {
    var batch = SpringBatch(repeating: Vector2.zero, count: 100)
    return { round in
        (0..<600).reduce(0) { drawn, step in
            // Steady frames, then uneven ones, and now and then a long one.
            let late = (step > 200 ? 0.001 * Double(step % 3) : 0) + 0.25 * Double(step / 100)
            let time = Double(round) * roundDuration + Double(step) / 120 + late
            let spring = SpringCurve(response: sharesSpring ? 0.4 : 0.2 + 0.05 * Double(step % 7), dampingRatio: 0.7)
            batch.move(step * 7 % 100, to: Vector2(x: Double(step), y: 9), at: time, with: spring)
            if step % 50 < 5 { batch.moveAll(at: time, with: spring) { Vector2(x: Double($0), y: Double(step)) } }
            batch.stop(step * 13 % 100, at: time)
            batch.advance(to: time)
            return batch.reduce(drawn) { $0 + $1.x }
        }
    }
}
