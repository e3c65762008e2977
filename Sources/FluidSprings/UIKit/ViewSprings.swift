#if FLUID_UIKIT
    import UIKit

    /// The springs that are moving one view, and the parts of its transform.
    @MainActor struct ViewSprings {
        struct Spring {
            let property: ViewProperty
            var moving: MovingValue<Numbers>
            /// Takes the place of `moving` for a delay or for later steps.
            var steps: SequencedValue<Numbers>? { didSet { hasSteps = steps != nil } }
            /// Comparing `steps` with nil would copy it.
            var hasSteps = false
            /// What was last drawn, and how the view gave that back.
            var value: Numbers
            var witness: Numbers
            var isOver = false
            /// The block that has last sent it somewhere, and those that wait for it.
            var block = 0
            var tickets: [MotionTicket] = []

            var target: Numbers { steps?.target ?? moving.target }

            func value(at time: Seconds) -> Numbers {
                property.limited(steps?.value(at: time) ?? moving.value(at: time))
            }
        }

        /// What a frame has left to write.
        struct Changes {
            /// The new matrix, if it is flat and no more is needed to find it.
            var matrix: CGAffineTransform?
            var transform = false
            var others = false
            /// Whether a spring has ended, or the schedule or the hand-over may have to change.
            var needsFollowingUp = false
        }

        var all: [Spring] = []
        var pose = ViewTransform()
        var ended = EndedTickets()
        /// The matrix that `pose` was last written as. While the view is turned in 3D, its affine one is undefined.
        var written = CGAffineTransform.identity
        var writtenTilt: CATransform3D?
        /// Counts the changes that the keyframes of a flight can't have foreseen.
        var revision = 0

        /// The time of the latest frame, and that of the latest block.
        private(set) var time = -Double.infinity
        private(set) var changeTime = -Double.infinity
        var handedOver: (flight: LayerFlight, revision: Int)?
        var wantsHandOver = false
        private var block = 0

        nonisolated func index(of property: ViewProperty) -> Int? { all.firstIndex { $0.property == property } }

        /// Starts a block of changes. Returns whether that follows the last so soon that its targets may not hold.
        mutating func beginBlock(at clock: Seconds) -> Bool {
            let now = max(clock, time)
            defer { (block, changeTime, wantsHandOver) = (block + 1, now, true) }
            return now > changeTime && now < changeTime + LayerFlight.leastHold
        }

        /// The index of the spring that is moving a property, if one is.
        mutating func spring(of property: ViewProperty, on view: UIView) -> Int? {
            if property.isInTransform { noticeTransform(of: view) }
            guard let index = index(of: property), !noticeAssignment(at: index, on: view) else { return nil }
            return index
        }

        func read(_ property: ViewProperty, of view: UIView) -> Numbers {
            property.isInTransform ? pose[property] : property.read(from: view)
        }

        /// Ends the springs of the transform if the app has assigned that.
        mutating func noticeTransform(of view: UIView) {
            if let writtenTilt {
                guard !CATransform3DEqualToTransform(writtenTilt, view.transform3D) else { return }
            } else if view.transform == written {
                return
            }
            (pose, written, writtenTilt) = (
                pose.replaced(by: view.transform, for: view.bounds.size), view.transform, nil
            )
            revision += 1
            for index in all.indices.reversed() where all[index].property.isInTransform {
                remove(at: index, arrived: false)
            }
        }

        /// Ends the spring of another property if the app has assigned that, and returns whether it has.
        @discardableResult mutating func noticeAssignment(at index: Int, on view: UIView) -> Bool {
            guard !all[index].property.isInTransform else { return false }
            var now = all[index].property.read(from: view)
            let before = all[index].witness
            // The origin of the bounds is a scroll view's offset, unless that is on the spring too.
            if all[index].property == .bounds, !movesBoundsOrigin { now.components.lowHalf = before.components.lowHalf }
            guard now != before else { return false }
            remove(at: index, arrived: false)
            revision += 1
            return true
        }

        /// Whether the app has given the bounds a new origin.
        var movesBoundsOrigin = false

        mutating func remove(at index: Int, arrived: Bool) {
            for ticket in all.remove(at: index).tickets { ended.add(ticket, arrived: arrived) }
        }

        /// Returns whether the view needs the matrix.
        mutating func note(written matrix: CGAffineTransform) -> Bool {
            defer { (written, writtenTilt) = (matrix, nil) }
            return writtenTilt != nil || matrix != written
        }

        /// Gives a property a new target, and returns whether it has a way to go. A block that changes its own mind has
        /// interrupted nothing.
        mutating func send(
            _ property: ViewProperty, of view: UIView, to target: Numbers, velocity: Numbers?,
            in flight: ViewMotion.Flight,
            reducesMotion: Bool
        ) -> Bool {
            let index = spring(of: property, on: view) ?? all.count
            if index == all.count {
                let value = read(property, of: view)
                let moving = MovingValue(value, precision: property.precision(for: view.bounds.size))
                all.append(Spring(property: property, moving: moving, value: value, witness: value))
            }
            revision += 1
            if !all[index].tickets.isEmpty {
                for ticket in all[index].tickets { ended.add(ticket, arrived: ticket.isCurrent) }
                all[index].tickets = []
            }
            all[index].send(
                to: target, velocity: velocity, in: flight, block: block, at: changeTime, reducesMotion: reducesMotion)
            if !all[index].isOver, let group = MotionGroup.current { all[index].tickets.append(group.join()) }
            return !all[index].isOver
        }

        mutating func advance(to time: Seconds, on view: UIView) -> Changes {
            self.time = time
            noticeTransform(of: view)
            var changes = Changes()
            var index = 0
            while index < all.count {
                if noticeAssignment(at: index, on: view) { continue }
                let (property, value, isNew, needsFollowingUp) = all[index].advance(to: time)
                if isNew, property.isInTransform { (pose[property], changes.transform) = (value, true) }
                changes.others = changes.others || !property.isInTransform
                changes.needsFollowingUp = changes.needsFollowingUp || needsFollowingUp
                index += 1
            }
            if changes.transform, !pose.dependsOnSize {
                let matrix = pose.flat(for: .zero)
                (changes.matrix, changes.transform) = (note(written: matrix) ? matrix : nil, false)
            }
            if let flight = handedOver?.flight, time > flight.end { revision += 1 }
            if !ended.isEmpty || all.isEmpty || isHandOverDue || handedOver?.revision ?? revision != revision {
                changes.needsFollowingUp = true
            }
            return changes
        }

        var isHandOverDue: Bool { wantsHandOver && time >= changeTime + LayerFlight.leastHold }

        mutating func removeArrivals() {
            while let index = all.firstIndex(where: \.isOver) { remove(at: index, arrived: true) }
        }

        /// Takes back keyframes that no longer hold. Returns what it needs next, and whether a completion is due.
        mutating func finishChange(by scheduler: FrameScheduler) -> (FrameSchedule, hasEndings: Bool) {
            if let handed = handedOver, handed.revision != revision || all.isEmpty {
                handed.flight.remove()
                (handedOver, wantsHandOver) = (nil, true)
            }
            for index in all.indices where !all[index].hasSteps { return (.frames, !ended.isEmpty) }
            let now = max(scheduler.now, time)
            var next: Seconds?
            for spring in all { next = min(next ?? .infinity, spring.steps?.nextChange(from: now) ?? now) }
            return (next.map { .frames(from: $0, at: now) } ?? .idle, !ended.isEmpty)
        }

    }

    extension ViewSprings.Spring {
        fileprivate mutating func send(
            to target: Numbers, velocity: Numbers?, in flight: ViewMotion.Flight, block: Int, at time: Seconds,
            reducesMotion: Bool
        ) {
            defer { self.block = block }
            guard flight.delay > 0 || flight.isLaterStep else {
                if hasSteps, let planned = steps.take() { moving = planned.motion(at: time) }
                moving.reducesMotion = reducesMotion
                moving.retarget(to: target, at: time, with: flight.spring, velocity: velocity)
                isOver = !moving.isMoving(at: time)
                return
            }
            moving.findRestTime()
            var planned = steps ?? SequencedValue(continuing: moving)
            planned.reducesMotion = reducesMotion
            // A later step keeps what its own block has planned for the time before it.
            let addsOn = flight.isLaterStep && self.block == block
            planned.move(
                to: target, at: addsOn ? time + flight.delay : time, with: flight.spring, velocity: velocity,
                delay: addsOn ? 0 : flight.delay)
            (steps, isOver) = (planned, !planned.isMoving(at: time))
        }

        fileprivate mutating func advance(to time: Seconds) -> (
            ViewProperty, Numbers, isNew: Bool, needsFollowingUp: Bool
        ) {
            let before = value
            if hasSteps, let steps {
                (value, isOver) = (steps.value(at: time), !steps.isMoving(at: time))
            } else {
                value = moving.advance(to: time)
                isOver = !moving.isMoving(at: time)
            }
            return (property, value, value != before, isOver || hasSteps)
        }
    }
#endif
