#if FLUID_SWIFTUI && !FLUID_UIKIT
    import AppKit
    import SwiftUI

    /// Marks where a part takes the scrolls of a Mac's trackpad or wheel, for which SwiftUI has no gesture.
    @available(iOS 18.0, *)
    struct ScrollArea: NSViewRepresentable {
        let port: TouchPort

        func makeNSView(context: Context) -> ScrollAreaView { ScrollAreaView() }
        func updateNSView(_ view: ScrollAreaView, context: Context) { view.port = port }
    }

    @available(iOS 18.0, *)
    final class ScrollAreaView: NSView {
        weak var port: TouchPort?

        override var isFlipped: Bool { true }
        override func hitTest(_ point: CGPoint) -> NSView? { nil }

        override func viewDidMoveToWindow() {
            super.viewDidMoveToWindow()
            ScrollMonitor.shared.areas.removeAll { $0.view == nil || $0.view === self }
            if window != nil { ScrollMonitor.shared.areas.append(.init(view: self)) }
        }
    }

    /// Sees each of the app's scrolls first, and keeps those that a part would have won as drags.
    @available(iOS 18.0, *)
    @MainActor private final class ScrollMonitor {
        struct Area { weak var view: ScrollAreaView? }

        static let shared = ScrollMonitor()
        /// A wheel has no phases, and counts as let go after this many seconds of silence.
        private static let silence = 0.12
        /// What a line of a wheel counts as, in points.
        private static let line = 20.0

        var areas: [Area] = []
        private var feed: ScrollFeed?
        private var translation = Vector2.zero
        private var lastTime = -Seconds.infinity
        private var isDecided = false
        /// Whether the last scroll was a part's, which makes its own momentum.
        private var keepsMomentum = false

        private init() {
            _ = NSEvent.addLocalMonitorForEvents(matching: .scrollWheel) { event in
                // AppKit calls this on the main thread.
                nonisolated(unsafe) let own = event
                return MainActor.assumeIsolated { ScrollMonitor.shared.takes(own) } ? nil : event
            }
        }

        private func takes(_ event: NSEvent) -> Bool {
            guard event.momentumPhase.isEmpty else { return keepsMomentum }
            if event.phase.contains(.began) { end(.cancel) }
            let scale = event.hasPreciseScrollingDeltas ? 1 : Self.line
            translation =
                translation + Vector2(x: Double(event.scrollingDeltaX), y: Double(event.scrollingDeltaY)) * scale
            lastTime = event.timestamp
            if !isDecided, translation.length >= 3 { decide(on: event) }
            feed?.send(.move, translation: translation, at: lastTime)
            if !event.phase.isDisjoint(with: [.ended, .cancelled]) {
                end(event.phase.contains(.ended) ? .up : .cancel)
            }
            if event.phase.isEmpty {
                SystemCallback.call(after: Self.silence) { [self, time = lastTime] in if lastTime == time { end(.up) } }
            }
            return keepsMomentum
        }

        private func decide(on event: NSEvent) {
            isDecided = true
            guard let stroke = ScrollStroke(at: .zero, translation: translation, time: lastTime) else { return }
            let list = event.window?.contentView?.hitTest(event.locationInWindow)?.enclosingScrollView
            var bids: [(depth: Int, claim: TouchClaim, feed: ScrollFeed?)] = []
            for view in areas.reversed().compactMap(\.view) where view.window === event.window {
                let pointer = view.convert(event.locationInWindow, from: nil)
                guard view.visibleRect.contains(pointer), let port = view.port,
                    let feed = ScrollFeed(stroke, to: port.receiver, localize: { $0 + Vector2(pointer) })
                else { continue }
                port.noteSurroundings()
                bids.append(
                    (
                        list.map { view.isDescendant(of: $0) } == true ? port.depth + 1 : port.depth - 1000, feed.claim,
                        feed
                    ))
            }
            if list != nil { bids.append((0, SystemRival(panAlong: .down, room: DragRoom()).claim(on: stroke), nil)) }
            bids.sort { $0.depth > $1.depth }
            feed = stroke.winner(among: bids.map(\.claim)).flatMap { bids[$0].feed }
            feed?.begin()
            keepsMomentum = feed != nil
        }

        private func end(_ phase: Touch.Phase) {
            feed.take()?.send(phase, translation: translation, at: lastTime)
            if phase == .cancel { keepsMomentum = false }
            (translation, isDecided) = (.zero, false)
        }
    }
#endif
