"""Times programs alone and under `gemm-tune run`, alternating, and prints a CSV.

APPS is a script like apps.py. With a program's name and a number, it runs that many steps in a loop
over range(), and prints a line that ends with the result's norm. With nothing it lists the names.

Each program starts with no profile of the user's and an empty cache, and gets a row for that. With
--budget, that run goes on to tune, and a new one gets a second row. The two sides of a row are
processes that stay alive and take turns at rounds of steps, while nothing else uses the device.
"""

import argparse
import csv
import math
import os
import re
import runpy
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path

SERVE = "--serve"
MARK = "run_speedup:"
ENDLESS = 987654321  # the number of steps by which we know the script's loop
LEAST_STEPS = 5

Rounds = list[list[float]]  # the seconds of each step

# ---- In a program's process ----


def paced_steps() -> Iterator[int]:
    """Runs a round for each line of input, which gives its most steps and seconds."""
    times: list[float] = []
    while True:
        print(MARK, *times, flush=True)
        if not (order := input().split()):
            return
        times = []
        while len(times) < int(order[0]) and (
            len(times) < LEAST_STEPS or sum(times) < float(order[1])
        ):
            start = time.perf_counter()
            yield len(times)
            times.append(time.perf_counter() - start)


def paced_range(*limits: int) -> Iterable[int]:
    return paced_steps() if limits == (ENDLESS,) else range(*limits)


def serve(apps: str, name: str, setup: str) -> None:
    exec(setup, {"name": name})
    input()
    sys.argv = [apps, name, str(ENDLESS)]
    runpy.run_path(apps, {"range": paced_range}, "__main__")


# ---- In ours ----


class Side:
    """A program's process. It runs --setup at once, and the rest only when it is told to."""

    def __init__(self, command: list[str], environment: dict[str, str], log: Path) -> None:
        self.log = log
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )

    def tell(self, *words: object) -> None:
        print(*words, file=self.process.stdin, flush=True)

    def times(self) -> list[float]:
        """Waits for the end of a round, or at first of the building of the model."""
        for line in self.process.stdout or ():
            if line.startswith(MARK):
                return [float(word) for word in line.split()[1:]]
        sys.exit(f"{self.log.stem} ended early:\n{self.log.read_text()}")

    def round(self, steps: int, seconds: float) -> list[float]:
        self.tell(steps, seconds)
        return self.times()

    def finish(self) -> float:
        """Lets it end, and any tuning after it. Gives the norm of its result."""
        output, _ = self.process.communicate("\n")
        if self.process.returncode:
            sys.exit(f"{self.log.stem} failed:\n{self.log.read_text()}")
        return float(output.split()[-1])


class Program:
    def __init__(self, spec: str, options: argparse.Namespace) -> None:
        name, *extra = shlex.split(spec)
        self.spec, self.options = spec, options
        self.home = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=options.folder))
        self.environment = os.environ | {
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_STATE_HOME": str(self.home / "state"),
            "GEMMTUNE_CACHE_DIR": str(self.home / "cache"),
            "GEMMTUNE_PROFILE_PATH": "",
        }
        self.command = [options.python, __file__, SERVE, options.apps, name, options.setup]
        words = [part for word in extra for part in word.split("=", 1)]
        self.budget = dict(pairwise(words)).get("--budget", options.budget)
        tuning = ["--tune", "--budget", self.budget] if self.budget else []
        self.alone = self.start("alone", [])
        self.untuned = self.start("untuned", [options.tool, "run", *tuning, *extra, "--"])
        self.tuned = [self.start("tuned", [options.tool, "run", *extra, "--"])] if tuning else []
        self.control = [self.start("control", [])] if options.control else []
        self.first = [self.alone, self.untuned, *self.control]

    def start(self, side: str, prefix: list[str]) -> Side:
        return Side([*prefix, *self.command], self.environment, self.home / f"{side}.log")

    def alternate(self, ours: Side) -> list[Rounds]:
        """Of the program alone, on our side, and of any control."""
        rounds: dict[Side, Rounds] = {side: [] for side in [self.alone, ours, *self.control]}
        for turn in range(self.options.rounds):
            for side in reversed(rounds) if turn % 2 else rounds:
                time.sleep(self.options.pause)
                rounds[side].append(side.round(self.options.steps, self.options.seconds))
        return list(rounds.values())


def build(sides: list[Side]) -> None:
    """Has them build their models, all at once."""
    for side in sides:
        side.tell()
    for side in sides:
        side.times()


