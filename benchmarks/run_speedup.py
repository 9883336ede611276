"""Times programs alone and under `gemm-tune run`, alternating, and prints a CSV.

APPS is a script like apps.py: with a program's name it prints that name, a step's milliseconds and
the norm of the result, and with none it lists the names. Each program starts with no profile of the
user's and an empty cache. With --budget it is tuned first; without, every run's cache is cold.
"""

import argparse
import csv
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    milliseconds: float
    norm: float
    taken: int
    seen: int


def run(command: list[str], environment: dict[str, str], verbose: bool) -> Run:
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if verbose or done.returncode:
        print(*command, "\n" + done.stdout + done.stderr, file=sys.stderr)
    if done.returncode:
        sys.exit(f"that ended with status {done.returncode}")
    *_, milliseconds, norm = done.stdout.split()
    counts = re.findall(r"^gemm-tune: took (\d+) of (\d+)", done.stderr, re.MULTILINE)
    taken, seen = (sum(int(pair[i]) for pair in counts) for i in range(2))
    return Run(float(milliseconds), float(norm), taken, seen)


def compare(name: str, options: argparse.Namespace, home: Path) -> dict[str, object]:
    program = [options.python, options.apps, name]
    steps = [options.steps] if options.steps else []
    tool = [options.tool, "run", *(["--f32", options.f32] if options.f32 else [])]
    environment = os.environ | {
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_STATE_HOME": str(home / "state"),
        "GEMMTUNE_CACHE_DIR": str(home / "cache"),
        "GEMMTUNE_PROFILE_PATH": "",
    }
    if options.budget:
        tuning = [*tool, "--tune", "--budget", options.budget, "--", *program, "3"]
        run(tuning, environment, options.verbose)
    alone: list[Run] = []
    ours: list[Run] = []
    sides = [(alone, [*program, *steps]), (ours, [*tool, "--", *program, *steps])]
    for turn in range(options.rounds):
        for runs, command in reversed(sides) if turn % 2 else sides:
            if not options.budget:
                shutil.rmtree(home / "cache", ignore_errors=True)
            runs.append(run(command, environment, options.verbose))
    ratios = [a.milliseconds / b.milliseconds for a, b in zip(alone, ours, strict=True)]
    return {
        "program": name,
        "alone_ms": round(statistics.median(r.milliseconds for r in alone), 3),
        "run_ms": round(statistics.median(r.milliseconds for r in ours), 3),
        "speedup": round(statistics.median(ratios), 3),
        "least": round(min(ratios), 3),
        "most": round(max(ratios), 3),
        "taken": ours[-1].taken,
        "calls": ours[-1].seen,
        "norm_change": f"{abs(ours[-1].norm / alone[-1].norm - 1):.1e}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", metavar="APPS")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the programs to time (all)")
    parser.add_argument("--budget", help="for tuning each program first, such as 30s")
    parser.add_argument("--rounds", type=int, default=2, help="runs of each side (2)")
    parser.add_argument("--steps", help="in each run (the script's own)")
    parser.add_argument("--f32", help="passed to gemm-tune run")
    parser.add_argument("--tool", default="gemm-tune")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--verbose", action="store_true", help="print all that each run says")
    options = parser.parse_args()
    lister = [options.python, options.apps]
    names = options.names or subprocess.check_output(lister, text=True).split()
    table = csv.writer(sys.stdout, lineterminator="\n")
    speedups: list[float] = []
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            row = compare(name, options, Path(home))
        table.writerows([row.values()] if speedups else [row.keys(), row.values()])
        sys.stdout.flush()
        speedups.append(float(str(row["speedup"])))
    print(f"geometric mean: {statistics.geometric_mean(speedups):.3f}", file=sys.stderr)


if __name__ == "__main__":
    main()
