import Fluid
import FluidTesting

enum FitCommand {
    static var usage: Usage {
        Usage(
            summary: "Find the spring behind a table of time and value.", takesFile: true,
            details: """
                FILE is a table with the columns time (or time_ms) and value, such as one traced from a screen
                recording. The move starts at its first row. It may be noisy, and may end before rest.
                """,
            flags: [.json], examples: ["traced.csv"])
    }

    static func run(_ arguments: Arguments, console: some Console) throws(InputError) {
        let fit = try console.load(arguments.file) { (bytes) throws(InputError) in try SpringFit(file: bytes) }
        if arguments.has("json") {
            return console.print(
                json: fit.move.jsonMembers + [
                    ("error", JSON(fit.error)), ("responseError", JSON(fit.uncertainty.response)),
                    ("dampingRatioError", JSON(fit.uncertainty.dampingRatio)), ("isSpring", JSON(fit.objection == nil)),
                    ("reason", JSON(fit.objection)),
                ])
        }
        if let objection = fit.objection { return console.print(paragraph("Found no spring: \(objection).")) }
        let (response, ratio) = fit.uncertainty
        let quality = [
            ["error", "\((100 * fit.error).text(places: 2))% of the range, root mean square"],
            ["uncertainty", "±\(response.text(places: 4)) s in response, ±\(ratio.text(places: 3)) in damping ratio"],
        ]
        console.print(columns(fit.move.table + quality) + "\n" + fit.move.graph.terminalPlot(curves: 1))
    }
}
