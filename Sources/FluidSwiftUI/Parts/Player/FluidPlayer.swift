#if FLUID_SWIFTUI
    import SwiftUI

    /// A mini player that grows into a full one and pushes a tab bar away, all on one progress that a finger can catch.
    ///
    /// The bar is a view of yours. Over a `TabView`, use `fluidPlayer(state:isShown:feel:full:mini:)`.
    @available(iOS 18.0, *)
    public struct FluidPlayer<Full: View, Mini: View, TabBar: View>: View {
        private let state: Binding<OpenState>?
        private var player: PlayerConfiguration
        private let full: Full
        private let mini: Mini
        private let tabBar: TabBar

        @State private var sizes = Measurements()

        /// Creates a player that fills the space that it is offered when it is open, and reaches under the bars. `feel` changes its own.
        public init(
            state: Binding<OpenState>? = nil, feel: DragFeel? = nil, surface: PartSurface = .system,
            @ViewBuilder full: () -> Full,
            @ViewBuilder mini: () -> Mini, @ViewBuilder tabBar: () -> TabBar = { EmptyView() }
        ) {
            self.state = state
            player = PlayerConfiguration(feel: feel)
            player.surface = surface
            self.full = full()
            self.mini = mini()
            self.tabBar = tabBar()
        }

        public var body: some View {
            FluidContainer(
                player, in: .offered(reaching: .all), access: .init(state),
                awaiting: (sizes, 2)
            ) {
                player, _ in
                (player.miniHeight, player.tabBarHeight) = (sizes["mini"]?.height ?? 0, sizes["tabBar"]?.height)
            } content: { part in
                let space = part.laidOut.space
                ZStack {
                    panel(part, in: space).fluidGesture(part)
                    bar(part, in: space)
                }
                .clippedBelow(space)
            }
        }

        private func panel(_ part: LivePart<PlayerConfiguration>, in space: PartSpace) -> some View {
            let origin = Vector2(x: space.frame.minX, y: space.frame.minY)
            return ZStack {
                full.fluidLayer(.full, of: part, keepsSafeArea: true, origin: origin) { part.driver.pose(of: .full) }
                HStack { mini }.fixedSize(horizontal: false, vertical: true).measured(as: "mini", in: sizes)
                    .padding(.leading, space.sideInsets.leading).padding(.trailing, space.sideInsets.trailing)
                    .fluidLayer(.mini, of: part, origin: origin) { part.driver.pose(of: .mini) }
            }
            .background { PlayerSurface(part: part) }
            .background { AccessibilityHandle(part: part) }
            .accessibilityContainer(of: part)
            .fluidLayer(.panel, of: part) { [driver = part.driver] in
                guard driver.isMeasured, driver.applied.miniHeight > 0 || driver.motion.progress > 0 else {
                    return ViewPose(opacity: 0).inUse(false)
                }
                // The card behind the panel runs on under the tab bar.
                var pose = driver.pose(of: .panel)
                pose.crop = nil
                return pose
            }
        }

        private func bar(_ part: LivePart<PlayerConfiguration>, in space: PartSpace) -> some View {
            HStack { tabBar }
                .frame(maxWidth: .infinity)
                .padding(.leading, space.sideInsets.leading).padding(.trailing, space.sideInsets.trailing)
                .padding(.bottom, CGFloat(space.safeArea.bottom))
                .fixedSize(horizontal: false, vertical: true)
                .background { Rectangle().fill(BackgroundStyle()) }
                .measured(as: "tabBar", in: sizes)
                .fluidLayer(.tabBar, of: part)
        }
    }

    /// The card behind both players. It runs on below, so that a stretch or a bounce shows no gap.
    @available(iOS 18.0, *)
    private struct PlayerSurface: View {
        let part: LivePart<PlayerConfiguration>
        @State var watch = Watch<Double>()

        var body: some View {
            let opaqueness = watch.read(of: part) { [driver = part.driver] in
                driver.applied.space.traits.hasGlass ? driver.motion.progress.clamped(0, 1) : 0
            }
            Surface(kind: part.laidOut.surface, cornerRadius: 20, shadowOpacity: 0.15, opaqueness: opaqueness).padding(
                .bottom, -1200)
        }
    }
#endif
