#if canImport(SwiftUI)
    @_exported import Fluid
    @_exported import FluidApple
#endif
