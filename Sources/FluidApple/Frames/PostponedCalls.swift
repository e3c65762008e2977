/// The calls that an app makes to a driver from inside that driver's `update`, which has lent the app its state.
@MainActor struct PostponedCalls {
    private var calls: [@MainActor () -> Void] = []

    mutating func add(_ call: @escaping @MainActor () -> Void) {
        // The ticket keeps the caller's `withMotions` open until the call has been made.
        let ticket = MotionGroup.current?.join()
        calls.append {
            MotionGroup.run(in: ticket?.group, call)
            ticket?.end(arrived: true)
        }
    }

    /// Returns the calls for the driver to make.
    mutating func finish() -> [@MainActor () -> Void] {
        defer { self = PostponedCalls() }
        return calls
    }
}
