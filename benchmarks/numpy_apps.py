"""Unchanged programs that call the system's BLAS through a distribution's NumPy.

`numpy_apps.py NAME [STEPS]` prints a step's milliseconds and the norm of its result. With no name
it lists them. Its main() is like apps.py's on purpose: each file is a whole program, as a user's
is, and run_speedup.py paces only a loop in the file that it runs.
"""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

# The dtype, and the m, n and k of the products that a step takes turns at, each so many times.
# Steps are short, so that two runs can alternate faster than a machine's speed drifts.
APPS: dict[str, tuple[str, list[tuple[int, int, int]], int]] = {
    "large-f32": ("f4", [(1024, 1024, 1024)], 1),
    "large-f64": ("f8", [(768, 768, 768)], 1),
    "few-rows": ("f4", [(16, 2048, 2048)], 2),
    "four-rows": ("f4", [(4, 2048, 2048)], 2),
    "medium": ("f4", [(256, 256, 256)], 10),
    "small": ("f4", [(16, 16, 16)], 1000),
    "tiny": ("f4", [(2, 2, 2)], 1000),
    "one-row": ("f4", [(1, 2048, 2048)], 10),
    "mixed": ("f4", [(16, 2048, 2048), (4, 2048, 2048), (1, 2048, 2048), (200, 200, 200)], 2),
}


def step_of(name: str) -> Callable[[], Any]:
    dtype, shapes, repeats = APPS[name]
    normal = np.random.default_rng(0).standard_normal
    pairs = [(normal((m, k), dtype), normal((k, n), dtype)) for m, n, k in shapes] * repeats

    def step() -> Any:
        for a, b in pairs:
            result = a @ b
        return result

    return step


def time_steps(step: Callable[[], Any], count: int) -> tuple[float, Any]:
    """A step's median seconds, and its last result."""
    times = []
    for _ in range(count):
        start = time.perf_counter()
        result = step()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def main() -> None:
    if len(sys.argv) < 2:
        print(*APPS, sep="\n")
        return
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 40
    seconds, result = time_steps(step_of(sys.argv[1]), count)
    print(sys.argv[1], f"{seconds * 1e3:.3f}", f"{np.linalg.norm(result):.6g}")


if __name__ == "__main__":
    main()
