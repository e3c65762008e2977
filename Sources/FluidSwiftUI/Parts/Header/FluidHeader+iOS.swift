#if FLUID_SWIFTUI && FLUID_UIKIT
    import FluidUIKit
    import Observation
    import SwiftUI
    import UIKit

    /// A header that collapses and stretches over a list, or over a pager of lists with a strip of tabs that stays in sight.
    ///
    /// ```swift
    /// FluidHeader { List(0..<50) { Text("Post \($0)") }.fluidHeaderList() } header: { Color.orange.frame(height: 200) }
    /// ```
    ///
    /// The lists are your own, and stay lazy. Mark each with `fluidHeaderList(_:)`.
    @available(iOS 18.0, *)
    public struct FluidHeader<Content: View, Header: View, Strip: View>: View {
        /// `State` makes its first value again for each new view, so that must cost nothing.
        @MainActor final class Storage { lazy var live = LiveHeader() }

        private let collapsedHeight: Double
        private let reported: LiveMotion?
        private let content: Content
        private let header: Header
        private let strip: Strip

        @State private var storage = Storage()
        @State private var sizes = Measurements()

        /// Creates the view, which fills the space that it is offered.
        /// - Parameters:
        ///   - collapsedHeight: How much of the header's bottom stays in sight, in points.
        ///   - motion: Gets how far the header has collapsed as its position's `y`, which is negative in a pull. Its progress is 1 when it is collapsed.
        ///   - content: A list, or a pager of lists.
        ///   - header: What collapses.
        ///   - strip: What lies under that, and stops at the top of the safe area.
        public init(
            collapsedHeight: Double = 0, motion: LiveMotion? = nil, @ViewBuilder content: () -> Content,
            @ViewBuilder header: () -> Header,
            @ViewBuilder strip: () -> Strip = { EmptyView() }
        ) {
            (self.collapsedHeight, reported, self.content, self.header, self.strip) = (
                collapsedHeight, motion, content(), header(), strip()
            )
        }

        public var body: some View {
            let (live, height) = (storage.live, sizes["header"]?.height ?? 0)
            (live.reported, live.link.expectedRange) = (reported, height - collapsedHeight)
            let pose = { HeaderState.pose(ofHeader: height, collapse: Double(live.motion.position.y)) }
            return VStack { content }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .environment(live).environment(\.fluidHeaderRoom, height + (sizes["strip"]?.height ?? 0))
                .background { Area(link: live.link).allowsHitTesting(false).accessibilityHidden(true) }
                .overlay(alignment: .top) {
                    VStack(spacing: 0) {
                        VStack(spacing: 0) { header }.frame(maxWidth: .infinity).measured(as: "header", in: sizes)
                            .contentShape(Rectangle())
                            .fluidMotion(y: pose().offset.y, scale: pose().scale)
                        VStack(spacing: 0) { strip }.frame(maxWidth: .infinity).measured(as: "strip", in: sizes)
                            .background { Rectangle().fill(BackgroundStyle()) }
                            .fluidMotion(y: -Double(live.motion.position.y))
                    }
                    .fixedSize(horizontal: false, vertical: true)
                    .fluidGesture(feeding: live.link.driver)
                    .accessibilityElement(children: .contain).accessibilitySortPriority(1)
                }
                .onChange(of: height - collapsedHeight, initial: true) { _, range in
                    // The lists get their new room in this update, and UIKit hears of that only afterwards.
                    SystemCallback.call(after: 0) { live.link.setSizes(room: 0, range: range) }
                }
        }
    }

    @available(iOS 18.0, *)
    extension View {
        /// Marks a `List` or a `ScrollView` as one that lies under the ``FluidHeader`` around it, and leaves room for that.
        ///
        /// In a pager, give each page's list an `id`, which keeps its place while the page is unloaded.
        public func fluidHeaderList(_ id: AnyHashable = 0) -> some View { modifier(HeaderListModifier(id: id)) }

        /// Has this `List` or `ScrollView` report how far it is scrolled from its start, as a ready view does. Its progress is 1 at the end.
        public func fluidReportsScrolling(to motion: LiveMotion) -> some View {
            onBackingList { list in
                list?.onFluidMotion = { [weak list, weak motion] _ in
                    soon(unless: list?.isDragging == true || list?.isDecelerating == true) {
                        if let list { motion?.show(list.fluidMotion, of: list) }
                    }
                }
            }
        }

        fileprivate func onBackingList(_ action: @escaping @MainActor (UIScrollView?) -> Void) -> some View {
            background { BackingList(action: action).allowsHitTesting(false).accessibilityHidden(true) }
        }
    }

    /// A list that no finger moves may be moved by SwiftUI's own update, when no state may change.
    @available(iOS 18.0, *)
    @MainActor private func soon(unless isScrolling: Bool, _ change: @escaping @MainActor () -> Void) {
        if isScrolling { change() } else { SystemCallback.call(after: 0, change) }
    }

    @available(iOS 18.0, *)
    @MainActor @Observable final class LiveHeader {
        let link = HeaderLink()
        let motion = LiveMotion()
        @ObservationIgnored var reported: LiveMotion?

        init() {
            link.onMove = { @MainActor [weak self] isScrolling in
                soon(unless: isScrolling) {
                    guard let self else { return }
                    for motion in [self.motion, self.reported] { motion?.show(self.link.motion, of: self) }
                }
            }
        }
    }

    @available(iOS 18.0, *)
    private struct HeaderListModifier: ViewModifier {
        let id: AnyHashable
        @Environment(LiveHeader.self) var header: LiveHeader?
        @Environment(\.fluidHeaderRoom) var room

        func body(content: Content) -> some View {
            content.safeAreaPadding(.top, CGFloat(room)).onBackingList { [weak link = header?.link, id] list in
                if let list { link?.setList(list, for: id) }
                link?.refresh()
            }
        }
    }

    @available(iOS 18.0, *)
    private struct BackingList: UIViewRepresentable {
        let action: @MainActor (UIScrollView?) -> Void

        func makeUIView(context: Context) -> ListFinderView { ListFinderView(frame: .zero) }

        func updateUIView(_ view: ListFinderView, context: Context) {
            // The list is in its place only after this update.
            view.onLayout = { [weak view, action] in
                SystemCallback.call(after: 0) { if let view { action(view.findList()) } }
            }
            view.onLayout?()
        }
    }

    @available(iOS 18.0, *)
    private struct Area: UIViewRepresentable {
        let link: HeaderLink

        func makeUIView(context: Context) -> UIView { InertView(frame: .zero) }
        func updateUIView(_ view: UIView, context: Context) { link.area = view }
    }

    @available(iOS 18.0, *)
    extension EnvironmentValues {
        private struct HeaderRoomKey: EnvironmentKey { static var defaultValue: Double { 0 } }

        /// The height of the header and its strip, in points.
        fileprivate var fluidHeaderRoom: Double {
            get { self[HeaderRoomKey.self] }
            set { self[HeaderRoomKey.self] = newValue }
        }
    }
#endif
