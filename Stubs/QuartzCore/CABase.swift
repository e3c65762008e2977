@_exported import CoreGraphics
@_exported import Foundation
@_exported import ObjectiveC

public typealias CFTimeInterval = Double

public func CACurrentMediaTime() -> CFTimeInterval { fatalError() }
