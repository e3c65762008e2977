import Fluid
import FluidTesting
import Testing

struct PictureInPictureTests {
    @Test("A small flick sends it to the far end of its side")
    func flick() {
        let replay = Replay("pip", ScriptedFinger(x: 320, y: 734).move(y: -50, over: 0.05).lift())
        #expect(replay.rest == "topTrailing")
        #expect((replay.final("x"), replay.final("y")) == (320, 110))
        #expect(replay.count(.settled) == 1)
    }
}
