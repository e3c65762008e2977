import FluidUIKit
import UIKit

/// The UIKit pages, in the order that the app lists them.
@MainActor let uiKitExamples: [(title: String, make: @MainActor () -> UIViewController)] = []
