import Foundation
import GestureStudy

let arguments = Array(CommandLine.arguments.dropFirst())
guard arguments.isEmpty || arguments == ["--tuning"] else {
    let usage = """
        Usage: scripts/study [--tuning]
        Measures Fluid's reading of a finger beside the articles' rules, on seeds that no constant was tuned on.
          --tuning  Use the seeds that the constants were tuned on.

        """
    let wantsHelp = arguments == ["--help"]
    (wantsHelp ? FileHandle.standardOutput : .standardError).write(Data(usage.utf8))
    exit(wantsHelp ? 0 : 2)
}

let seeds = arguments.isEmpty ? 1000..<1200 : 0..<100
print("Synthetic corpus, seeds \(seeds.lowerBound) to \(seeds.upperBound - 1)")
printPauseTables(seeds: seeds)
printIntentTable(seeds: seeds)

if RealFling.exist() {
    do {
        printRealTables(try RealFling.load())
    } catch {
        FileHandle.standardError.write(Data("Can't read the recordings in \(RealFling.folder.path): \(error)\n".utf8))
        exit(1)
    }
} else {
    print("\nThe tables of real flings are left out, as \(RealFling.folder.path) holds no recordings.")
}
