# Builds with the real SDKs, which scripts/test can only imitate with stubs.
name: Apple

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  xcode:
    strategy:
      fail-fast: false
      matrix:
        # Xcode 16, the first with Swift 6, and Xcode 26.
        runner: [macos-15, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Build everything and test on macOS
        run: xcodebuild -version && swift test

      - name: Build the products for iOS
        run: |
          for product in Fluid FluidTesting FluidUIKit FluidSwiftUI; do
            xcodebuild build -quiet -scheme "$product" -destination 'generic/platform=iOS'
          done

      - name: Build the example app
        working-directory: Examples/FluidExamples.swiftpm
        run: xcodebuild build -quiet -scheme FluidExamples -destination 'generic/platform=iOS Simulator'

      # In a package of their own, because the root's test scheme would also build the command-line tools for iOS.
      - name: Test the UIKit layer in the simulator
        run: |
          mkdir -p "$RUNNER_TEMP/Simulator/Tests"
          cp -R Tests/FluidUIKitTests "$RUNNER_TEMP/Simulator/Tests"
          cd "$RUNNER_TEMP/Simulator"
          cat >Package.swift <<MANIFEST
          // swift-tools-version: 6.0
          import PackageDescription
          let package = Package(
              name: "Simulator", platforms: [.iOS(.v17)],
              dependencies: [.package(name: "Fluid", path: "$GITHUB_WORKSPACE")],
              targets: [.testTarget(name: "FluidUIKitTests", dependencies: [.product(name: "FluidUIKit", package: "Fluid")])]
          )
          MANIFEST
          scheme=$(xcodebuild -list -json | jq -er '[.workspace.schemes[] | select(startswith("Simulator"))][0]')
          runtime="iOS-$(xcrun --sdk iphonesimulator --show-sdk-version | cut -d . -f 1)"
          phone=$(xcrun simctl list devices available --json | jq -er --arg runtime "$runtime" \
            '[.devices | to_entries[] | select(.key | contains($runtime)) | .value[] | select(.name | startswith("iPhone"))][0].udid')
          xcodebuild test -scheme "$scheme" -destination "id=$phone"
