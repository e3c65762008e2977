#if FLUID_SWIFTUI
    import SwiftUI

    extension View {
        /// Shakes the view from side to side, to say no, whenever `trigger` changes.
        ///
        /// Under Reduce Motion it gives one small nudge.
        public func fluidShake(trigger: some Equatable) -> some View { modifier(ShakeModifier(trigger: trigger)) }
    }

    private struct ShakeModifier<Trigger: Equatable>: ViewModifier {
        let trigger: Trigger

        @State private var x = LiveValue(CGFloat(0), precision: Vector2.precision)

        init(trigger: Trigger) { self.trigger = trigger }

        func body(content: Content) -> some View {
            content
                .fluidMotion(x: Double(x.value))
                .onChange(of: trigger) { _, _ in x.move(to: 0, with: Shake.spring, velocity: CGFloat(Shake.velocity)) }
        }
    }
#endif
