"""The plausible mistakes that scripts/mutate plants. Each replaces one expression in one file."""

from typing import NamedTuple


class Break(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str
    # The expression is the first one after this text.
    after: str = ""


CORE = [
    Break("A catch ignores the frame that was shown", "Touch", "$0 > time", "false"),
    Break("A second finger moves the first one's drag", "Touch", "id == last.id", "true"),
    Break("The slop is not taken off", "DragRecognizer", "travel - $0", "travel + $0 * 0"),
    Break("Leading ignores the reading direction", "DragDirection", "reading == .leftToRight ? left : right", "left"),
    Break("A caught band is compressed twice", "AxisGrip", "edge + pull / pointsPerUnit", "position"),
    Break("A release past the bounds is too fast", "DragBody", "velocity.x * grip.x.slope", "velocity.x"),
    Break("A retarget drops the velocity", "DragBody+Release", "velocity?.usable ?? present", "velocity ?? .zero"),
    Break("The last step is large enough to see", "DragBody+Release", "precision * 0.7", "precision * 7"),
    Break("A slow flick builds on a fast coast", "DragBody+Release", "abs(velocity) >= abs(caught) / 2", "true"),
    Break("Equal anchors go by their order", "AnchorPlaces", "index != favourite", "true"),
    Break(
        "Rest is judged by position alone",
        "SpringCurve+Motion",
        "squared(step.velocityFromPosition, step.velocityFromVelocity)",
        "0",
    ),
    Break("Reduce Motion keeps all the speed", "SpringCurve+Motion", "velocity.clamped(-fastest, fastest)", "velocity"),
    Break(
        "Heavy damping uses the textbook root",
        "SpringCurve",
        "naturalFrequency / (ratio + root)",
        "naturalFrequency * (ratio - root)",
    ),
    Break(
        "A motion settles at the time of a frame",
        "EventLog",
        "add(.settled, about: motionItem, at: end)",
        "add(.settled, about: motionItem, at: time)",
    ),
    Break("A caught motion never ends", "EventLog", "add(.interrupted, about: motionItem, at: time)", "()"),
    Break("A threshold has no hysteresis", "Threshold", "min(disarmsBelow, armsAt)", "armsAt"),
    Break("The loser of a touch is not cancelled", "Arbiter", "touch.cancelled", "touch"),
    Break("A catch that wobbles hands its drag on", "Arbiter", "winner.drag?.stage == .tentative", "false"),
    Break("A handed-on drag gets another slop", "Arbiter", "touch.sharedTravel + share", "touch.sharedTravel"),
    Break("Two wake-ups merge to the later", "FrameSchedule", "min(first, second)", "max(first, second)"),
    Break(
        "The list starts before the sheet arrives",
        "SheetMotion+Touches",
        "list.coastOn(velocity: left.inPlane, at: arrival)",
        "list.coastOn(velocity: left.inPlane, at: time)",
    ),
    Break("A coast loses no speed before an edge", "Coast", "start.velocity - gap * decay.friction", "start.velocity"),
]

UIKIT = [
    Break("A SwiftUI button prevents a drag", "FluidGestureRecognizer", "isPassive || other.isTap", "isPassive"),
    Break("A SwiftUI button stays pressed under a drag", "SystemRivals", "tap.isTap && isMeant(tap)", "false"),
    Break("A press has failure requirements", "FluidGestureRecognizer+Rivals", "!isPassive && !isPress", "!isPassive"),
    Break("A press keeps a finger that a pan has", "FluidGestureRecognizer", "finger.isTakenByPan", "false"),
    Break(
        "A system sheet's pan doesn't wait",
        "FluidGestureRecognizer",
        "other.isContentBackSwipe || isOuterPan(other)",
        "other.isContentBackSwipe",
    ),
    Break(
        "The edge swipe isn't waited for",
        "FluidGestureRecognizer",
        "other.isEdgeSwipe && !other.isBlockedBackSwipe",
        "false",
    ),
    Break("A refused part keeps the touch from others", "Seat", "recognizer.progress != .failed", "true"),
    Break("A card takes the tap of its own button", "SystemRivals", "view.actsOnTap", "false"),
    Break("A slider inside a part loses its drag", "SystemRivals", "self is UISlider", "false"),
    Break("A move loses a mirroring", "ViewTransform", "shape", "CGAffineTransform.identity", after="var matrix = "),
    Break(
        "A centre is set before layout",
        "FluidViewProperties",
        "sequence(first: view) { $0.superview }.dropFirst().reversed().first?.layoutIfNeeded()",
        "()",
    ),
    Break(
        "Moving content gets a moving safe area",
        "CarrierView",
        "restingInsets",
        "super.safeAreaInsets",
        after="override var",
    ),
    Break(
        "A presented screen loses its safe area",
        "FluidTransition",
        "addedInsets.keep(container.safeAreaInsets, on: screen)",
        "()",
    ),
    Break("A finger undoes the app's dismissal", "PresentationState", "mover == .user", "true", after="(.closing,"),
    Break("A guarded screen is dismissed", "Presenter", "screen?.refusesDismissal == true", "false"),
    Break("A disabled button keeps its finger", "FluidPressControl", "driver.cancelTouches()", "()"),
    Break("The player misses a new tab bar", "FluidPlayerView", "self?.setNeedsLayout()", "()"),
    Break("A system tab bar is moved by transform", "TabBarMover", "bar as? UITabBar", "UITabBar?.none"),
    Break("A drawer ignores the keyboard", "FluidPartView", "Double(keyboard.keyboardHeight)", "0"),
    Break("A reused row keeps its swipe", "FluidSwipeActionsView", "!isRunningAction", "false"),
    Break("A fading backdrop keeps its touches", "SheetConfiguration+Geometry", "!isSentDown", "true"),
    Break("A flight waits for the release's handler", "HandOver", "CATransaction.flush()", "()"),
    Break(
        "A leaving sheet takes the next one with it",
        "PresentationState",
        "screen.isHeld || (isSentAway && mover == .user)",
        "screen.isHeld",
    ),
]

SWIFTUI = [
    Break("A refusal goes unnoticed", "PlaceBinding", "bound != place", "false"),
    Break("A late echo is a request", "PlaceBinding", "new != wanted && echo == nil", "new != wanted"),
    Break("A delay is dropped", "PlaceBinding", "change.delay > 0", "false"),
    Break("A waiting selection is overwritten", "PlaceBinding", "access.isWaiting && isFollowing", "false"),
    Break("A speed is dropped", "BindingAnimation", "response / speed", "response"),
    Break("A transaction's flag is ignored", "PlaceAccess+Binding", "transaction.disablesAnimations", "false"),
    Break("Every layer runs in every frame", "Watch", "compute() != value", "compute() != value || value == value"),
    Break("The first sizes wait for another round", "Measurements", "!wasComplete", "false"),
    Break("A page loses its safe area", "Layers", "space.safeArea(of: frame)", "Insets2()"),
    Break("A fading toast takes taps", "Layers", "pose.takesTaps", "true"),
    Break("A hidden layer takes touches", "Layers", "pose.takesTouches", "true"),
    Break("A panel ignores the keyboard", "SpaceReader", "bottom > bars + 0.5", "false"),
    Break("A pager in a scroll view has no height", "IdealHeight", "ideal.isUsed(in: space)", "false"),
    Break("A view turns its own fingers", "FluidGesture", "ownTransform(motionsAround)", "CGAffineTransform.identity"),
    Break("A button takes a pager's motion", "PartLinks", "part == nil || !isButton || self.isButton", "true"),
    Break("A source that has gone still counts", "SourceFrames", "isShown ? [marker] : []", "[marker]"),
    Break("A card leaves a phone's screen", "FluidCardStack", "(part?.driver.input as? TouchPort)?.screenSize", "nil"),
    Break(
        "A row runs its outermost action",
        "SwipeActions",
        "actions(at: side).dropFirst(index).first",
        "actions(at: side).first",
    ),
    Break(
        "A disabled part keeps its finger", "TouchPort", "driver.cancelTouches()", "()", after="if !settings.isEnabled"
    ),
    Break(
        "A dismissed item is kept",
        "BoundPresentation",
        "releaseContent()",
        "()",
        after="request.setPresented = { _ in }",
    ),
    Break("A picture has the other elements in it", "ZoomStage", "flying.filter { $0 !== view }", "[]"),
    Break("Reordering scrolls each item", "ReorderConfiguration", "scrollsItself ? list.offset(at: time) : 0", "0"),
    Break(
        "A refresh ends before its items are measured",
        "ScrollLink",
        "Self.layoutDelay",
        "-1",
        after="refreshEnd.schedule = .wake",
    ),
]

# Wrong outcomes, which the ledger of the random cases must catch with no help from any other test.
OUTCOMES = [
    Break("A short swipe deletes an open row", "SwipeRowEngine", "travel - layout.width / 2", "travel + layout.width"),
    Break("A tap runs the outermost action", "SwipeRowEngine", "aimedAction", "aimedAction * 0", after="(.activated"),
    Break("A nudge decides a card", "FingerSession", "Self.leastDecisiveTravel", "0", after="travel.dot(way)"),
    Break("A reply goes to the cell's next item", "FluidReplyBehavior", "itemID != oldValue", "false"),
    Break("A reply with no id outlives its cell", "FluidReplyBehavior", "itemID == nil", "false"),
    Break("A row stays open for the cell's next item", "FluidSwipeActionsView", "itemID != oldValue", "false"),
    Break("A thumbnail comes back opaque", "ViewPoser", "own.alpha * CGFloat(pose.opacity)", "CGFloat(pose.opacity)"),
    Break("A selection is lost before its item comes", "ItemTable", "key == nil ? id : nil", "nil"),
    Break("A binding is not written", "PlaceBinding", "place != unechoed.last ?? access.read()", "false"),
    Break(
        "A broken-off motion has no completion",
        "MotionGroup",
        "completion?(allArrived)",
        "allArrived ? completion?(true) : nil",
    ),
]
