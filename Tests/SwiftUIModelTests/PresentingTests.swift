import FluidSwiftUI
import FluidTesting
import Testing

@testable import SwiftUI
@testable import UIKit

@MainActor struct PresentingTests {
    private struct Scheme: View {
        @Environment(\.colorScheme) private var scheme
        @Environment(Stored<String>.self) private var word

        var body: some View { Text("\(word.value) \(String(describing: scheme))") }
    }

    private struct Closer: View {
        @Environment(\.dismiss) private var dismiss

        var body: some View { Button("Close") { dismiss() } }
    }

    /// Presents a screen for an item, as a sheet or as a zoom from a green source.
    private struct Presenter<Item: Identifiable, Base: View, Screen: View>: View {
        let isZoom: Bool
        let item: Binding<Item?>
        var onDismiss: () -> Void = {}
        @ViewBuilder let base: () -> Base
        @ViewBuilder let screen: (Item) -> Screen
        @Namespace private var zoom

        var body: some View {
            let base = VStack { self.base() }.background { Color.green.fluidZoomSource(1, in: zoom) }
            if isZoom {
                base.fluidZoom(item: item, in: zoom, onDismiss: onDismiss, content: screen)
            } else {
                base.fluidSheet(item: item, onDismiss: onDismiss, content: screen)
            }
        }
    }

    @Test("A screen follows its presenter's environment", arguments: [false, true])
    func environment(isZoom: Bool) {
        let word = Stored("In the")
        let phone = Phone.showing {
            Presenter(isZoom: isZoom, item: .constant(Note(id: 1)), base: {}, screen: { _ in Scheme() }).environment(
                word)
        }
        phone.settle()
        #expect(phone.texts == ["In the light"])
        phone.style = .dark
        phone.settle()
        #expect(phone.texts == ["In the dark"])
    }

