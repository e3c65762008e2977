/// Tells an app of each toast's end exactly once, also if its view is freed first.
@MainActor package final class ToastLedger<Item> {
    @MainActor private final class Listener {
        var onEnd: (@MainActor (Item, ToastEnding) -> Void)?
        var onFreed: @MainActor () -> Void = {}
    }

    private let listener = Listener()
    private var report: (@MainActor @Sendable (ToastEnding) -> Void)?

    package init() {}

    deinit {
        guard let report else { return }
        Task { @MainActor [listener] in
            listener.onFreed()
            report(.withdrawn)
        }
    }

    /// Called if it is freed with an item on show, just before that item's end is reported.
    package var onFreed: @MainActor () -> Void {
        get { listener.onFreed }
        set { listener.onFreed = newValue }
    }

    package var onEnd: (@MainActor (Item, ToastEnding) -> Void)? {
        get { listener.onEnd }
        set { listener.onEnd = newValue }
    }

    /// Notes the item on show, in its latest state. Returns what reports the end of the one before, if that is still owed.
    @discardableResult package func open(_ item: Item?) -> (@MainActor @Sendable (ToastEnding) -> Void)? {
        let owed = report
        report = nil
        guard let item else { return owed }
        report = { [listener] ending in
            (item as? ToastMessage)?.didEnd()
            listener.onEnd?(item, ending)
        }
        return owed
    }
}

extension Driver<ToastConfiguration> {
    /// Stops its time for as long as a stall keeps it from coming in.
    package func waitOutStalls() {
        onStall = { toast in
            for command in toast.applied.commands(restoring: toast.interaction, at: toast.time) {
                toast.perform(command)
            }
        }
    }

    /// Why the toast on show would have ended, if another were to take its place now.
    package var endingIfReplaced: ToastEnding { part.place == .open ? .replaced : interaction.ending }
}
