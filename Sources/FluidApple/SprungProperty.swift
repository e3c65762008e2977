import Fluid

/// A property that lives in someone else's object, and is on a spring only from time to time.
@MainActor package final class SprungProperty<Value: Movable> {
    private let driver: MovingValueDriver<Value>
    private let read: @MainActor () -> Value
    private let write: @MainActor (Value) -> Void
    private var group: SpringGroup?

    package init(
        precision: Double = Value.precision, scheduler: FrameScheduler, read: @escaping @MainActor () -> Value,
        write: @escaping @MainActor (Value) -> Void
    ) {
        driver = MovingValueDriver(read(), precision: precision, scheduler: scheduler)
        self.read = read
        self.write = write
        driver.onRender = write
        driver.onEvent = { [weak self] _ in self?.finishIfResting() }
    }

    /// Where the property is heading, or else what it is.
    package var target: Value { driver.isMoving ? driver.target : read() }

    /// Writes a value at once, and ends any spring. One that is not finite is ignored.
    package func set(_ value: Value) {
        guard Self.isFinite(value) else { return }
        let replaced = group
        group = nil
        if driver.isMoving { driver.jump(to: value) } else { write(value) }
        replaced?.leave(finished: false)
    }

    /// Holds the property still where it is.
    package func stop() { set(read()) }

    /// Springs to a target, as a member of a group. One that is not finite is ignored.
    package func spring(to target: Value, with spring: SpringCurve, velocity: Value? = nil, in group: SpringGroup) {
        guard Self.isFinite(target) else { return }
        let replaced = self.group
        self.group = nil
        // At rest the owner has the truth: anyone may have set the property since.
        if !driver.isMoving { driver.jump(to: read()) }
        driver.move(to: target, with: spring, velocity: velocity)
        group.enter()
        self.group = group
        finishIfResting()
        replaced?.leave(finished: replaced === group)
    }

    private func finishIfResting() {
        guard !driver.isMoving, let finished = group else { return }
        group = nil
        finished.leave(finished: true)
    }

    private static func isFinite(_ value: Value) -> Bool { (value.components * 0).sum() == 0 }
}

/// The springs that one block started. It reports once, when each has settled or given way to another.
@MainActor package final class SpringGroup {
    private var completion: (@MainActor (Bool) -> Void)?
    private var members = 0
    private var allFinished = true

    private init(completion: (@MainActor (Bool) -> Void)?) { self.completion = completion }

    /// Runs a block that starts springs. `completion` learns whether all of them reached their targets.
    package static func gather(_ start: (SpringGroup) -> Void, completion: (@MainActor (Bool) -> Void)?) {
        let group = SpringGroup(completion: completion)
        group.enter()
        start(group)
        group.leave(finished: true)
    }

    fileprivate func enter() { members += 1 }

    fileprivate func leave(finished: Bool) {
        members -= 1
        allFinished = allFinished && finished
        guard members == 0, let completion else { return }
        self.completion = nil
        completion(allFinished)
    }
}
