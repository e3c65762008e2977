import FluidSwiftUI
import SwiftUI

struct KeysPage: View {
    @State private var digits = "0"

    var body: some View {
        VStack(spacing: 14) {
            Text(digits).font(.largeTitle)
            ForEach([7, 4, 1], id: \.self) { first in
                HStack(spacing: 14) {
                    ForEach(first..<first + 3, id: \.self) { digit in key(digit) }
                }
            }
        }
        .buttonStyle(.fluidKey)
    }

    private func key(_ digit: Int) -> some View {
        Button {
            digits = String((digits + String(digit)).suffix(9))
        } label: {
            Swatch(title: String(digit), cornerRadius: 38).frame(width: 76, height: 76)
        }
    }
}

struct TappableCardsPage: View {
    @State private var chosen = 0

    var body: some View {
        ScrollView {
            LazyVStack(spacing: 16) {
                ForEach(0..<20, id: \.self) { number in
                    Button {
                        chosen = number
                    } label: {
                        Swatch(number: number, title: number == chosen ? "Chosen" : "Tap me").frame(height: 140)
                    }
                }
            }
            .buttonStyle(.fluidCard)
            .padding()
        }
    }
}

struct ForceButtonPage: View {
    @State private var isOn = false

    var body: some View {
        FluidForceButton(isOn: $isOn) {
            Image(systemName: isOn ? "flashlight.on.fill" : "flashlight.off.fill")
                .foregroundStyle(Color.white)
                .frame(width: 56, height: 56)
                .background { Circle().fill(isOn ? Color.orange : Color.gray) }
        }
    }
}
