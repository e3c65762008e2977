#if canImport(UIKit)
    @_exported import Fluid
    @_exported import FluidApple
#endif
