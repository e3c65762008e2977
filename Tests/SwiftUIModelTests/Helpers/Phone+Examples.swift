import FluidSwiftUI
import Testing

@testable import Examples
@testable import SwiftUI
@testable import UIKit

extension Phone {
    /// A phone that shows one of the example app's screens.
    static func opening(_ title: String, _ toolkit: Toolkit, _ habits: Habits) throws -> Phone {
        guard toolkit == .swiftUI else {
            let phone = Phone.fresh(habits, showing: try #require(UIKitExample.screens.first { $0.id == title }).make())
            phone.settle()
            return phone
        }
        let phone = Phone.showing(habits) { ScrollView { SwiftUIScreens() } }
        try phone.tap(title)
        return phone
    }
}
