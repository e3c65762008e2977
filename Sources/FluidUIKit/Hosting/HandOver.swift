#if FLUID_UIKIT
    import UIKit

    /// The host of a part whose flights can be handed to Core Animation.
    @MainActor protocol FlyingHost: AnyObject {
        /// Every view that the present flight moves. Nil if it does more than change their poses.
        var flyingViews: [FlyingView]? { get }
        /// False for one that has no flight which can be handed over.
        var mayFly: Bool { get }
    }

    /// Poses a part's followers, and hands each of its flights to Core Animation, whole or not at all.
    @MainActor final class HandOver: DriverCompanion {
        private struct Follower {
            weak var view: UIView?
            let pose: @Sendable (PartMotion) -> ViewPose
            var poser = ViewPoser()
        }

        private unowned let driver: any AnyDriver
        private var followers: [Follower] = []
        private var flight: LayerFlight?
        private var changeTime = -Double.infinity
        /// How many changes in a row have each come within a frame of the last.
        private var quickChanges = 0
        /// When to hand the present course over. Nil once that has been tried.
        private var dueTime: Seconds?
        private var hadFingers = false
        private var isListed = false
        private var wasDisturbed = false
        private(set) var isUnderWay = false

        init(_ driver: any AnyDriver) { self.driver = driver }

        deinit { if isListed { Task { @MainActor in CatchUpView.remove(nil) } } }

        var isHandedOver: Bool { flight != nil }

        /// Call it when the app has moved one of the views since the last drawing.
        func noteDisturbance() { wasDisturbed = true }

        func setFollower(_ view: UIView, pose: (@Sendable (PartMotion) -> ViewPose)?) {
            if let index = followers.firstIndex(where: { $0.view === view }) {
                var old = followers.remove(at: index)
                old.poser.show(ViewPose(), on: nil)
            }
            if let pose { followers.append(Follower(view: view, pose: pose)) }
        }

        func didPose(_ drawing: Drawing) {
            if !followers.isEmpty, driver.isMeasured { poseFollowers(at: drawing.time) }
            let (time, isRelease, wasDisturbed) = (drawing.time, hadFingers && !drawing.hasFingers, wasDisturbed)
            // Adding a view lays the window out, which is better done now than as the flight begins.
            if drawing.hasFingers, !hadFingers, host?.mayFly == true {
                list(in: (driver.input as? UIGestureRecognizer)?.view?.window)
            }
            (hadFingers, self.wasDisturbed) = (drawing.hasFingers, false)
            let isFlying = !hadFingers && drawing.needsFrames
            defer { if isListed, !hadFingers, flight == nil, dueTime == nil || !isFlying { unlist() } }
            if drawing.mayHaveNewCourse || wasDisturbed {
                if time > changeTime {
                    quickChanges = !isRelease && time < changeTime + LayerFlight.leastHold ? quickChanges + 1 : 0
                }
                // A part measures itself again as it sets off, which is no target that keeps moving.
                let isFollowing = quickChanges > 2 && !isRelease
                (changeTime, dueTime) = (time, isFollowing || wasDisturbed ? time + LayerFlight.leastHold : time)
                takeBack()
            } else if let flight, drawing.isAfterLayout || time > flight.end || drawing.isWatched {
                dueTime = time
                takeBack()
            }
            guard isFlying else { return takeBack() }
            if isHandedOver, time > changeTime { isUnderWay = true }
            guard let due = dueTime, time >= due else { return }
            dueTime = nil
            // Whatever a callback moves would part from what it follows.
            if !drawing.isWatched, FluidHandOver.isOn { handOver(host?.flyingViews, at: time) }
            // The app's own handler of the release is the likeliest stall, and nothing starts before a commit.
            isUnderWay = isRelease && isHandedOver
            if isUnderWay { CATransaction.flush() }
        }

        func catchUp(to time: Seconds) { if isHandedOver { driver.catchUp(to: time) } }

        private var host: (any FlyingHost)? { driver.host as? any FlyingHost }

        private func poseFollowers(at time: Seconds) {
            let motion = driver.motion(at: time)
            for index in followers.indices {
                var follower = followers[index]
                follower.poser.show(follower.pose(motion).drawable, on: follower.view)
                if follower.poser.wasDisturbed { noteDisturbance() }
                if followers.indices.contains(index) { followers[index] = follower }
            }
        }

        private func handOver(_ own: [FlyingView]?, at time: Seconds) {
            guard var views = own, let window = views.first?.view.window else { return }
            for follower in followers where follower.view?.window != nil {
                let pose = follower.pose
                guard let flying = follower.poser.flying({ [driver] in pose(driver.motion(at: $0)).drawable }) else {
                    return
                }
                views.append(flying)
            }
            var rows: [[LayerTrack]] = []
            rows.reserveCapacity(views.count)
            for flying in views {
                guard LayerFlight.suits(flying.view) else { return }
                rows.append(ViewLook.tracks(of: flying.view))
            }
            let end = driver.endOfFlight(before: time + LayerFlight.longest)
            func sample(at time: Seconds, row: Int) -> FlightKeyframes.Row { views[row].look(time).numbers }
            flight = LayerFlight(rows, owner: "fluid.part.", from: time, to: end, longestStep: 0.25, sample: sample)
            list(in: window)
        }

        private func takeBack() {
            flight?.remove()
            (flight, isUnderWay) = (nil, false)
        }

        private func list(in window: UIView?) {
            guard let window else { return }
            CatchUpView.add(self, in: window)
            isListed = true
        }

        private func unlist() {
            CatchUpView.remove(self)
            isListed = false
        }
    }
#endif
