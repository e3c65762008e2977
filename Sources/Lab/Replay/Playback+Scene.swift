import Fluid
import FluidTesting
import Scenes

extension Playback where Subject == Scene {
    /// Prepares to play a trace into the scene that its setting names, under that setting.
    package init(_ trace: Trace, framesPerSecond: Double) throws(InputError) {
        self.init(trace, into: try Scene(trace.setting), framesPerSecond: framesPerSecond) { $0.apply($1) }
        guard inputDuration * framesPerSecond <= Double(Limit.frames) else {
            throw InputError(
                "\(inputDuration.text()) s at \(framesPerSecond.text()) frames a second is beyond the limit of "
                    + "\(Limit.frames) frames; lower the frame rate")
        }
    }
}

extension Scene {
    /// The scene as it was when a recording began.
    package init(_ setting: Trace.Setting) throws(InputError) {
        var stage = Stage(reading: setting.reading)
        stage.size = setting.size ?? stage.size
        guard (1...1e7).contains(stage.size.width), (1...1e7).contains(stage.size.height) else {
            throw InputError("the stage is beyond the limit of 1 to 10000000 points each way")
        }
        let name = setting.scene ?? ""
        guard let scene = Scene(named: name, on: stage, reducesMotion: setting.reducesMotion) else {
            throw InputError(unknown: "scene", name, among: Scene.names)
        }
        self = scene
    }
}
