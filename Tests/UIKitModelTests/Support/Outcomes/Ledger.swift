import FluidUIKit

@testable import UIKit

/// Checks what an app is told against what the fingers did. It knows only the touches and the labels on the screen, and
/// asks the library nothing. An item's view is a label that says `Item 7`, and a row's actions say `Delete` and `Flag`.
@MainActor final class Ledger {
    enum Action: Equatable { case decide, undo, delete, flag, reply, tapToast, reorder }

    private struct Finger {
        let touches: [Touch]
        /// What was under it as it landed, from back to front. Nil until then.
        var items: [Int]?
        var rowAction: Action?
        var spent: [Action] = []

        /// The farthest that it has been from its landing by some time, along a way or else any way, in points.
        func travel(until time: Seconds, along way: Vector2? = nil) -> Double {
            let offsets = touches.prefix { $0.time <= time + 1e-9 }.map { $0.position - touches[0].position }
            return offsets.map { offset in way.map(offset.dot) ?? offset.length }.max() ?? 0
        }
    }

    private(set) var faults: [String] = []
    /// How many actions it has been told of, which shows that a run tried something.
    private(set) var actionCount = 0
    /// The actions that the app's own commands may still lead to.
    var commanded: [Action] = []

    private let phone: Phone
    private var fingers: [Finger] = []
    private var completions: [Int] = []

    init(on phone: Phone) { self.phone = phone }

    var fingerCount: Int { fingers.count }
    /// Whether any finger has yet to lift.
    var isBusy: Bool { fingers.contains { $0.touches[$0.touches.count - 1].time > phone.now } }

    func fault(_ fault: String) { faults.append(fault) }
    func add(_ touches: [Touch]) { fingers.append(Finger(touches: touches)) }

    /// Notes what is under each finger that lands with the next frame.
    func look() {
        for index in fingers.indices where fingers[index].items == nil {
            let landing = fingers[index].touches[0]
            guard landing.time <= phone.now + 1 / phone.habits.frameRate + 1e-9 else { continue }
            let (point, labels) = (CGPoint(landing.position), phone.seenLabels)
            let level = labels.filter { $0.frameOnScreen.minY - 25 <= point.y && point.y <= $0.frameOnScreen.maxY + 25 }
            let rows = level.filter { $0.frameOnScreen.minY - 0.5 <= point.y && point.y <= $0.frameOnScreen.maxY + 0.5 }
            fingers[index].items = rows.compactMap(\.itemID)
            // Each title lies in the middle of the first 80 points of its action, and the outermost is in front.
            let title = ["Delete", "Flag"].first { title in
                level.contains { $0.title == title && $0.frameOnScreen.midX - 41 <= point.x }
            }
            fingers[index].rowAction = title.map { $0 == "Delete" ? .delete : .flag }
        }
    }

    /// Takes an action that the app has been told of. `width` is that of a row, in points.
    func note(_ action: Action, of item: Int?, width: Double) {
        actionCount += 1
        let earner = fingers.indices.last {
            !fingers[$0].spent.contains(action) && has(fingers[$0], earned: action, of: item, width: width)
        }
        if let earner {
            fingers[earner].spent += action == .undo ? [.undo] : [.decide, .delete, .flag, .reply, .tapToast, .reorder]
        } else if let index = commanded.firstIndex(of: action) {
            commanded.remove(at: index)
        } else {
            fault("Nothing earned \(action) of \(item.map(String.init) ?? "the items")")
        }
    }

    /// What the latest finger must have done for a screen to have changed.
    enum Cause {
        case tap
        /// It has gone at least so many points along a way.
        case drag(Vector2, Double)
    }

    /// Takes a change that is seen once the screen is still again.
    func note(_ change: String, earnedBy causes: [Cause]) {
        actionCount += 1
        guard let finger = fingers.last, finger.touches.last?.phase == .up else {
            return fault("No lift earned \(change)")
        }
        let isEarned = causes.contains { cause in
            guard case .drag(let way, let least) = cause else { return finger.travel(until: phone.now) <= 10 }
            return finger.travel(until: phone.now, along: way) >= least
        }
        if !isEarned { fault("Nothing earned \(change)") }
    }

    /// A completion that must be called exactly once.
    func completion() -> @MainActor (Bool) -> Void {
        completions.append(0)
        return { [weak self, index = completions.count - 1] _ in self?.completions[index] += 1 }
    }

    func checkCompletions() {
        if completions.contains(where: { $0 != 1 }) { fault("Completions were called \(completions) times") }
    }

    private func has(_ finger: Finger, earned action: Action, of item: Int?, width: Double) -> Bool {
        guard let items = finger.items, item.map(items.contains) ?? true, let end = finger.touches.last else {
            return false
        }
        let (now, travel) = (phone.now, finger.travel(until: phone.now))
        let isDown = end.time > now - 0.04
        let hasJustLifted = end.phase == .up && isDown && end.time <= now + 1e-9
        let isTap = hasJustLifted && travel <= 10
        switch action {
        case .decide: return hasJustLifted && travel >= 20
        case .undo: return isDown && travel > 0
        case .flag: return isTap && finger.rowAction == .flag
        case .delete:
            let isFullSwipe = hasJustLifted && finger.travel(until: now, along: Vector2(x: -1, y: 0)) >= width / 2
            return isFullSwipe || (isTap && finger.rowAction == .delete)
        case .reply: return hasJustLifted && finger.travel(until: now, along: Vector2(x: 1, y: 0)) >= 60
        case .tapToast: return isTap
        case .reorder: return hasJustLifted && hasLifted(finger)
        }
    }

    /// Whether a finger has lifted an item to reorder: by a hold of half a second, or by catching one that is landing.
    private func hasLifted(_ finger: Finger) -> Bool {
        let (start, end) = (finger.touches[0].time, finger.touches[finger.touches.count - 1].time)
        let before = fingers.filter {
            $0.touches[0].time < start && $0.touches[$0.touches.count - 1].time > start - 0.6
        }
        return end - start >= 0.5 || before.contains { hasLifted($0) }
    }
}

extension Phone {
    /// The labels and the buttons that can be seen, from back to front.
    var seenLabels: [UIView] {
        func seen(in view: UIView, alpha: CGFloat) -> [UIView] {
            guard !view.isHidden, alpha * view.alpha > 0.01 else { return [] }
            guard view is UILabel || view is UIButton else {
                return view.subviews.flatMap { seen(in: $0, alpha: alpha * view.alpha) }
            }
            return [view]
        }
        return seen(in: window, alpha: 1)
    }
}

extension UIView {
    var itemID: Int? { title.flatMap { $0.hasPrefix("Item ") ? Int($0.dropFirst(5)) : nil } }
}
