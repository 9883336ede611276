"""Times the programs of numpy_apps.py with and without the drop-in, within one process.

    gemm-tune run -- /usr/bin/python3 benchmarks/cpu_numpy_switch.py [NAME...]

Two processes can differ by a tenth for as long as they live, by where their pages and threads lie.
So this switches NumPy's own links to gemm between the drop-in and the BLAS behind it, round by
round. `control` is the BLAS against itself. It needs `readelf`.
"""

import argparse
import ctypes
import mmap
import random
import subprocess
import sys
import time
from pathlib import Path

from numpy_apps import APPS, step_of, time_steps
from run_speedup import median_ms, print_row, speedup

ROUTINES = ("cblas_sgemm", "cblas_dgemm")


def numpy_links() -> dict[str, ctypes.c_void_p]:
    """The places where the loader keeps the addresses that NumPy calls, made writable."""
    maps = Path("/proc/self/maps").read_text().splitlines()
    first = next(line for line in maps if "_multiarray_umath" in line)
    base, library = int(first.split("-")[0], 16), first.split(maxsplit=5)[-1]
    links = {}
    for line in subprocess.check_output(["readelf", "-rW", library], text=True).splitlines():
        for name in set(ROUTINES) & set(line.split()):
            place = base + int(line.split()[0], 16)
            page = ctypes.c_void_p(place - place % mmap.PAGESIZE)
            ctypes.CDLL(None).mprotect(page, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
            links[name] = ctypes.c_void_p.from_address(place)
    return links


def addresses_in(library: str | None) -> dict[str, int | None]:
    handle = ctypes.CDLL(library)
    return {name: ctypes.cast(handle[name], ctypes.c_void_p).value for name in ROUTINES}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the programs to time (all)")
    parser.add_argument("--rounds", type=int, default=100, help="of each side (100)")
    parser.add_argument("--steps", type=int, default=3, help="in a round (3)")
    parser.add_argument("--pause", type=float, default=0, help="seconds of rest before each round")
    options = parser.parse_args()
    links = numpy_links()
    if len(links) < len(ROUTINES):
        sys.exit("this NumPy has a private BLAS; use your distribution's")
    if not hasattr(ctypes.CDLL(None), ROUTINES[0]):
        sys.exit("no drop-in is loaded; start this under `gemm-tune run`")
    blas = addresses_in("libblas.so.3")
    sides = {"alone": blas, "speedup": addresses_in(None), "control": blas}
    order = random.Random(0)
    for number, name in enumerate(options.names or APPS):
        step = step_of(name)
        times: dict[str, list[float]] = {side: [] for side in sides}
        for _ in range(options.rounds):
            for side in order.sample(list(sides), len(sides)):
                for routine, link in links.items():
                    link.value = sides[side][routine]
                time.sleep(options.pause)
                times[side].append(time_steps(step, options.steps)[0])
        alone = times.pop("alone")
        row: dict[str, object] = {"program": name, "alone_ms": median_ms(alone)}
        for side, others in times.items():
            row |= speedup(side, alone, others)
        print_row(row, with_header=not number)


if __name__ == "__main__":
    main()
