#if FLUID_UIKIT
    import UIKit

    extension ViewSprings {
        /// Hands all the springs to Core Animation, or none. New bounds would lay the subviews out, which only we can do.
        mutating func handOver(_ view: UIView, at time: Seconds) {
            wantsHandOver = false
            let resizes = index(of: .bounds) != nil
            guard handedOver == nil, !all.isEmpty,
                !resizes || (view.subviews.isEmpty && !pose.dependsOnSize && !(view is UIScrollView)),
                LayerFlight.suits(view)
            else { return }
            var (end, isFlat, parts, others) = (time, pose.isFlat, [Spring](), [Spring]())
            var rows: [[LayerTrack]] = []
            for index in all.indices {
                all[index].moving.findRestTime()
                let (spring, property) = (all[index], all[index].property)
                end = max(end, spring.steps?.restTime ?? spring.moving.restTime)
                isFlat = isFlat && property != .rotationX && property != .rotationY
                if property.isInTransform {
                    parts.append(spring)
                } else {
                    others.append(spring)
                    rows.append([LayerTrack(view.layer, property.track.keyPath, property.track.kind)])
                }
            }
            var pose = pose
            let size = view.bounds.size
            if !parts.isEmpty {
                rows.append([LayerTrack(view.layer, "transform", isFlat ? .affine(size) : .matrix(size))])
            }
            // A later step can be a brief shake.
            let flight = LayerFlight(
                rows, owner: "fluid.spring.", from: time, to: min(end, time + LayerFlight.longest), longestStep: 0.06
            ) { time, row in
                var numbers = FlightKeyframes.Row.zero
                guard row == others.count else {
                    let value = others[row].value(at: time)
                    numbers.lowHalf.lowHalf = value.components
                    if case .color = rows[row][0].kind {
                        numbers.lowHalf.lowHalf = SIMD4(
                            value.color.red, value.color.green, value.color.blue, value.color.alpha)
                    }
                    return numbers
                }
                for spring in parts { pose[spring.property] = spring.value(at: time) }
                guard !isFlat else { return FlightKeyframes.Row(pose.flat(for: size)) }
                let m = pose.whole(for: size)
                return FlightKeyframes.Row(
                    m.m11, m.m12, m.m13, m.m14, m.m21, m.m22, m.m23, m.m24, m.m31, m.m32, m.m33, m.m34, m.m41, m.m42,
                    m.m43, m.m44)
            }
            handedOver = (flight, revision)
        }
    }
#endif
