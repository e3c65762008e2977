#if FLUID_UIKIT
    import UIKit

    /// Runs the springs of one view, and lives as long as the view does. A frame writes the transform once for all its parts.
    @MainActor package final class ViewMotion {
        /// How the properties that a block sets get to their targets.
        struct Flight {
            var spring: SpringCurve
            var velocity: CGPoint?
            var delay: Seconds = 0
            var isLaterStep = false
        }

        private static let ofView = AssociatedObject<ViewMotion>()

        private(set) weak var view: UIView?
        var springs = ViewSprings()
        /// The colour that was asked for, which may be dynamic, and what it resolved to.
        var colorGoal: (color: UIColor?, resolved: Numbers)?

        private let request = FrameRequest(scheduler: .shared)

        private init(_ view: UIView) {
            self.view = view
            request.onFrame = { [unowned self] in draw(at: $0) }
        }

        package static func of(_ view: UIView) -> ViewMotion {
            if let motion = ofView[view] { return motion }
            let motion = ViewMotion(view)
            ofView[view] = motion
            return motion
        }

        // MARK: For a part that poses the view

        /// Changes with all that moves the view, and is nil while a spring does.
        package var revision: Int? {
            if let view { springs.noticeTransform(of: view) }
            return springs.all.isEmpty ? springs.revision : nil
        }

        /// Sets three parts of the transform with one write. Nil leaves a part as it is.
        package func set(translation: Vector2?, scale: CGFloat?, rotation: Degrees?) {
            guard let view else { return }
            if let translation { put(.translation, Numbers(CGPoint(translation)), on: view) }
            if let scale { put(.scale, Numbers(scale), on: view) }
            if let rotation { put(.rotation, Numbers(rotation), on: view) }
            writeTransform(of: view)
            finishChange()
        }

        /// The transform that such a call would give, or nil while the view is turned in 3D.
        package func transform(translation: Vector2?, scale: CGFloat?, rotation: Degrees?, size: CGSize)
            -> CGAffineTransform?
        {
            var pose = springs.pose
            (pose.translation, pose.scale, pose.rotation) = (
                translation ?? pose.translation, scale ?? pose.scale, rotation ?? pose.rotation
            )
            return pose.isFlat ? pose.flat(for: size) : nil
        }

        // MARK: Changes

        /// Where a property is heading, or else what it is.
        func target(of property: ViewProperty) -> Numbers {
            guard let view else { return Numbers(0) }
            guard let index = springs.spring(of: property, on: view) else { return springs.read(property, of: view) }
            return springs.all[index].target
        }

        /// Writes a value at once, and ends any spring. One that is not finite is ignored.
        func set(_ property: ViewProperty, to value: Numbers) {
            guard let view, value.hasFiniteComponents else { return }
            jump(property, to: value, on: view)
            finishChange()
        }

        /// Runs a block that starts springs.
        func animate(_ changes: @MainActor () -> Void) {
            let isFollowing = springs.beginBlock(at: request.scheduler.now)
            changes()
            finishChange()
            if !isFollowing, let view { springs.handOver(view, at: springs.changeTime) }
        }

        func spring(_ property: ViewProperty, to target: Numbers, velocity: Numbers?, in flight: Flight) {
            guard let view, target.hasFiniteComponents else { return }
            let reducesMotion = request.scheduler.reducesMotion
            if !springs.send(
                property, of: view, to: target, velocity: velocity, in: flight, reducesMotion: reducesMotion)
            {
                jump(property, to: target, on: view)
            }
        }

        private func jump(_ property: ViewProperty, to value: Numbers, on view: UIView) {
            put(property, value, on: view)
            if property.isInTransform { writeTransform(of: view) }
        }

        /// Ends a property's spring and gives it a value. The caller writes the transform.
        private func put(_ property: ViewProperty, _ value: Numbers, on view: UIView) {
            if let index = springs.spring(of: property, on: view) { springs.remove(at: index, arrived: false) }
            springs.revision += 1
            if property.isInTransform { springs.pose[property] = value } else { write(property, value, on: view) }
        }

        /// Follows up a change, or a frame in which a spring has ended.
        private func finishChange() {
            let (schedule, hasEndings) = springs.finishChange(by: request.scheduler)
            request.schedule = schedule
            while hasEndings, let (ticket, arrived) = springs.ended.next() { ticket.end(arrived: arrived) }
        }

        // MARK: Drawing

        private func draw(at time: Seconds) {
            guard let view else { return }
            let changes = springs.advance(to: time, on: view)
            if let matrix = changes.matrix { UIView.performWithoutAnimation { view.transform = matrix } }
            if changes.transform { writeTransform(of: view) }
            if changes.others { writeOthers(of: view) }
            guard changes.needsFollowingUp else { return }
            springs.removeArrivals()
            finishChange()
            if springs.isHandOverDue { springs.handOver(view, at: time) }
        }

        private func writeTransform(of view: UIView) {
            let pose = springs.pose
            guard pose.isFlat else {
                UIView.performWithoutAnimation { view.transform3D = pose.whole(for: view.bounds.size) }
                springs.writtenTilt = view.transform3D
                return
            }
            let matrix = pose.flat(for: pose.dependsOnSize ? view.bounds.size : .zero)
            guard springs.note(written: matrix) else { return }
            UIView.performWithoutAnimation { view.transform = matrix }
        }

        /// A write may call back and change the springs, so each is looked up afresh.
        private func writeOthers(of view: UIView) {
            var index = 0
            while index < springs.all.count {
                let (property, value) = (springs.all[index].property, springs.all[index].value)
                index += 1
                guard !property.isInTransform, property.limited(value) != springs.all[index - 1].witness else {
                    continue
                }
                write(property, value, on: view)
                if let index = springs.index(of: property) { springs.all[index].witness = property.read(from: view) }
            }
        }

        private func write(_ property: ViewProperty, _ value: Numbers, on view: UIView) {
            var value = property.limited(value)
            if property == .bounds, !springs.movesBoundsOrigin {
                value.components.lowHalf = view.bounds.origin.components
            }
            UIView.performWithoutAnimation {
                // A dynamic colour must still follow dark mode afterwards.
                guard property == .backgroundColor, let colorGoal, colorGoal.resolved == value else {
                    return property.write(value, to: view)
                }
                view.backgroundColor = colorGoal.color
            }
            if property == .bounds, springs.pose.dependsOnSize { writeTransform(of: view) }
        }

    }
#endif
