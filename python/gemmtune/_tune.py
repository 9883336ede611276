"""Runs the tuner, and takes up what it saved."""

import csv
import io
import json
import os
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ._arrays import chosen_device
from ._files import TOOL, point_at_nvidia_wheels
from ._library import COLUMNS, Error, add_profiles, reread_profiles
from ._product import recording

Row = dict[str, Any]


def record(work: Callable[[], object]) -> dict[str, str]:
    """For each device, a workload of the products that the function ran on it."""
    with recording() as counts:
        work()
    workloads = {device: io.StringIO() for device, _ in counts}
    for text in workloads.values():
        csv.writer(text).writerow([*COLUMNS, "count"])
    for (device, problem), count in counts.items():
        csv.writer(workloads[device]).writerow([*problem[: len(COLUMNS)], count])
    if not workloads:
        raise Error(
            "the function called neither gemmtune.matmul nor gemmtune.linear; "
            "to tune a program's own products, use `gemm-tune run --tune`"
        )
    return {device: text.getvalue() for device, text in workloads.items()}


def flags(options: dict[str, object]) -> Iterable[str]:
    for name, given in options.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and value is not False:
                yield f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")


def run_tool(options: dict[str, object], workload: str) -> list[Row]:
    """With quiet=True its messages are kept for the exception; otherwise they go to stderr."""
    point_at_nvidia_wheels()
    done = subprocess.run(
        [TOOL, "tune", *flags(options), *(["--workload=-"] if workload else []), "--format=json"],
        input=workload,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE if options.get("quiet") else None,
        text=True,
        check=False,
    )
    if done.returncode:
        said = (done.stderr or "see its message above").strip()
        raise Error(f"gemm-tune ended with status {done.returncode}: {said}")
    rows: list[Row] = json.loads(done.stdout)
    return rows


def tune(
    work: Callable[[], object] | None = None,
    /,
    *,
    profile: str | os.PathLike[str] | None = None,
    **options: object,
) -> list[Row]:
    """Tunes the products that `work` makes through this package, and those that the options name.

    The options are those of `gemm-tune tune`, such as budget="30s" or shape="1..512x4096x4096".
    Later calls use the winners. It returns the tool's results, a row for each problem.
    """
    if work is not None and not callable(work):
        raise TypeError("tune takes a function to run; name a problem with shape='MxNxK'")
    options["profile"] = profile and os.fspath(profile)
    rows = []
    try:
        if work is None:
            rows = run_tool({"device": chosen_device(), **options}, "")
        else:
            for device, workload in record(work).items():
                rows += run_tool({"device": device, **options}, workload)
    finally:
        # Even a run that failed or was interrupted may have saved winners.
        reread_profiles()
        if profile and Path(profile).exists():
            add_profiles(profile)
    return rows
