#if FLUID_UIKIT
    import FluidUIKit
    import UIKit

    /// A screen that a binding presents.
    @available(iOS 18.0, *)
    @MainActor protocol BoundScreen: AnyObject {
        /// Whether it has been sent away. It may still be in sight, and may be caught.
        var isLeaving: Bool { get }
        /// Who has last moved it.
        var mover: Mover { get }
        /// Turns it round as it leaves.
        func comeBack()
        func leave(_ animation: PartAnimation)
        /// Takes it from any finger.
        func letGo()
    }

    /// Keeps a presented screen and a binding in step.
    @available(iOS 18.0, *)
    class BoundPresentation: PartAnchor {
        private(set) var screen: (any BoundScreen)?
        /// Whether the screen is being ended, to make way for another item's own.
        var isReplacing = false
        private let anchor = PresentationAnchor(frame: .zero)

        /// Whether it has been on show, and is on its way out. One that has yet to be presented is also closed.
        var wasSentAway: Bool { isLeaving && isKnownToLeave }

        private var isLeaving: Bool { screen?.isLeaving == true && !isCaught }
        private var wasPresented = false
        /// Whether a body has found the binding cleared, though the screen has yet to leave, or has turned round already.
        private var isCleared = false
        /// The course that the binding has given the screen, or been told of. A report of that may come after a newer value.
        private var isKnownToLeave = false
        /// The item that the screen was last known to show. A gesture on that doesn't close another.
        private var shownID: AnyHashable?
        private var isGestureOutdated: Bool {
            screen?.mover == .user && request.boundID().map { $0 != shownID } == true
        }
        private var showings = 0, owedDismissals = 0

        override init(frame: CGRect) {
            super.init(frame: frame)
            addSubview(anchor)
        }

        required init?(coder: NSCoder) { nil }

        /// Counts the times that the app has presented it. Call it before ``update(_:)``, and give each count content of its own.
        ///
        /// A screen that is presented again as it leaves turns round, but to the app it has been dismissed and is new.
        func showing(isPresented: Bool) -> Int {
            if isPresented, !wasPresented, wasSentAway || isCleared, !isReplacing {
                (showings, owedDismissals) = (showings + 1, owedDismissals + 1)
            }
            isCleared = !isPresented && (wasPresented || isCleared) && screen != nil && !isLeaving
            wasPresented = isPresented
            return showings
        }

        func update(_ new: Request) {
            let restoring = request.setPresented
            request = new
            // A screen that is caught as it leaves gives the binding back the item that it was showing.
            if !new.isPresented() { request.setPresented = restoring }
            syncSoon()
        }

        /// A screen that goes with its view has been dismissed too, and nothing may be left to hear of that later.
        override func dismantle() {
            let onDismiss = screen == nil || anchor.isWaiting ? nil : request.onDismiss
            super.dismantle()
            if let onDismiss { SystemCallback.call(after: 0, onDismiss) }
        }

        // MARK: For each kind of screen to override

        func makeScreen() -> (screen: any BoundScreen, controller: UIViewController)? { nil }

        /// Gives a screen that stays the rest of the request.
        func updateScreen() {}

        /// Lets go of what holds the item, once no screen shows it or is wanted.
        func releaseContent() {}

        // MARK: For each kind of screen to call

        /// Writes the binding at the decision. If the binding refuses, the screen is sent back.
        override func screenDidTurn() {
            guard screen != nil, !anchor.isWaiting else { return }
            let isNews = isLeaving != isKnownToLeave
            isKnownToLeave = isLeaving
            if isNews, isLeaving == request.isPresented(), !isGestureOutdated { request.setPresented(!isLeaving) }
            syncSoon()
        }

        func screenDidLeave() {
            follow(nil)
            saveRecording()
            (screen, owedDismissals, isReplacing, isCleared) = (nil, 0, false, false)
            request.onDismiss?()
            syncSoon()
        }

        override func sync() {
            while owedDismissals > 0 {
                owedDismissals -= 1
                request.onDismiss?()
            }
            let isWanted = request.isPresented()
            guard let screen else {
                if !isWanted {
                    request.setPresented = { _ in }
                    releaseContent()
                }
                guard isWanted, let made = makeScreen() else { return }
                (self.screen, isKnownToLeave, shownID) = (made.screen, false, request.itemID)
                updateScreen()
                // That waits for a frame, so that a screen which the same update sends away goes first.
                return anchor.present(made.controller, animated: request.isAnimated)
            }
            if anchor.isWaiting, !isWanted {
                (self.screen, stopRecording) = (nil, nil)
                return anchor.present(nil, animated: false)
            }
            if isWanted { updateScreen() }
            let isNew = isWanted && request.itemID != nil && request.itemID != shownID
            if isNew, !isReplacing {
                shownID = request.itemID
                if isCaught { screen.comeBack() } else { screen.letGo() }
            }
            guard !anchor.isWaiting, !isReplacing, isLeaving == isWanted else { return }
            (isKnownToLeave, isCleared) = (!isWanted, isWanted && !wasPresented)
            if isWanted { screen.comeBack() } else { screen.leave(request.isAnimated ? .standard : .immediate) }
        }
    }
#endif
