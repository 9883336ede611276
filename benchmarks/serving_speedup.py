"""Times the Python package beside PyTorch, DeepGEMM and Humming on each row of a suite.

Tune the suite first, with `gemm-tune --workload SUITE`. Rows go to experts at random, and the same
way for all. A row's speedup is over its fastest peer. Where the epilogue is swiglu, the peers run
it as one more kernel, and so does `unfused`, which is our own product.

Our results are checked against plain float32 products, and an invariant row's bits against those
that it has among more rows. The CSV goes to stdout, and then a summary to stderr. The exit status
is 1 if a check or a peer failed.
"""

import argparse
import csv
import math
import multiprocessing
import random
import statistics
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from ctypes import c_char_p
from itertools import pairwise
from typing import Any

import torch
from race import race
from serving_sides import DEVICE, KNOWN_WORDS, SIDES, Layer, Ours, Side, scaled
from summarize import read, table

from gemmtune import _library, _product

COLD_BYTES = 150e6  # of weights between two uses of the same: three times an H100's cache
MOST_COPIES = 20
SAMPLED_ROWS = 6
LARGEST_ERROR = 0.008  # RMS of a row, over the row's own. Rounding to bf16 gives 0.002.
MOST_INVARIANT_ROWS = 8192

Suite = dict[Layer, list[int]]
Row = dict[str, Any]


def read_suites(paths: list[str]) -> Suite:
    suite: Suite = {}
    for path in paths:
        for number, row in enumerate(read(path), 1):
            kinds = Layer.__annotations__.items()
            layer = Layer(*(kind(row.get(name) or kind()) for name, kind in kinds))
            form = row.get("transa"), row.get("transb"), row["batch"]
            if not layer.is_known or form != ("n", "t", "1"):
                sys.exit(
                    f"{path}, problem {number}: this script times only nt products with no "
                    f"batch, with a group_size for 4-bit weights, and with {KNOWN_WORDS}"
                )
            suite.setdefault(layer, []).append(int(row["m"]))
    return suite


def between(layer: Layer, sizes: list[int], seed: int) -> list[int]:
    """An m from each gap, evenly on a log scale."""
    draw = random.Random(f"{seed} {layer.n} {layer.k}")
    gaps = [(low + 1, high - 1) for low, high in pairwise(sorted(sizes)) if high - low > 1]
    return [round(low * (high / low) ** draw.random()) for low, high in gaps]


def route(layer: Layer, m: int) -> torch.Tensor | None:
    """How many rows each expert has."""
    torch.manual_seed(0)
    if not layer.experts:
        return None
    return torch.randint(layer.experts, (m,), device=DEVICE).bincount(minlength=layer.experts)


def copies_needed(layer: Layer, counts: torch.Tensor | None) -> int:
    busy = 1 if counts is None else int(counts.count_nonzero())
    size = 0.5 if layer.weights else layer.element.itemsize
    return min(MOST_COPIES, math.ceil(COLD_BYTES / (busy * layer.n * layer.k * size)))


# ---- Checks ----


def error_of(ours: Ours, m: int, counts: torch.Tensor | None) -> float:
    """Of the worst of the first row, the last and a few others."""
    x, scales, ends = ours.inputs(m, counts)
    result, plain_x = ours.linear(ours.copies[0], x, scales, ends), scaled(x, scales)
    by_expert: dict[int, list[int]] = {}
    for row in {0, m - 1, *random.Random(m).choices(range(m), k=SAMPLED_ROWS - 2)}:
        by_expert.setdefault(0 if ends is None else int((ends <= row).sum()), []).append(row)
    errors = []
    for expert, rows in by_expert.items():
        wanted = plain_x[rows] @ ours.plain_weight(expert).T
        if ours.layer.epilogue == "swiglu":
            wanted = torch.nn.functional.silu(wanted[:, 0::2]) * wanted[:, 1::2]
        errors.append((result[rows] - wanted).norm(dim=1) / wanted.norm(dim=1))
    return float(torch.cat(errors).max())


def keeps_bits(ours: Ours, m: int) -> bool:
    """Whether the last m of many rows come out the same alone."""
    many = max(MOST_INVARIANT_ROWS, m + 1)
    x, scales, ends = ours.inputs(many, route(ours.layer, many))
    together = ours.linear(ours.copies[0], x, scales, ends)[-m:]
    scales = None if scales is None else scales[-m:].contiguous()
    ends = None if ends is None else (ends - (many - m)).clamp(min=0)
    alone = ours.linear(ours.copies[0], x[-m:], scales, ends)
    return bool(torch.equal(alone.view(torch.int16), together.view(torch.int16)))


def choice_of(ours: Ours, m: int, counts: torch.Tensor | None) -> Row:
    """What the library runs for this row, and whether it was tuned for it."""
    with _product.recording() as products:
        ours.steps(m, counts, 1)[0]()
    [(device, problem)] = products
    library, plan = _library.library(), _library.plan_for(device, problem).handle
    for function in library.gt_match_name, library.gt_plan_template, library.gt_plan_params:
        function.restype = c_char_p
    return {
        "match": library.gt_match_name(library.gt_plan_match(plan)).decode(),
        "template": library.gt_plan_template(plan).decode(),
        "params": library.gt_plan_params(plan).decode(),
    }


