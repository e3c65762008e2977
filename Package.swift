// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Fluid",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .library(name: "Fluid", targets: ["Fluid"]),
        .library(name: "FluidUIKit", targets: ["FluidUIKit"]),
        .library(name: "FluidSwiftUI", targets: ["FluidSwiftUI"]),

        .library(name: "FluidTesting", targets: ["FluidTesting"]),

        .executable(name: "fluidlab", targets: ["fluidlab"]),
    ],
    targets: [
        .target(name: "Fluid"),
        .target(name: "FluidApple", dependencies: ["Fluid"]),
        .target(name: "FluidUIKit", dependencies: ["Fluid", "FluidApple"]),
        .target(name: "FluidSwiftUI", dependencies: ["Fluid", "FluidApple", "FluidUIKit"]),
        .testTarget(name: "FluidSwiftUITests", dependencies: ["FluidSwiftUI", "FluidTesting"]),
        .testTarget(name: "FluidAppleTests", dependencies: ["FluidApple", "FluidTesting"]),
        .testTarget(name: "FluidUIKitTests", dependencies: ["FluidUIKit"]),

        .target(name: "FluidTesting", dependencies: ["Fluid"]),

        // Without package access, a scene can use only what a user's app can.
        .target(name: "Scenes", dependencies: ["Fluid"], packageAccess: false),

        .target(name: "Lab", dependencies: ["Fluid", "FluidTesting", "Scenes"]),
        .executableTarget(name: "fluidlab", dependencies: ["Lab", "FluidTesting"]),
        .testTarget(name: "LabTests", dependencies: ["Lab"]),
        .testTarget(name: "FluidTestingTests", dependencies: ["FluidTesting", "Scenes"], exclude: ["Fixtures"]),

        .executableTarget(name: "Benchmark", dependencies: ["Fluid", "FluidApple"]),
        .executableTarget(name: "AllocationProbe", dependencies: ["Fluid", "FluidTesting"], packageAccess: false),

        // The page's WebAssembly, which scripts/gallery builds, and the lines of Swift that it shows beside each scene.
        .executableTarget(name: "Gallery", dependencies: ["Scenes", "Lab"]),
        .target(name: "Usage", dependencies: ["Fluid"], packageAccess: false),

        .target(name: "Dice", path: "Tools/Dice"),
        .target(name: "GestureStudy", dependencies: ["Fluid", "Dice"], path: "Tools/GestureStudy"),
        .executableTarget(name: "study", dependencies: ["Fluid", "GestureStudy"], path: "Tools/study"),

        .testTarget(name: "FluidTests", dependencies: ["Fluid", "FluidTesting", "GestureStudy"]),

        .target(name: "Properties", dependencies: ["Scenes", "FluidTesting", "Dice"], path: "Tools/Properties"),
        .executableTarget(name: "PropertyRun", dependencies: ["Properties"], path: "Tools/PropertyRun"),
        .testTarget(name: "ScenesTests", dependencies: ["Scenes", "FluidTesting", "Properties"]),

        // The code of docs/tutorial.md.
        .testTarget(name: "TutorialTests", dependencies: ["Fluid", "FluidTesting"], packageAccess: false),
    ]
)
