#if FLUID_UIKIT
    import FluidUIKit
    import UIKit

    /// Presents the UIKit sheet for SwiftUI's modifier.
    @available(iOS 18.0, *)
    final class SheetPresentation: BoundPresentation {
        /// What the modifier says of the sheet with each evaluation of its body.
        struct Arguments {
            var detents: [Detent] = [.large]
            var options = SheetOptions()
            var feel: DragFeel?
            var detent: PlaceAccess<Detent>?
            var below: (any StackedSheet)?
            /// Makes the controllers of the content and the accessory. They are let go when the sheet has left.
            var makeContent: @MainActor () -> (content: UIViewController, accessory: UIViewController?)? = { nil }
        }

        var arguments = Arguments()
        var sheet: FluidSheetController<Detent>? { screen as? FluidSheetController<Detent> }
        private(set) weak var accessory: UIViewController?

        private(set) lazy var detent = PlaceBinding<Detent>(
            .init(
                place: { [weak self] in self?.sheet.flatMap { $0.isUp ? $0.detent : nil } },
                isHeld: { [weak self] in self?.sheet?.interaction.isHeld == true },
                move: { [weak self] in self?.move(to: $0, animation: $1) }), at: nil, scheduler: .shared)

        override func makeScreen() -> (screen: any BoundScreen, controller: UIViewController)? {
            guard let (content, accessory) = arguments.makeContent() else { return nil }
            let sheet = FluidSheetController(content, detents: arguments.detents, options: arguments.options)
            sheet.below = arguments.below
            if let first = arguments.detent?.read(), first != .hidden { sheet.detent = first }
            if let accessory {
                sheet.addChild(accessory)
                sheet.accessory = accessory.view
                accessory.didMove(toParent: sheet)
            }
            sheet.onPlaceChange = { [weak self] _ in
                self?.detent.write()
                self?.screenDidTurn()
            }
            sheet.onDismiss = { [weak self] in self?.screenDidLeave() }
            self.accessory = accessory
            return (sheet, sheet)
        }

        override func updateScreen() {
            guard let sheet else { return }
            connect(sheet) { $0.driver.presence }
            let detents = Detents(presenting: arguments.detents.isEmpty ? [.large] : arguments.detents)
            // The binding may have named one of the new detents already.
            let (wanted, areNew) = (arguments.detent?.read(), detents != sheet.detents)
            detent.access = arguments.detent
            detent.follow(wanted) { move in
                if areNew { sheet.detents = detents }
                if areNew, let wanted { self.move(to: wanted, animation: .standard) }
                (sheet.options, sheet.configuration.feel) = (arguments.options, arguments.feel)
                move()
            }
            // New content may have a new list.
            sheet.viewIfLoaded?.subviews.first?.setNeedsLayout()
        }

        override func releaseContent() { (arguments, detent.access) = (Arguments(), nil) }

        private func move(to detent: Detent, animation: PartAnimation) {
            guard let sheet, detent != .hidden, detent != sheet.detent, sheet.detents[detent] != nil else { return }
            sheet.setDetent(detent, animation: animation)
        }
    }

    @available(iOS 18.0, *)
    extension FluidSheetController: BoundScreen {
        var isLeaving: Bool { !isUp }
        var mover: Mover { driver.mover }
        func comeBack() { go(.open, .standard) }
        func letGo() { driver.cancelTouches() }
        func leave(_ animation: PartAnimation) { go(.closed, animation) }
    }

    /// A sheet that is a SwiftUI view, for one that is presented from inside it to lower.
    @available(iOS 18.0, *)
    @MainActor final class EmbeddedSheet<Name: Hashable & Sendable>: StackedSheet {
        weak var part: LivePart<SheetConfiguration<Name>>?

        var isUp: Bool { part?.outline.isLeaving == false }

        func setCover(_ cover: Double) {
            guard let driver = part?.driver, cover != driver.interaction.cover else { return }
            driver.change { sheet, _ in sheet.wrapped.cover = cover }
        }
    }
#endif
