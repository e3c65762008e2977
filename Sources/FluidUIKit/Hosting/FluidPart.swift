#if FLUID_UIKIT
    import UIKit

    /// What every part has in UIKit: a configuration, a place, commands, events and a motion to follow.
    @MainActor public protocol FluidPart: AnyObject {
        /// The type of the part's arguments and measurements.
        associatedtype Configuration: PartConfiguration

        /// What runs the part.
        var behavior: PartBehavior<Configuration> { get }
    }

    /// What runs a part.
    @MainActor public struct PartBehavior<Configuration: PartConfiguration> {
        let driver: Driver<Configuration>
        let handOver: HandOver

        init(_ part: Part<Configuration>) {
            driver = Driver(part, scheduler: .shared)
            handOver = HandOver(driver)
            driver.companion = handOver
        }

        /// The recognizer that gives the part its touches, for `isEnabled` and `require(toFail:)`. Nil once its view has gone.
        public var recognizer: UIGestureRecognizer? { driver.gesture }
    }

    extension FluidPart {
        package var driver: Driver<Configuration> { behavior.driver }

        /// The part's arguments and measurements. A change takes effect at once, and a recording keeps it.
        public var configuration: Configuration {
            get { driver.configuration }
            set {
                driver.configuration = newValue
                // A configuration that the app has made afresh has no measurements.
                if newValue.space.size == .zero, driver.isMeasured { driver.host?.prepareForInput() }
            }
        }

        /// Carries out one of the part's commands.
        public func send(_ command: Configuration.Command, animation: PartAnimation = .standard) {
            perform(command.named(with: animation))
        }

        /// Returns whether there was a command, and the part understood it.
        @discardableResult package func perform(_ command: PartCommand?) -> Bool {
            if command != nil { driver.host?.prepareForInput() }
            return driver.perform(command)
        }

        /// Measures first, so that the move starts from where the views now are.
        package func go(to place: Configuration.Place, animation: PartAnimation) {
            driver.host?.prepareForInput()
            driver.move(to: place, animation: animation)
        }

        /// The part's position and progress, as they were last drawn.
        public var motion: PartMotion { driver.motion }

        /// Called at once, and then after each drawing. While it is set, the part's flights stay on the main thread.
        public var onMotion: (@MainActor (PartMotion) -> Void)? {
            get { driver.onMotion }
            set {
                driver.onMotion = newValue
                newValue?(motion)
            }
        }

        /// Moves a view in step with the part, on top of the view's own offset, scale and alpha. Nil lets the view go.
        ///
        /// Unlike ``onMotion``, it leaves the part's flights to Core Animation. `pose` is called ahead of time, so it must
        /// depend on the motion alone.
        public func addFollower(_ view: UIView, pose: (@Sendable (PartMotion) -> ViewPose)?) {
            behavior.handOver.setFollower(view, pose: pose)
            driver.change { _, _ in }
        }

        /// Called with each event, after the drawing that shows it. It may move the part, or remove it.
        public var onEvent: (@MainActor (InteractionEvent) -> Void)? {
            get { driver.onEvent }
            set { driver.onEvent = newValue }
        }

        /// What its events give as their `part`. A ready part starts with the name of its kind, such as `pager`.
        public var partName: String? {
            get { driver.name }
            set { driver.name = newValue }
        }

        /// Whether the haptics of events are played.
        public var playsHaptics: Bool {
            get { driver.playsHaptics }
            set { driver.playsHaptics = newValue }
        }

        /// The interaction. Change it with ``update(_:)``.
        public var interaction: Configuration.Subject { driver.interaction }

        /// The time at which to read ``interaction`` for the frame that is being drawn.
        public var time: Seconds { driver.time }

        /// Changes the interaction and draws the result. Pass on the time that the closure is given.
        public func update(
            @_implicitSelfCapture _ change: @escaping @MainActor (inout Configuration.Subject, Seconds) -> Void
        ) { driver.update(change) }

        /// Called after each drawing, with the interaction and the time that was drawn.
        public var onRender: (@MainActor (Configuration.Subject, Seconds) -> Void)? {
            get { driver.onRender }
            set { driver.onRender = newValue }
        }

        /// Starts to keep every touch, change of configuration and move by code. Start while it rests, to replay exactly.
        public func startRecording() {
            let space = driver.gesture?.touchSpace
            driver.startRecording(
                setting: Trace.Setting(
                    size: space.map { Size2($0.bounds.size) }, reading: space?.reading ?? .leftToRight))
        }

        /// Ends the recording and returns it. It is empty if none was started.
        public func stopRecording() -> Trace { driver.stopRecording() }
    }

    // A view of an app's items has members of the same names, which take the items' ids.
    extension FluidPart where Configuration.ItemKey == Never {
        /// Where the part rests or is heading, or nil if that is no place.
        public var currentPlace: Configuration.Place? { driver.part.place }

        /// Sends the part to a place.
        public func move(to place: Configuration.Place, animation: PartAnimation = .standard) {
            go(to: place, animation: animation)
        }

        /// Called when the part sets off for another place, before the events of that.
        public var onPlaceChange: (@MainActor (Configuration.Place) -> Void)? {
            get { driver.onPlaceChange }
            set { driver.onPlaceChange = newValue }
        }
    }

    extension FluidPart where Configuration.Place == OpenState {
        /// The end that it rests at or is heading for. Setting it springs there.
        public var state: OpenState {
            get { driver.part.place ?? .closed }
            set { go(to: newValue, animation: .standard) }
        }
    }
#endif
