import Fluid

struct AppWindow {
    var app: HomeGesture

    init(screen: Rect2, icon: Rect2) {
        app = HomeGesture(HomeGesture.Layout(screen: screen, icon: icon))
    }

    mutating func touched(_ touch: Touch) { app.handle(touch) }

    func frame(at time: Seconds) -> Rect2 { app.frame(at: time) }

    var showsSwitcher: Bool { app.isPaused || app.place == .switcher }
}
