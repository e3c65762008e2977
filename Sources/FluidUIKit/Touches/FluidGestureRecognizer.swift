#if canImport(UIKit)
    import Fluid
    import FluidApple
    import UIKit
    // The stubs have no submodules.
    #if !STUB_IOS
        import UIKit.UIGestureRecognizerSubclass
    #endif

    /// Feeds an interaction from the touch-down, and recognizes only once that claims the touch.
    ///
    /// Until then UIKit delivers the touch to everything else as usual. If something else wins, the interaction is cancelled.
    package final class FluidGestureRecognizer: UIGestureRecognizer {
        /// Whether it only watches: it never takes a touch, and never loses one.
        package var isPassive = false { didSet { delaysTouchesEnded = !isPassive } }
        /// A scroll view inside the view, which the interaction scrolls in place of its own pan.
        package weak var drivenScrollView: UIScrollView?

        private let receiver: any TouchTarget
        private var fingers = TouchIdentities<ObjectIdentifier>()
        private var contest: TouchContest?
        /// Kept apart from `state`, which stays `possible` while UIKit waits for the back swipe to fail.
        private var hasWon = false
        private var samples: [(finger: UITouch, sample: UITouch)] = []

        package init(feeding receiver: any TouchTarget) {
            self.receiver = receiver
            super.init(target: nil, action: nil)
        }

        // MARK: Touches

        package override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesBegan(touches, with: event)
            for finger in touches {
                guard !fingers.isEmpty || admits(finger) else {
                    ignore(finger, for: event)
                    continue
                }
                let touch = makeTouch(.down, from: finger, id: fingers.add(ObjectIdentifier(finger)))
                guard receiver.claim(on: touch) != .ignoring else {
                    fingers.remove(ObjectIdentifier(finger))
                    ignore(finger, for: event)
                    continue
                }
                if contest == nil {
                    let rivals = targetView?.rivals(under: finger, apartFrom: drivenScrollView)
                    contest = TouchContest(landing: touch, rivals: rivals ?? TouchContest.Rivals())
                }
                guard offer(finger, sample: finger, phase: .down) else { return concede() }
            }
            finishEvent(endingAs: .ended)
        }

        package override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesMoved(touches, with: event)
            defer { samples.removeAll(keepingCapacity: true) }
            for finger in touches {
                for sample in event.coalescedTouches(for: finger) ?? [finger] { samples.append((finger, sample)) }
            }
            if touches.count > 1 { samples.sort { $0.sample.timestamp < $1.sample.timestamp } }
            for (finger, sample) in samples {
                guard offer(finger, sample: sample, phase: .move) else { return concede() }
            }
            finishEvent(endingAs: .ended)
        }

        package override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesEnded(touches, with: event)
            end(touches, phase: .up)
        }

        package override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesCancelled(touches, with: event)
            end(touches, phase: .cancel)
        }

        /// This is the only call that follows every way of losing a touch.
        package override func reset() {
            super.reset()
            forgetFingers()
        }

        // MARK: Other recognizers

        package override func shouldReceive(_ event: UIEvent) -> Bool {
            // A touch that stops a coasting list is that list's alone.
            event.type == .touches && (isPassive || !fingers.isEmpty || targetView?.isInCoastingScrollView != true)
        }

        package override func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool {
            !isPassive && otherGestureRecognizer is UIScreenEdgePanGestureRecognizer
                && !otherGestureRecognizer.isContentBackSwipe
        }

        /// These pans begin on any diagonal, so they wait until the contest has seen the axis.
        package override func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool {
            !isPassive && (otherGestureRecognizer.isScrollViewPan || otherGestureRecognizer.isContentBackSwipe)
        }

        package override func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool {
            !isPassive && super.canBePrevented(by: preventingGestureRecognizer)
        }

        // MARK: Deciding

        /// Gives the interaction a sample, unless that shows the touch to be someone else's.
        private func offer(_ finger: UITouch, sample: UITouch, phase: Touch.Phase) -> Bool {
            guard let id = fingers[ObjectIdentifier(finger)] else { return true }
            let touch = makeTouch(phase, from: sample, id: id)
            if !hasWon, !isPassive, phase != .cancel {
                guard let bid = contest?.bid(receiver.claim(on: touch), on: touch) else { return false }
                if bid.takesTouch {
                    if phase != .down, isOutbid(bid, on: finger, sample: sample, phase: phase) { return false }
                    hasWon = true
                    // UIKit fails the losers, but may not reset them until the finger lifts. A button would stay lit.
                    for peer in peers(on: finger) where !peer.hasWon { peer.concede() }
                } else if peers(on: finger).contains(where: { $0.hasWon }) {
                    return false
                }
            }
            receiver.take(touch)
            return true
        }

        /// Whether another of our recognizers wants the same sample more. The inner one wins a tie.
        private func isOutbid(_ bid: Claim, on finger: UITouch, sample: UITouch, phase: Touch.Phase) -> Bool {
            for rival in peers(on: finger) {
                guard let id = rival.fingers[ObjectIdentifier(finger)] else { continue }
                let touch = rival.makeTouch(phase, from: sample, id: id)
                guard let rivalBid = rival.contest?.bid(rival.receiver.claim(on: touch), on: touch) else { continue }
                let isNested = targetView.map { rival.targetView?.isDescendant(of: $0) == true } ?? false
                let isInner = isNested || rival.receiver.depth > receiver.depth
                if rival.hasWon || rivalBid > bid || (rivalBid == bid && isInner) { return true }
            }
            return false
        }

        private func end(_ touches: Set<UITouch>, phase: Touch.Phase) {
            for finger in touches {
                guard offer(finger, sample: finger, phase: phase) else { return concede() }
                fingers.remove(ObjectIdentifier(finger))
            }
            finishEvent(endingAs: phase == .up ? .ended : .cancelled)
        }

        private func finishEvent(endingAs ending: UIGestureRecognizer.State) {
            if fingers.isEmpty {
                state = hasWon ? ending : .failed
            } else if hasWon {
                state = state == .possible ? .began : .changed
            }
            receiver.finishTaking()
        }

        private func concede() {
            state = .failed
            forgetFingers()
        }

        private func forgetFingers() {
            fingers.removeAll()
            (contest, hasWon) = (nil, false)
            receiver.cancelTouches()
        }

        private func makeTouch(_ phase: Touch.Phase, from sample: UITouch, id: Int) -> Touch {
            let hasSensor = sample.type == .pencil || targetView?.traitCollection.forceTouchCapability == .available
            let limit = hasSensor ? sample.maximumPossibleForce : 0
            return Touch(
                phase, at: Vector2(sample.preciseLocation(in: receiver.touchSpace)), time: sample.timestamp, id: id,
                force: limit > 0 ? Double(sample.force / limit) : nil)
        }

        private var targetView: UIView? { receiver.standIn ?? view }

        private func admits(_ finger: UITouch) -> Bool {
            (isPassive || targetView?.hasDraggedControl(under: finger) != true) && receiver.prepareForTouch()
        }

        /// The others of our recognizers that follow a finger and could take it.
        private func peers(on finger: UITouch) -> [FluidGestureRecognizer] {
            (finger.gestureRecognizers ?? []).compactMap { $0 as? FluidGestureRecognizer }.filter {
                $0 !== self && !$0.isPassive && $0.fingers[ObjectIdentifier(finger)] != nil
            }
        }
    }
#endif
