// The compiler looks these up by name in order to lower `@objc` and `#selector`.

public struct Selector: ExpressibleByStringLiteral, Sendable {
    nonisolated(unsafe) var ptr: OpaquePointer
    public init(_ str: String) { fatalError() }
    public init(stringLiteral value: String) { fatalError() }
}

public struct ObjCBool: Sendable {
    var value: Bool
}

public func _convertBoolToObjCBool(_ x: Bool) -> ObjCBool { fatalError() }
public func _convertObjCBoolToBool(_ x: ObjCBool) -> Bool { fatalError() }
