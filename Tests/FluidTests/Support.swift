import Foundation

func isNear(_ value: Double, _ expected: Double, within tolerance: Double = 1e-9) -> Bool {
    abs(value - expected) <= tolerance
}

/// Numbers that must never crash anything or reach a view.
let badNumbers: [Double] = [.nan, .infinity, -.infinity, 1e300, -1e300, 0, -1, 1e-300]

/// Values read from other frameworks. They are not part of the project, so their tests run only where they are found.
enum Reference {
    static let folder = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../shared/reference")
        .standardized
    static var isAvailable: Bool { FileManager.default.fileExists(atPath: folder.path) }

    static func cases<Case: Decodable>(_ name: String, as type: Case.Type) throws -> [Case] {
        try JSONDecoder().decode(File<Case>.self, from: Data(contentsOf: folder.appendingPathComponent("\(name).json")))
            .cases
    }

    private struct File<Case: Decodable>: Decodable { let cases: [Case] }
}
