#if FLUID_UIKIT
    import UIKit
#endif

/// Runs a block that draws. A drawing that is made inside someone's `UIView.animate` must not be animated a second time.
@MainActor package func withoutImplicitAnimation(_ draw: @MainActor () -> Void) {
    #if FLUID_UIKIT
        UIView.performWithoutAnimation(draw)
    #else
        draw()
    #endif
}