    @Test(
        "A finger or `dismiss` sends a screen away, unless its binding refuses", arguments: [false, true],
        Ownership.allCases.dropFirst())
    func leaving(isZoom: Bool, ownership: Ownership) throws {
        for (turn, habits) in Habits.all.enumerated() {
            let (owner, dismissals) = (Owner<Note?>(Note(id: 1), ownership), Tally())
            let phone = Phone.showing(habits) {
                owner.view {
                    Presenter(
                        isZoom: isZoom, item: $0!, onDismiss: dismissals.add, base: { Text("Base") },
                        screen: { _ in Closer() })
                }
            }
            phone.settle()
            if turn < 2 { try phone.tap("Close") } else { try phone.flick("Close", y: 350) }
            #expect(
                phone.texts.contains("Close") != ownership.accepts && (owner.value == nil) == ownership.accepts,
                "turn \(turn)")
            #expect(dismissals.count == (ownership.accepts ? 1 : 0), "turn \(turn)")
        }
    }

    @Test("A dismissed screen's item is let go", arguments: [false, true])
    func itemIsFreed(isZoom: Bool) throws {
        final class Document: Identifiable { let id = 1 }
        let owner = Owner<Document?>(nil)
        let phone = Phone.showing {
            owner.view { Presenter(isZoom: isZoom, item: $0!, base: {}, screen: { _ in Closer() }) }
        }
        owner.value = Document()
        weak var document: Document?
        document = owner.value
        phone.settle()
        try phone.tap("Close")
        #expect(document == nil)
    }

    @Test("A name and a motion go to the screen, and not to a part on or behind it", arguments: [false, true])
    func links(isZoom: Bool) throws {
        let (owner, names, motion) = (Owner<Note?>(nil), Log<String?>(), LiveMotion())
        let phone = Phone.showing {
            owner.view {
                Presenter(
                    isZoom: isZoom, item: $0!, base: { Text("Behind").fluidCard() },
                    screen: { _ in Text("On").fluidCard() })
            }
            .fluidName("screen").fluidReportsMotion(to: motion)
            .onFluidEvent { if $0.kind == .settled { names.add($0.part) } }
        }
        try phone.drag("Behind", x: 50)
        owner.value = Note(id: 1)
        phone.settle()
        try phone.drag("On", x: -50)
        #expect(names.entries == ["card", "screen", "card"] && motion.progress == 1)
    }

    @Test("A button beside a pager takes neither its motion nor its commands", arguments: Habits.all)
    func buttonBeside(habits: Habits) throws {
        let (motion, remote) = (LiveMotion(), PartRemote<PagerCommand>())
        let phone = Phone.showing(habits) {
            VStack {
                Button("Before") {}
                FluidPager(count: 3) { Text("Page \($0)") }
                Button("Next") { remote.send(.next) }
            }
            .buttonStyle(.fluidKey).fluidReportsMotion(to: motion).fluidTakesCommands(from: remote)
        }
        try phone.tap("Next")
        try phone.tap("Before")
        #expect(motion.progress == 1)
    }

    @Test(
        "An album grows from the thumbnail on the tab that is on show, and not from one in a sheet",
        arguments: Habits.all)
    func sources(habits: Habits) throws {
        let (shown, hasSheet) = (Owner<Int?>(nil), Owner(false))
        func thumbnail(x: CGFloat) -> some View { Color.green.frame(width: 40, height: 40).fluidSource(1).offset(x: x) }
        let phone = Phone.showing(habits) {
            shown.view {
                TabView {
                    thumbnail(x: -100).tabItem { Text("First") }
                    hasSheet.view { thumbnail(x: 100).fluidSheet(isPresented: $0!) { thumbnail(x: 0) } }.tabItem {
                        Text("Second")
                    }
                }
                .fluidAlbum(Note.list([1]), selection: $0!, aspectRatio: { _ in 1 }, content: { _ in Color.red })
            }
        }
        func expectGrowth(from x: CGFloat) throws {
            shown.value = 1
            phone.drawFrame()
            let photo = try phone.area(of: .red)
            #expect(photo.midX.isNear(195 + x, within: 8) && photo.width < 70)
            shown.value = nil
            phone.settle()
        }
        try phone.tap("Second")
        try expectGrowth(from: 100)
        hasSheet.value = true
        phone.settle()
        try expectGrowth(from: 100)
        hasSheet.value = false
        phone.settle()
        try phone.tap("First")
        try expectGrowth(from: -100)
    }

    private struct Counter: View {
        let appearances: Tally
        @State private var count = 0

        var body: some View { Button("Count \(count)") { count += 1 }.onAppear(perform: appearances.add) }
    }

    private struct Source: ViewModifier {
        let zoom: Namespace.ID

        func body(content: Content) -> some View { content.fluidZoomSource(1, in: zoom) }
    }

    private struct Story: View {
        let item: Binding<Note?>
        let appearances: Tally
        @Namespace private var zoom

        var body: some View {
            VStack {
                Counter(appearances: appearances)
                title("Small")
            }
            .modifier(Source(zoom: zoom))
            .fluidZoom(item: item, in: zoom) { _ in title("Large") }
        }

        func title(_ text: String) -> some View {
            Text("Cover").fluidMatched("cover", in: zoom).overlay { Text(text).fluidMatched("title", in: zoom) }
        }
    }

    @Test("A source and its elements fly as they look, and are not made again", arguments: Habits.all)
    func pictures(habits: Habits) throws {
        let (owner, appearances) = (Owner<Note?>(nil), Tally())
        let phone = Phone.showing(habits) { owner.view { Story(item: $0!, appearances: appearances) } }
        try phone.tap("Count 0")
        owner.value = Note(id: 1)
        phone.run(for: 0.15)
        let pictures = phone.window.subtree.compactMap { ($0 as? UIImageView)?.image?.words }
        #expect(pictures == [["Count 1"], ["Cover"], ["Cover"], ["Small"], ["Large"]] && phone.texts.isEmpty)
        phone.settle()
        #expect(phone.texts.suffix(2) == ["Cover", "Large"])
        owner.value = nil
        phone.settle()
        #expect(phone.texts == ["Count 1", "Cover", "Small"] && appearances.count == 1)
    }

    private struct Draft: View {
        @State var count = 0

        var body: some View { Button("Draft \(count)") { count += 1 } }
    }

    @Test(
        "A sheet that is presented again as it leaves has new state, and its dismissal is reported",
        arguments: [0.05, 0.3, 1])
    func presentedAgain(gap: Seconds) throws {
        let (isShown, dismissals) = (Stored(true), Tally())
        let phone = Phone.showing {
            Observing {
                Color.white.fluidSheet(
                    isPresented: isShown.binding, onDismiss: { dismissals.add() }, content: { Draft() })
            }
        }
        phone.settle()
        try phone.tap("Draft 0")
        isShown.value = false
        phone.run(for: gap)
        isShown.value = true
        phone.settle()
        #expect(phone.texts == ["Draft 0"] && dismissals.count == 1)
    }

    @Test("A fitted sheet is as high as its content, and follows it")
    func fitted() throws {
        let height = Stored<CGFloat>(200)
        let phone = Phone.showing {
            Color.white.fluidSheet(isPresented: .constant(true), detents: [.fitted]) {
                Observing { Color.red.frame(height: height.value) }
            }
        }
        for new in [200, 320] as [CGFloat] {
            height.value = new
            phone.settle()
            #expect(try phone.area(of: .red).isNear(box(0, 810 - new, 390, new)))
        }
    }

    @Test("A sheet that is presented from a sheet lowers it, and leaves with the view that presents it")
    func stacked() throws {
        let (isShown, isThere) = (Owner(false), Stored(true))
        let phone = Phone.showing {
            FluidSheet(detent: .constant("high"), detents: ["low": .height(200), "high": .height(700)]) {
                Text("Lower")
            } content: {
                Observing {
                    if isThere.value {
                        isShown.view { Color.red.fluidSheet(isPresented: $0!, detents: [.medium]) { Text("Upper") } }
                    }
                }
            }
        }
        let before = try phone.frame(of: "Lower")
        isShown.value = true
        phone.settle()
        #expect(try phone.frame(of: "Lower").minY.isNear(before.minY + 500))
        isThere.value = false
        phone.settle()
        #expect(try phone.frame(of: "Lower") == before && phone.texts == ["Lower"])
    }

    @Test("A sheet that goes with the view that presents it is reported as dismissed, once") func sheetGoesWithView() {
        let (isThere, dismissals) = (Stored(true), Tally())
        let phone = Phone.showing {
            Observing {
                if isThere.value {
                    Color.clear.fluidSheet(isPresented: .constant(true), onDismiss: { dismissals.add() }) {
                        Text("Sheet")
                    }
                }
            }
        }
        phone.settle()
        isThere.value = false
        phone.settle()
        #expect(dismissals.count == 1 && phone.root?.presentedViewController == nil)
    }

    @Test("An album turns its pages in the environment's direction", arguments: [true, false])
    func albumDirection(isMirrored: Bool) {
        let photo = Stored<Int?>(1)
        let phone = Phone.showing {
            Observing {
                Color.clear.fluidAlbum(Note.list(0..<3), selection: photo.binding, aspectRatio: { _ in 0.75 }) { _ in
                    Color.orange
                }
                .environment(\.layoutDirection, isMirrored ? .rightToLeft : .leftToRight)
            }
        }
        phone.settle()
        phone.play(phone.finger(x: 100, y: 400).move(x: 150, over: 0.1).lift())
        phone.settle()
        #expect(photo.value == (isMirrored ? 2 : 0))
    }
}