def speedup(name: str, alone: list[float], other: list[float]) -> dict[str, object]:
    """The median of the rounds' ratios, and its 95% interval. Up to eight rounds, that is all."""
    ratios = sorted(a / b for a, b in zip(alone, other, strict=True))
    chances = accumulate(math.comb(len(ratios), i) / 2 ** len(ratios) for i in range(len(ratios)))
    left_out = max(sum(chance <= 0.025 for chance in chances) - 1, 0)
    return {
        name: round(statistics.median(ratios), 3),
        f"{name}_low": round(ratios[left_out], 3),
        f"{name}_high": round(ratios[-1 - left_out], 3),
    }


def median_ms(seconds: list[float]) -> float:
    return round(statistics.median(seconds) * 1e3, 3)


def print_row(row: dict[str, object], with_header: bool) -> None:
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerows([row.keys(), row.values()] if with_header else [row.values()])
    sys.stdout.flush()


def figures(rounds: list[Rounds], ours: Side) -> dict[str, object]:
    alone, run, *control = ([statistics.median(steps) for steps in side] for side in rounds)
    # A process's first step loads libraries.
    slowest = [max([step for steps in side for step in steps][1:], default=0) for side in rounds]
    summary = ours.log.read_text()
    counts = re.findall(r"^gemm-tune: took (\d+) of (\d+)", summary, re.MULTILINE)
    passed = re.findall(r"^gemm-tune: forwarded (\d+) ", summary, re.MULTILINE)
    counts += [(0, calls) for calls in passed]
    if not counts and "made no call" not in summary:
        sys.exit(f"`gemm-tune run` gave no summary:\n{summary}")
    if not counts:
        print(f"{ours.log.parent.name}: `gemm-tune run` saw no call", file=sys.stderr)
    wait = re.search(r"waited for us was ([\d.]+) ms", summary)
    return {
        "alone_ms": median_ms(alone),
        "run_ms": median_ms(run),
        **speedup("speedup", alone, run),
        **(speedup("control", alone, control[0]) if control else {}),
        "alone_slowest_ms": round(slowest[0] * 1e3, 1),
        "run_slowest_ms": round(slowest[1] * 1e3, 1),
        "longest_wait_ms": wait[1] if wait else 0,
        "taken": sum(int(taken) for taken, _ in counts),
        "calls": sum(int(calls) for _, calls in counts),
    }


def compare(specs: list[str], options: argparse.Namespace) -> Iterator[dict[str, object]]:
    """Each program starts while the one before is tuned, and builds its models beside that one."""
    programs = (Program(spec, options) for spec in specs)
    program = next(programs, None)
    build(program.first if program else [])
    while program:
        results = [("never", program.untuned, program.alternate(program.untuned))]
        following = next(programs, None)
        norms = [program.untuned.finish()]
        build(program.tuned + (following.first if following else []))
        for side in program.tuned:
            results.append((program.budget, side, program.alternate(side)))
            norms.append(side.finish())
        usual, *_ = (side.finish() for side in [program.alone, *program.control])
        for (tuned, side, rounds), norm in zip(results, norms, strict=True):
            row = {"program": program.spec, "tuned": tuned, **figures(rounds, side)}
            yield row | {"norm_change": f"{abs(norm / usual - 1):.1e}"}
        program = following


def report(specs: list[str], options: argparse.Namespace) -> None:
    speedups: dict[object, list[float]] = {}
    for row in compare(specs, options):
        print_row(row, with_header=not speedups)
        speedups.setdefault(row["tuned"], []).append(float(str(row["speedup"])))
    for tuned, values in speedups.items():
        mean = statistics.geometric_mean(values)
        print(f"geometric mean, tuned {tuned}: {mean:.3f}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("apps", metavar="APPS")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="the programs to time (all); options of run may follow, as in 'vit-f32 --f32 f32x3'",
    )
    parser.add_argument("--budget", help="for tuning each program, such as 30s")
    parser.add_argument("--rounds", type=int, default=4, help="of each side (4)")
    parser.add_argument("--steps", type=int, default=40, help="in a round, at most (40)")
    parser.add_argument("--seconds", type=float, default=0.5, help="that end a round sooner (0.5)")
    parser.add_argument("--pause", type=float, default=0, help="seconds of rest before each round")
    parser.add_argument("--control", action="store_true", help="also times it alone against itself")
    parser.add_argument("--setup", default="", help="Python to run ahead, such as slow imports")
    parser.add_argument("--folder", help="keeps each program's profile, cache and logs")
    parser.add_argument("--tool", default="gemm-tune")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    lister = [options.python, options.apps]
    specs = options.names or subprocess.check_output(lister, text=True).split()
    with tempfile.TemporaryDirectory() as temporary:
        options.folder = Path(options.folder or temporary).resolve()
        options.folder.mkdir(parents=True, exist_ok=True)
        report(specs, options)


if __name__ == "__main__":
    if sys.argv[1:2] == [SERVE]:
        serve(*sys.argv[2:])
    else:
        main()
