#if FLUID_UIKIT
    import UIKit

    /// The numbers of any property of a view. Those that it doesn't need stay zero.
    struct Numbers: Movable {
        var components: SIMD4<Double>

        init(components: SIMD4<Double>) { self.components = components }
        init(_ x: CGFloat, _ y: CGFloat = 0, _ z: CGFloat = 0, _ w: CGFloat = 0) {
            components = SIMD4(Double(x), Double(y), Double(z), Double(w))
        }
        init(_ point: CGPoint) { self.init(point.x, point.y) }
        init(_ size: CGSize) { self.init(size.width, size.height) }
        init(_ rect: CGRect) { self.init(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height) }
        init(_ angle: Degrees) { self.init(CGFloat(angle.value)) }
        init(_ color: RGBAColor) { components = color.components }

        var number: CGFloat { CGFloat(components.x) }
        var point: CGPoint { CGPoint(x: components.x, y: components.y) }
        var size: CGSize { CGSize(width: components.x, height: components.y) }
        var rect: CGRect { CGRect(x: components.x, y: components.y, width: components.z, height: components.w) }
        var angle: Degrees { Degrees(components.x) }
        var color: RGBAColor { RGBAColor(components: components) }
    }

    /// A property of a view that can be on a spring.
    enum ViewProperty {
        // The parts of the transform
        case shift, translation, scale, scaleX, scaleY, rotation, rotationX, rotationY, anchor, shake
        // The rest
        case center, bounds, alpha, cornerRadius, borderWidth, shadowOpacity, shadowOffset, shadowRadius
        case backgroundColor, borderColor, shadowColor

        var isInTransform: Bool {
            switch self {
            case .shift, .translation, .scale, .scaleX, .scaleY, .rotation, .rotationX, .rotationY, .anchor, .shake:
                true
            default: false
            }
        }

        /// The change that nobody can see on a view of some size, which is a tenth of a point at its corner.
        func precision(for size: CGSize) -> Double {
            // A view that has yet to be laid out may fill the screen.
            let reach = size.width > 0 ? Double(hypot(size.width, size.height)) / 2 : 500
            switch self {
            case .scale, .scaleX, .scaleY, .anchor: return min(Vector2.precision / reach, 0.01)
            case .rotation, .rotationX, .rotationY: return Degrees(radians: min(Vector2.precision / reach, 0.01)).value
            case .alpha, .shadowOpacity, .backgroundColor, .borderColor, .shadowColor: return RGBAColor.precision
            default: return Vector2.precision
            }
        }

        /// The value held within what the property can be.
        func limited(_ value: Numbers) -> Numbers {
            switch self {
            case .alpha, .shadowOpacity: Numbers(min(max(value.number, 0), 1))
            case .cornerRadius, .borderWidth, .shadowRadius: Numbers(max(value.number, 0))
            case .bounds: Numbers(components: pointwiseMax(value.components, SIMD4(-.infinity, -.infinity, 0, 0)))
            default: value
            }
        }

        /// What Core Animation calls one that is not in the transform, and its kind.
        var track: (keyPath: String, kind: LayerTrack.Kind) {
            switch self {
            case .center: ("position", .point)
            case .bounds: ("bounds", .rect)
            case .alpha: ("opacity", .share)
            case .shadowOpacity: ("shadowOpacity", .share)
            case .shadowOffset: ("shadowOffset", .size)
            case .backgroundColor: ("backgroundColor", .color)
            case .borderColor: ("borderColor", .color)
            case .shadowColor: ("shadowColor", .color)
            case .cornerRadius: ("cornerRadius", .length)
            case .borderWidth: ("borderWidth", .length)
            default: ("shadowRadius", .length)
            }
        }

        /// Reads one that is not in the transform.
        @MainActor func read(from view: UIView) -> Numbers {
            switch self {
            case .center: Numbers(view.center)
            case .bounds: Numbers(view.bounds)
            case .alpha: Numbers(view.alpha)
            case .cornerRadius: Numbers(view.layer.cornerRadius)
            case .borderWidth: Numbers(view.layer.borderWidth)
            case .shadowOpacity: Numbers(CGFloat(view.layer.shadowOpacity))
            case .shadowOffset: Numbers(view.layer.shadowOffset)
            case .shadowRadius: Numbers(view.layer.shadowRadius)
            case .backgroundColor: Numbers(view.resolve(view.backgroundColor))
            case .borderColor: Numbers(view.resolve(view.layer.borderColor.map { UIColor(cgColor: $0) }))
            case .shadowColor: Numbers(view.resolve(view.layer.shadowColor.map { UIColor(cgColor: $0) }))
            default: Numbers(0)
            }
        }

        /// Writes one that is not in the transform.
        @MainActor func write(_ value: Numbers, to view: UIView) {
            switch self {
            case .center: view.center = value.point
            case .bounds: view.bounds = value.rect
            case .alpha: view.alpha = value.number
            case .cornerRadius: view.layer.cornerRadius = value.number
            case .borderWidth: view.layer.borderWidth = value.number
            case .shadowOpacity: view.layer.shadowOpacity = Float(value.number)
            case .shadowOffset: view.layer.shadowOffset = value.size
            case .shadowRadius: view.layer.shadowRadius = value.number
            case .backgroundColor: view.backgroundColor = UIColor(value.color)
            case .borderColor: view.layer.borderColor = UIColor(value.color).cgColor
            case .shadowColor: view.layer.shadowColor = UIColor(value.color).cgColor
            default: break
            }
        }
    }

    extension ViewTransform {
        subscript(part: ViewProperty) -> Numbers {
            get {
                switch part {
                case .shift: Numbers(CGPoint(shift))
                case .translation: Numbers(CGPoint(translation))
                case .scale: Numbers(scale)
                case .scaleX: Numbers(scaleX)
                case .scaleY: Numbers(scaleY)
                case .rotation: Numbers(rotation)
                case .rotationX: Numbers(rotationX)
                case .rotationY: Numbers(rotationY)
                case .anchor: Numbers(CGPoint(anchor))
                default: Numbers(CGFloat(shake))
                }
            }
            set {
                switch part {
                case .shift: shift = Vector2(newValue.point)
                case .translation: translation = Vector2(newValue.point)
                case .scale: scale = newValue.number
                case .scaleX: scaleX = newValue.number
                case .scaleY: scaleY = newValue.number
                case .rotation: rotation = newValue.angle
                case .rotationX: rotationX = newValue.angle
                case .rotationY: rotationY = newValue.angle
                case .anchor: anchor = Vector2(newValue.point)
                default: shake = Double(newValue.number)
                }
            }
        }
    }

    extension UIView {
        /// No colour, or a pattern, reads as clear.
        func resolve(_ color: UIColor?) -> RGBAColor {
            withUnsafeTemporaryAllocation(of: CGFloat.self, capacity: 4) { buffer in
                guard let color = color?.resolvedColor(with: traitCollection), let parts = buffer.baseAddress,
                    color.getRed(parts, green: parts + 1, blue: parts + 2, alpha: parts + 3)
                else { return RGBAColor(components: .zero) }
                return RGBAColor(
                    red: Double(parts[0]), green: Double(parts[1]), blue: Double(parts[2]), alpha: Double(parts[3]))
            }
        }
    }

    extension UIColor {
        package convenience init(_ color: RGBAColor) {
            self.init(
                red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue),
                alpha: CGFloat(color.alpha))
        }
    }
#endif
