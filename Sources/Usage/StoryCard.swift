import Fluid

struct StoryCard {
    var card: Pressable

    init(frame: Rect2) {
        card = Pressable(area: frame, cornerRadius: 24, style: .card)
    }

    mutating func touched(_ touch: Touch) { card.handle(touch) }

    func look(at time: Seconds) -> (scale: Double, opacity: Double) {
        (card.scale(at: time), card.opacity(at: time))
    }
}
