public struct CAFrameRateRange: Sendable {
    public init(minimum: Float, maximum: Float, preferred: Float? = nil) { fatalError() }
}
