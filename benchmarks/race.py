"""Times PyTorch callables side by side, on a stream that can be captured."""

import math
import statistics
from collections.abc import Callable, Sequence

import torch

Step = Callable[[], torch.Tensor]

ROUNDS = 6
WINDOW_US = 8000  # of each side in each round
MOST_CALLS = 100


def elapsed_us(work: Callable[[], object]) -> float:
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    start.record()
    work()
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end)) * 1e3


def capture(steps: Sequence[Step]) -> tuple[torch.cuda.CUDAGraph, int]:
    """A graph that goes through the steps for about a window, and how many calls it holds."""
    for step in steps:
        step()
    wanted = min(MOST_CALLS, WINDOW_US / elapsed_us(steps[0]))
    calls = list(steps) * math.ceil(wanted / len(steps))
    graph = torch.cuda.CUDAGraph()
    graph.capture_begin()
    for step in calls:
        step()
    graph.capture_end()
    graph.replay()
    return graph, len(calls)


def race(sides: Sequence[Sequence[Step]]) -> list[float]:
    """Each side's microseconds a call: the median of rounds that go forwards and backwards.

    A side's steps do the same work on different memory, so that none finds its inputs in a cache.
    """
    graphs = [capture(steps) for steps in sides]
    times: list[list[float]] = [[] for _ in sides]
    order = list(zip(graphs, times, strict=True))
    for _ in range(ROUNDS):
        for (graph, calls), own in order:
            own.append(elapsed_us(graph.replay) / calls)
        order.reverse()
    return [statistics.median(own) for own in times]
