import Fluid

struct Likes {
    var heart = MovingValue(0.0)
    var count = MovingValue(127.0)

    // A spring belongs to the value that was given it, and to no other.
    mutating func like(at time: Seconds) {
        heart.move(to: 1, at: time, with: .bouncy)
        count.jump(to: count.target + 1)
    }
}
