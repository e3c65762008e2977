import Fluid

// What VoiceOver calls the action that goes to a place. An app's string table can translate each, with it as the key.

extension OpenState {
    var actionTitle: String { self == .open ? "Open" : "Close" }
}

extension Corner {
    func actionTitle(reading: ReadingDirection) -> String {
        let isLeft = (self == .topLeading || self == .bottomLeading) == (reading == .leftToRight)
        return "Move to \(self == .topLeading || self == .topTrailing ? "top" : "bottom") \(isLeft ? "left" : "right")"
    }
}

extension HomeGesture.Place {
    var actionTitle: String {
        switch self {
        case .home: "Go home"
        case .app: "Open"
        case .switcher: "Show switcher"
        }
    }
}
