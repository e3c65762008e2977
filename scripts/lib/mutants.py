"""Breaks a copy of the core in plausible ways, one at a time, and fails if the tests miss any.

All the breaks are compiled into one build, each behind a test of the environment variable BREAK.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Break(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str


BREAKS = [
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
    Break("A motion settles at the time of a frame", "EventLog", "add(.settled, at: end)", "add(.settled, at: time)"),
    Break("A caught motion never ends", "EventLog", "add(.interrupted, at: time)", "()"),
    Break("A threshold has no hysteresis", "Threshold", "min(disarmsBelow, armsAt)", "armsAt"),
    Break("The loser of a touch is not cancelled", "Arbiter", "touch.cancelled", "touch"),
    Break("Two wake-ups merge to the later", "Interaction", "min(first, second)", "max(first, second)"),
    Break(
        "The list starts before the sheet arrives",
        "SheetMotion",
        "list.coastOn(velocity: left.inPlane, at: arrival)",
        "list.coastOn(velocity: left.inPlane, at: time)",
    ),
    Break("A coast loses no speed before an edge", "Coast", "start.velocity - gap * decay.friction", "start.velocity"),
]

SWITCH = """import Foundation
public let activeBreak = Int(ProcessInfo.processInfo.environment["BREAK"] ?? "") ?? -1
"""
TEST = ["swift", "test", "--skip-build", "--filter", "FluidTests|ScenesTests"]


def plant(copy: Path) -> None:
    for part in ("Sources", "Tests", "Tools"):
        shutil.rmtree(copy / part, ignore_errors=True)
        shutil.copytree(part, copy / part)
    shutil.copy("Package.swift", copy)
    (copy / "Sources/Fluid/ActiveBreak.swift").write_text(SWITCH)
    for number, (name, file, right, wrong) in enumerate(BREAKS):
        path = next((copy / "Sources/Fluid").rglob(f"{file}.swift"))
        text = path.read_text()
        if right not in text:
            sys.exit(f"{file}.swift no longer holds `{right}`. Update the break '{name}'.")
        path.write_text(text.replace(right, f"(activeBreak == {number} ? ({wrong}) : ({right}))", 1))


def failing_tests(copy: Path, number: int) -> list[str]:
    done = subprocess.run(TEST, cwd=copy, env={**os.environ, "BREAK": str(number)}, capture_output=True, text=True)
    names = set(re.findall(r'Test "(.*?)" recorded an issue', done.stdout + done.stderr))
    return sorted(names) or (["(a crash)"] if done.returncode else [])


def main() -> None:
    copy = Path(".build/mutants")
    copy.mkdir(parents=True, exist_ok=True)
    plant(copy)
    subprocess.run(["swift", "build", "--quiet", "--build-tests"], cwd=copy, check=True)
    if failing := failing_tests(copy, -1):
        sys.exit(f"With nothing broken, these fail: {failing}")
    survivors = 0
    for number, planted in enumerate(BREAKS):
        failing = failing_tests(copy, number)
        survivors += not failing
        verdict = f"caught by {len(failing)}, such as {failing[0]!r}" if failing else "SURVIVED"
        print(f"{planted.name}: {verdict}", flush=True)
    print(f"{len(BREAKS) - survivors} of {len(BREAKS)} breaks were caught.")
    sys.exit(survivors > 0)


if __name__ == "__main__":
    main()
