"""Runs the app benchmark under callgrind, and counts Fluid's own instructions: PROGRAM [--json] [--where] [PART ...]

An instruction belongs to the innermost function on its stack that is in Fluid, in a model or in the benchmark.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

OURS = ["FluidPhysics", "FluidSprings", "Fluid", "FluidApple", "FluidUIKit", "FluidSwiftUI"]
MODULES = "|".join([*OURS, "UIKit", "SwiftUI", "QuartzCore", "CoreGraphics", "ObjectiveC", "AppBenchmark"])
OWNER = re.compile(rf"^(?:.* (?:in|of|for) |merged )??(?:static )?(?:\(extension in )?({MODULES})[.)]")
# Counts by the stack that they belong to, from the inside out.
Stacks = Counter[tuple[str, ...]]


class Row(NamedTuple):
    """Each figure is for one unit: a call, a touch or a frame."""

    part: str
    stage: str
    size: int
    instructions: float
    allocations: float
    writes: float
    idle_writes: float
    layouts: float
    bodies: float


def own_costs(dump: Path) -> tuple[Stacks, Stacks]:
    """Returns the instructions of each function apart from those that it calls, and its allocations."""
    costs: Stacks = Counter()
    allocations: Stacks = Counter()
    stack: tuple[str, ...] = ()
    is_call = calls_malloc = False
    for line in dump.read_text().splitlines():
        if line.startswith("fn="):
            stack = tuple(line[3:].split("'"))
        elif line[:1].isdigit() and not is_call:
            costs[stack] += int(line.split()[1])
        elif line.startswith("cfn="):
            calls_malloc = line.startswith("cfn=malloc'")
        is_call = line.startswith("calls=")
        if is_call and calls_malloc:
            allocations[stack] += int(line[6:].split()[0])
    return costs, allocations


def demangled(symbols: set[str]) -> dict[str, str]:
    ordered = sorted(symbols)
    run = subprocess.run(["swift", "demangle"], input="\n".join(ordered), stdout=subprocess.PIPE, text=True, check=True)
    return dict(zip(ordered, run.stdout.splitlines(), strict=True))


@cache
def module_of(name: str) -> str | None:
    # The types that a function is specialized for say nothing of whose it is.
    found = OWNER.search(re.sub(r"^.*specialization <.*> of ", "", name))
    return found[1] if found else None


def measure(program: str, name: str) -> list[tuple[Row, Counter[str]]]:
    """Returns each row, and its instructions by Fluid's function."""
    symbols = subprocess.run(["nm", program], stdout=subprocess.PIPE, text=True, check=True).stdout
    counted = re.findall(r"\S*countedRun\S*", symbols)[0]
    with tempfile.TemporaryDirectory() as folder:
        options = ["--quiet", "--tool=callgrind", "--demangle=no", "--separate-callers=7", "--compress-strings=no"]
        options += ["--compress-pos=no", f"--zero-before={counted}", f"--dump-after={counted}"]
        environment = {**os.environ, "LD_BIND_NOW": "1", "SWIFT_DETERMINISTIC_HASHING": "1"}
        command = ["valgrind", *options, f"--callgrind-out-file={folder}/run", program, name]
        run = subprocess.run(command, stdout=subprocess.PIPE, text=True, env=environment)
        if run.returncode:
            sys.exit(run.stdout.splitlines()[-1])
        lines = run.stdout.splitlines()
        dumps = [own_costs(Path(folder, f"run.{index + 1}")) for index in range(len(lines))]
    names = demangled({symbol for costs, _ in dumps for stack in costs for symbol in stack})

    def ours(counts: Stacks) -> Counter[str]:
        places: Counter[str] = Counter()
        for stack, count in counts.items():
            owner = next((names[symbol] for symbol in stack if module_of(names[symbol])), None)
            if owner and module_of(owner) in OURS:
                places[owner] += count
        return places

    results = []
    for line, (costs, allocations) in zip(lines, dumps, strict=True):
        part, stage, size, units, *counts = line.split()
        places = Counter({name: cost // int(units) for name, cost in ours(costs).items()})
        each = (count / int(units) for count in [ours(allocations).total(), *map(int, counts)])
        results.append((Row(part, stage, int(size), places.total(), *each), places))
    return results


def main(program: str, arguments: list[str]) -> None:
    parts = [argument for argument in arguments if not argument.startswith("--")]
    parts = parts or subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    with ProcessPoolExecutor() as pool:
        results = [result for part in pool.map(partial(measure, program), parts) for result in part]
    if "--json" in arguments:
        print(json.dumps([row._asdict() for row, _ in results], indent=2))
        return
    print(f"{'part':20}{'stage':14}{'size':>6}{'k instructions':>16}  allocations  writes    idle  layouts  bodies")
    for row, places in results:
        counts = f"{row.allocations:13.1f}{row.writes:8.1f}{row.idle_writes:8.1f}{row.layouts:9.1f}{row.bodies:8.1f}"
        print(f"{row.part:20}{row.stage:14}{row.size:6}{row.instructions / 1000:16.1f}{counts}")
        for name, cost in places.most_common(12 if "--where" in arguments else 0):
            print(f"{cost / 1000:14.2f}  {name}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
