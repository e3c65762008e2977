import FluidApple
import Testing

@Test("A finger keeps its number while others come and go, and takes the smallest that is free")
func touchIdentities() {
    var fingers = TouchIdentities<String>()
    let ids = ["thumb", "index", "thumb"].map { fingers.add($0) }
    #expect(ids == [0, 1, 0])
    fingers.remove("thumb")
    #expect(fingers["thumb"] == nil && fingers["index"] == 1 && !fingers.isEmpty)
    let reused = fingers.add("ring")
    #expect(reused == 0)
    fingers.remove("ring")
    fingers.remove("index")
    #expect(fingers.isEmpty)
}
