import Fluid

struct PagesInSheet {
    var button: Pressable
    var pager: Draggable<Int, Double>
    var sheet: Sheet<String>

    // All hear the touch. Once one wins it, the others get a cancel.
    mutating func touched(_ touch: Touch, pagerFrame: Rect2) {
        var arbiter = Arbiter(touch)
        arbiter.hear(button)
        arbiter.hear(pager, in: pagerFrame)
        arbiter.hear(sheet)
        arbiter.deliver(to: &button)
        arbiter.deliver(to: &pager, in: pagerFrame)
        arbiter.deliver(to: &sheet)
    }
}
