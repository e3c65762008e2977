import FluidSwiftUI
import SwiftUI

struct ScrollPage: View {
    @State private var count = 20

    var body: some View {
        FluidScroll {
            FluidScroll(.horizontal, snapLength: 240) {
                ForEach(0..<10, id: \.self) {
                    Swatch(number: $0, title: "Snaps").padding(8).frame(width: 240, height: 160)
                }
            }
            ForEach((0..<count).reversed(), id: \.self) { number in
                Swatch(number: number, title: "Post \(number + 1)").padding(8).frame(height: 90)
            }
        } onRefresh: {
            try? await Task.sleep(for: .seconds(1))
            count += 1
        }
    }
}

struct RowsPage: View {
    @State private var messages = Array(1...60)
    @State private var flagged = Set<Int>()

    var body: some View {
        ScrollView {
            LazyVStack(spacing: 0) {
                ForEach(messages, id: \.self) { message in row(message) }
            }
        }
    }

    private func row(_ message: Int) -> some View {
        let flag = FluidSwipeAction("Flag", systemImage: "flag", color: .orange) {
            flagged.formSymmetricDifference([message])
        }
        let delete = FluidSwipeAction("Delete", systemImage: "trash", color: .red) {
            withAnimation(.fluid(.smooth)) { messages.removeAll { $0 == message } }
        }
        return Text("Message \(message)")
            .foregroundStyle(flagged.contains(message) ? Color.orange : Color.blue)
            .frame(height: 64)
            .fluidSwipeActions(leading: [flag], trailing: [delete, flag])
    }
}
