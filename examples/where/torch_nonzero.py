"""Times torch.nonzero at the sizes of where.yaml, by CUDA events, and prints CSV.

`us` is torch.nonzero, which waits for the count so as to size its result. `static_us` is
torch.nonzero_static in a CUDA graph, which like the tuned kernels never waits for the host; it is
empty where PyTorch cannot run that.
"""

import argparse
import math
import statistics
import sys
from collections.abc import Callable

import torch

MAX_MASKS = 64
ROUNDS = 9


def median_us(work: Callable[[], object], calls: int) -> float:
    work()
    samples = []
    for _ in range(ROUNDS):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        work()
        end.record()
        end.synchronize()
        samples.append(start.elapsed_time(end) * 1e3 / calls)
    return statistics.median(samples)


def make_masks(n: int, percent: int) -> list[torch.Tensor]:
    """As in gemm-tune, enough copies for the runs to fill the L2 cache twice."""
    cache = torch.cuda.get_device_properties(0).L2_cache_size
    copies = min(math.ceil(2 * cache / (n + 8 * n * percent / 100)), MAX_MASKS)
    mask = torch.rand(n, device="cuda") < percent / 100
    return [mask.clone() for _ in range(copies)] * math.ceil(16 / copies)


def time_static(masks: list[torch.Tensor]) -> str:
    size = int(masks[0].sum())
    graph = torch.cuda.CUDAGraph()
    try:
        torch.nonzero_static(masks[0], size=size)
        with torch.cuda.graph(graph):
            results = [torch.nonzero_static(mask, size=size) for mask in masks]
    except (AttributeError, RuntimeError) as error:
        print(f"torch.nonzero_static: {str(error).splitlines()[0]}", file=sys.stderr)
        return ""
    return f"{median_us(graph.replay, len(results)):.3f}"


def time_nonzero(masks: list[torch.Tensor]) -> str:
    return f"{median_us(lambda: [torch.nonzero(mask) for mask in masks], len(masks)):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--percent", type=int, nargs="+", default=[1, 50, 99])
    parser.add_argument("--n", type=int, nargs="+", default=[10**i for i in range(2, 8)])
    arguments = parser.parse_args()
    print("percent,n,us,static_us")
    for percent in arguments.percent:
        for n in arguments.n:
            masks = make_masks(n, percent)
            print(percent, n, time_nonzero(masks), time_static(masks), sep=",", flush=True)


if __name__ == "__main__":
    main()