# ---- Timing ----


def measure(ours: Ours, peers: dict[str, Side], m: int) -> Row:
    layer, counts = ours.layer, route(ours.layer, m)
    number, error = copies_needed(layer, counts), error_of(ours, m, counts)
    faults = [] if error <= LARGEST_ERROR else ["wrong"]
    if layer.invariant and not keeps_bits(ours, m):
        faults.append("other bits")
    steps = {"gemmtune": ours.steps(m, counts, number)}
    for name, peer in peers.items():
        try:
            made = peer.steps(m, counts, number)
            made[0]()
            steps[name] = made
        except Exception as failure:  # Libraries raise anything, and the other rows still count.
            print(f"{name} failed at m = {m} of {layer}: {failure!r:.400}", file=sys.stderr)
            faults.append(f"{name} failed")
    own, *others = times = race(list(steps.values()))
    return {
        **layer._asdict(),
        "m": m,
        **{f"{name}_us": round(time, 2) for name, time in zip(steps, times, strict=True)},
        "speedup": round(min(others) / own, 3) if others else "",
        "error": f"{error:.1e}",
        "status": "; ".join(faults) or "ok",
        **choice_of(ours, m, counts),
    }


def measure_layer(layer: Layer, sizes: list[int], names: list[str]) -> Iterator[Row]:
    ours = Ours(layer)
    peers = {n: SIDES[n](layer) for n in names if n != "gemmtune" and SIDES[n].runs(layer)}
    for m in sizes:
        yield measure(ours, peers, m)


def summarize(rows: list[Row]) -> Iterator[str]:
    timed = [row for row in rows if row["speedup"]]
    yield from table(timed, "{m}×{n}×{k}".format_map) if timed else ()
    for name in list(SIDES)[1:]:
        over = [row[f"{name}_us"] / row["gemmtune_us"] for row in timed if f"{name}_us" in row]
        if over:
            yield f"over {name} alone: {statistics.geometric_mean(over):.3f} on {len(over)} rows"
    exact, faulty = (
        sum(r["match"] == "exact" for r in rows),
        sum(r["status"] != "ok" for r in rows),
    )
    yield f"{len(rows)} rows: {exact} ran an entry tuned for them, and {faulty} had a fault"


def run(suite: Suite, names: list[str]) -> bool:
    times = [f"{name}_us" for name in SIDES]
    results = ["speedup", "error", "status", "match", "template", "params"]
    writer = csv.DictWriter(sys.stdout, [*Layer._fields[:-2], "m", "n", "k", *times, *results])
    writer.writeheader()
    rows = []
    with torch.cuda.stream(torch.cuda.Stream()):
        for layer, sizes in suite.items():
            for row in measure_layer(layer, sizes, names):
                rows.append(row)
                writer.writerow(row)
                sys.stdout.flush()
            torch.cuda.empty_cache()
    print(*summarize(rows), sep="\n", file=sys.stderr)
    return all(row["status"] == "ok" for row in rows)


# ---- Filling the compile caches ----


def run_once(name: str, layer: Layer, sizes: list[int]) -> None:
    side = SIDES[name](layer)
    for m in sizes:
        side.steps(m, route(layer, m), 1)[0]()
    del side
    torch.cuda.empty_cache()


def fill(suite: Suite, names: list[str], processes: int) -> bool:
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        jobs = {
            (name, layer): pool.submit(run_once, name, layer, sizes)
            for name in reversed(names)  # the slowest to compile come last among the sides
            for layer, sizes in suite.items()
            if SIDES[name].runs(layer)
        }
    failures = {key: job.exception() for key, job in jobs.items() if job.exception()}
    for (name, layer), failure in failures.items():
        print(f"{name} failed on {layer}: {failure!r:.400}", file=sys.stderr)
    return not failures


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("suites", nargs="+", metavar="SUITE", help="a CSV like serving-suite.csv")
    add("--sides", nargs="+", choices=list(SIDES), default=list(SIDES), help="only these")
    add("--groups", nargs="+", metavar="GROUP", help="only these")
    add("--m", choices=["tuned", "between", "both"], default="tuned", help="which values of m")
    add("--seed", type=int, default=0, help="for the values between")
    add("--fill", type=int, metavar="N", help="only fills the compile caches, on N processes")
    options = parser.parse_args()
    suite = {
        layer: sizes * (options.m != "between")
        + between(layer, sizes, options.seed) * (options.m != "tuned")
        for layer, sizes in read_suites(options.suites).items()
        if not options.groups or layer.group in options.groups
    }
    if not any(suite.values()):
        parser.error("that leaves no rows")
    is_ok = fill(suite, options.sides, options.fill) if options.fill else run(suite, options.sides)
    sys.exit(0 if is_ok else 1)


if __name__ == "__main__":
    main()
