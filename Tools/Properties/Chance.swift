/// A seeded source of randomness (SplitMix64) that gives the same numbers on every platform and Swift version.
package struct Chance {
    private var state: UInt64

    package init(seed: UInt64) { state = seed }

    /// From 0 up to 1.
    package mutating func unit() -> Double {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = state
        bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return Double((bits ^ (bits >> 31)) >> 11) / Double(1 << 53)
    }

    package mutating func between(_ lower: Double, _ upper: Double) -> Double { lower + (upper - lower) * unit() }

    package mutating func happens(_ probability: Double) -> Bool { unit() < probability }

    package mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[Int(unit() * Double(choices.count))] }
}
