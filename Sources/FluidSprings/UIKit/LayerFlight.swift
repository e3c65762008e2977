#if FLUID_UIKIT
    import UIKit

    /// The switch for handing flights to Core Animation, which finishes them while the main thread is busy.
    @MainActor public enum FluidHandOver {
        /// True by default. A change holds from the next flight on.
        public static var isOn = true
    }

    /// One property of a layer, as numbers.
    package struct LayerTrack {
        package enum Kind {
            /// A length in points, or a share from 0 to 1.
            case length, share
            case point, size, rect, color
            /// An affine transform's six numbers, or all sixteen of one in 3D, for a view of some size.
            case affine(CGSize)
            case matrix(CGSize)
        }

        let layer: CALayer
        let keyPath: String
        let kind: Kind

        package init(_ layer: CALayer, _ keyPath: String, _ kind: Kind) {
            self.layer = layer
            self.keyPath = keyPath
            self.kind = kind
        }

        /// The points on screen that a change of 1 amounts to, for each of its numbers. A fiftieth of an opacity counts as a point.
        fileprivate func weight(of lane: Int) -> Double {
            switch kind {
            case .length, .point, .size, .rect: return 1
            case .share, .color: return 50
            case .affine(let size): return lane < 4 ? Double(lane < 2 ? size.width : size.height) / 2 : 1
            case .matrix(let size):
                // They count twice, as they fill both halves of a row.
                let r = Double(max(size.width, size.height) / 2)
                return 2 * FlightKeyframes.Row(r, r, 0, r * r, r, r, 0, r * r, 0, 0, 0, 0, 1, 1, 0, r)[lane]
            }
        }

        fileprivate var count: Int {
            switch kind {
            case .length, .share: 1
            case .point, .size: 2
            case .rect, .color: 4
            case .affine: 6
            case .matrix: 16
            }
        }

        /// Swift bridges each of these to the object that Core Animation takes. `i` is the track's first lane.
        fileprivate func value(in n: FlightKeyframes.Row, from i: Int) -> Any {
            switch kind {
            case .length, .share: n[i]
            case .point: CGPoint(x: n[i], y: n[i + 1])
            case .size: CGSize(width: n[i], height: n[i + 1])
            case .rect: CGRect(x: n[i], y: n[i + 1], width: n[i + 2], height: n[i + 3])
            case .color: CGColor(red: n[i], green: n[i + 1], blue: n[i + 2], alpha: n[i + 3])
            case .affine:
                CATransform3D(
                    m11: n[0], m12: n[1], m13: 0, m14: 0, m21: n[2], m22: n[3], m23: 0, m24: 0,
                    m31: 0, m32: 0, m33: 1, m34: 0, m41: n[4], m42: n[5], m43: 0, m44: 1)
            case .matrix:
                CATransform3D(
                    m11: n[0], m12: n[1], m13: n[2], m14: n[3], m21: n[4], m22: n[5], m23: n[6], m24: n[7],
                    m31: n[8], m32: n[9], m33: n[10], m34: n[11], m41: n[12], m42: n[13], m43: n[14], m44: n[15])
            }
        }
    }

    /// A flight that the render server shows, as keyframes over some layers.
    ///
    /// Its owner goes on writing the layers in each frame, so that hit-testing stays right, and takes no events from it.
    @MainActor package final class LayerFlight {
        /// A target that changes again within this many seconds is following something, and is not handed over until it holds.
        package static var leastHold: Seconds { 0.025 }
        /// A longer flight is handed over in pieces of this many seconds.
        package static var longest: Seconds { 4 }

        package let end: Seconds
        nonisolated(unsafe) private var added: [(layer: CALayer, key: String)] = []

        /// Whether a view's flight can be handed over. Under a layer with another speed, the clocks would differ.
        package static func suits(_ view: UIView) -> Bool {
            guard view.layer.speed == 1 else { return false }
            guard let parent = view.superview else { return FluidHandOver.isOn && view is UIWindow }
            return suits(parent)
        }

        /// - Parameters:
        ///   - rows: The tracks of each row of a sample, in the order of their numbers. A transform comes first in its row.
        ///   - owner: Keeps two flights on one layer apart.
        ///   - longestStep: The most seconds between two samples. It must miss no swing that comes out of stillness.
        package init(
            _ rows: [[LayerTrack]], owner: String, from start: Seconds, to end: Seconds, longestStep: Seconds,
            sample: (Seconds, _ row: Int) -> FlightKeyframes.Row
        ) {
            self.end = end
            guard end > start else { return }
            var weights = [FlightKeyframes.Row](repeating: .zero, count: rows.count)
            Self.forEachTrack(in: rows) { track, row, lanes in
                for lane in lanes { weights[row][lane] = track.weight(of: lane - lanes.lowerBound) }
            }
            let frames = FlightKeyframes(
                from: start, to: end, longestStep: longestStep, weights: weights, sample: sample)
            var (keyTimes, change) = ([NSNumber](), FlightKeyframes.Row.zero)
            keyTimes.reserveCapacity(frames.times.count)
            added.reserveCapacity(rows.count)
            for time in frames.times { keyTimes.append(NSNumber(value: (time - start) / (end - start))) }
            Self.forEachTrack(in: rows) { track, row, lanes in
                if lanes.lowerBound == 0 { change = frames.change(of: row) }
                guard lanes.contains(where: { @Sendable [change] in change[$0] > 0 }) else { return }
                let animation = CAKeyframeAnimation(keyPath: track.keyPath)
                var values: [Any] = []
                values.reserveCapacity(keyTimes.count)
                for sample in keyTimes.indices {
                    values.append(track.value(in: frames[sample, row], from: lanes.lowerBound))
                }
                (animation.values, animation.keyTimes) = (values, keyTimes)
                (animation.beginTime, animation.duration) = (track.layer.convertTime(start, from: nil), end - start)
                // After a stall that outlasts it, the layer's own value is stale.
                (animation.fillMode, animation.isRemovedOnCompletion) = (.both, false)
                animation.preferredFrameRateRange = CAFrameRateRange(minimum: 80, maximum: 120, preferred: 120)
                let key = owner + track.keyPath
                added.append((track.layer, key))
                track.layer.add(animation, forKey: key)
            }
        }

        private static func forEachTrack(
            in rows: [[LayerTrack]], _ body: @MainActor (LayerTrack, _ row: Int, _ lanes: Range<Int>) -> Void
        ) {
            for (row, tracks) in rows.enumerated() {
                var lane = 0
                for track in tracks {
                    body(track, row, lane..<lane + track.count)
                    lane += track.count
                }
            }
        }

        package func remove() {
            for (layer, key) in added { layer.removeAnimation(forKey: key) }
            added = []
        }

        /// An owner that is freed in flight leaves its views where it last put them.
        deinit {
            // Core Animation's layers can be changed on any thread.
            for (layer, key) in added { layer.removeAnimation(forKey: key) }
        }
    }

    extension FlightKeyframes.Row {
        /// An affine transform, and zeros after it.
        package init(_ m: CGAffineTransform) {
            self.init(lowHalf: SIMD8(m.a, m.b, m.c, m.d, m.tx, m.ty, 0, 0), highHalf: .zero)
        }
    }
#endif
