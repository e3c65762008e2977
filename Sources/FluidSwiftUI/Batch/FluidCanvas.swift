#if FLUID_SWIFTUI
    import SwiftUI

    /// A `Canvas` that draws a batch of springs with each frame in which one of them moves. No other view is invalidated.
    @available(iOS 18.0, *)
    public struct FluidCanvas<Value: Movable>: View {
        private let live: LiveBatch<Value>
        private let draw: @Sendable (inout GraphicsContext, CGSize, SpringBatch<Value>) -> Void

        /// Creates a canvas. `draw` is given the context, the size and the values. SwiftUI may call it on its render thread.
        public init(
            _ live: LiveBatch<Value>,
            draw: @escaping @Sendable (inout GraphicsContext, CGSize, SpringBatch<Value>) -> Void
        ) {
            self.live = live
            self.draw = draw
        }

        public var body: some View { Canvas(renderer: Self.drawing(live.batch, with: draw)) }

        private nonisolated static func drawing(
            _ batch: SpringBatch<Value>,
            with draw: @escaping @Sendable (inout GraphicsContext, CGSize, SpringBatch<Value>) -> Void
        ) -> (inout GraphicsContext, CGSize) -> Void {
            { draw(&$0, $1, batch) }
        }
    }
#endif
