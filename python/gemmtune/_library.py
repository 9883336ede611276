"""libgemmtune, through ctypes: a context for each device, and a plan for each problem."""

import ctypes
import functools
import os
import threading
from collections.abc import Callable, Sequence
from ctypes import byref, c_char_p, c_double, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from ._files import LIBRARY, point_at_nvidia_wheels

# ctypes cannot read a header, so python/tests/test_header.py compares this file with ours.
# These are in the order of gemmtune.h's enumerations.
Activation = Literal["relu", "gelu", "silu", "swiglu"]
ACTIVATED = {name: name if name == "swiglu" else f"bias_{name}" for name in get_args(Activation)}
DTYPES = ("f32", "f64", "f16", "bf16", "tf32", "f32x3", "e4m3", "i8", "c32", "c64", "i32")
EPILOGUES = ("none", "bias", *ACTIVATED.values())
SCALINGS = ("tensor", "row", "block")
WEIGHTS = ("same", "int4", "mxfp4")
TRANSPOSES = ("n", "t")
LAYOUTS = ("row",)
NO_MATCH = 5
DENSE = -1
FULL_ALIGN = 16

MOST_PLANS = 4096


class Error(RuntimeError):
    """A failure in the library or in the tool."""


class Problem(NamedTuple):
    """The fields of gt_problem in its order, and with the words that a workload has for them."""

    m: int
    n: int
    k: int
    dtype: str = "f32"
    out: str = "f32"
    layout: str = "row"
    transa: str = "n"
    transb: str = "n"
    lda: int = DENSE
    ldb: int = DENSE
    ldc: int = DENSE
    batch: int = 1
    stride_a: int = 0
    stride_b: int = 0
    stride_c: int = 0
    align: int = FULL_ALIGN
    beta: int = 0
    epilogue: str = "none"
    ldd: int = 0
    stride_d: int = 0
    scaling: str = "tensor"
    weights: str = "same"
    group_size: int = 0
    experts: int = 0
    invariant: int = 0
    # The strides of block scales, which are no part of a workload.
    scale_a_down: int = 0
    scale_a_across: int = 0
    scale_b_down: int = 0
    scale_b_across: int = 0

    def struct(self) -> "ctypes.Array[c_int64]":
        values = [
            WORDS[name].index(value) if name in WORDS else value
            for name, value in self._asdict().items()
        ]
        return (c_int64 * (len(values) + 1))(ctypes.sizeof(c_int64) * (len(values) + 1), *values)


WORDS: dict[str, tuple[str, ...]] = {
    "dtype": DTYPES,
    "out": DTYPES,
    "layout": LAYOUTS,
    "transa": TRANSPOSES,
    "transb": TRANSPOSES,
    "epilogue": EPILOGUES,
    "scaling": SCALINGS,
    "weights": WEIGHTS,
}
COLUMNS = Problem._fields[: Problem._fields.index("scale_a_down")]


def buffers(*names: str) -> list[tuple[str, Any]]:
    """Each gt_buffer is its address and its offset."""
    return [field for name in names for field in ((name, c_void_p), (f"{name}_offset", c_size_t))]


class Operands(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        *((name, c_double) for name in ("alpha", "alpha_imag", "beta", "beta_imag")),
        *buffers("a", "b", "c", "bias", "scale_a", "scale_b", "workspace"),
        ("workspace_size", c_size_t),
        *buffers("d", "offsets"),
    )


def operands_at(addresses: dict[str, int]) -> Operands:
    return Operands(ctypes.sizeof(Operands), 1, **addresses)


@functools.cache
def library() -> ctypes.CDLL:
    point_at_nvidia_wheels()
    loaded = ctypes.CDLL(str(LIBRARY))
    loaded.gt_last_message.restype = c_char_p
    loaded.gt_plan_workspace_size.restype = c_size_t
    return loaded


def check(status: int) -> None:
    if status:
        raise Error(library().gt_last_message().decode(errors="replace"))


class Contexts:
    """None is ever freed, since a CUDA graph may still hold its kernels."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.open: dict[str, c_void_p] = {}
        self.profiles: list[Path] = []
        self.is_used = self.is_orphan = False

    def check_process(self) -> None:
        if self.is_orphan:
            raise Error("a forked process cannot use its parent's device; start it with spawn")

    def get(self, device: str) -> c_void_p:
        self.check_process()
        with self.lock:
            if device not in self.open:
                self.is_used = True
                self.add_context(device)
            return self.open[device]

    def add_context(self, device: str) -> None:
        """A profile that cannot be read fails this once, and is forgotten."""
        context = c_void_p()
        check(library().gt_context_open(byref(context), device.encode()))
        for path in self.profiles:
            try:
                add_to(context, path)
            except Error:
                self.profiles.remove(path)
                library().gt_context_free(context)
                raise
        self.open[device] = context

    def note_fork(self) -> None:
        self.lock = threading.Lock()
        self.is_orphan = self.is_used


def add_to(context: c_void_p, path: Path) -> None:
    """A profile for another device is no failure, since it may suit the next context."""
    status = library().gt_context_add_profiles(context, bytes(path))
    if status != NO_MATCH:
        check(status)


contexts = Contexts()
os.register_at_fork(after_in_child=contexts.note_fork)


def reread_profiles() -> None:
    with contexts.lock:
        contexts.open.clear()
    plan_for.cache_clear()


def add_profiles(path: str | os.PathLike[str]) -> None:
    """Adds a profile, a folder of them or an export to those in the usual places."""
    found = Path(path).resolve(strict=True)
    with contexts.lock:
        for context in contexts.open.values():
            add_to(context, found)
        if found not in contexts.profiles:
            contexts.profiles.append(found)
    plan_for.cache_clear()


class Plan:
    def __init__(self, device: str, problem: Problem) -> None:
        self.handle = c_void_p()
        self.free = library().gt_plan_free
        context = contexts.get(device)
        check(library().gt_plan_new(context, problem.struct(), None, byref(self.handle)))
        self.workspace_size: int = library().gt_plan_workspace_size(self.handle)

    def __del__(self) -> None:
        self.free(self.handle)


plan_for = functools.lru_cache(MOST_PLANS)(Plan)


def run_on_host(device: str, problem: Problem, operands: Operands) -> None:
    check(library().gt_gemm_host_ex(contexts.get(device), problem.struct(), byref(operands)))


def run_on_stream(
    device: str,
    problem: Problem,
    operands: Operands,
    stream: int,
    allocate: Callable[[int], tuple[object, int]],
) -> None:
    """`allocate` gives scratch and its address, from a pool that knows of streams and graphs."""
    contexts.check_process()
    plan = plan_for(device, problem)
    if plan.workspace_size:
        _scratch, operands.workspace = allocate(plan.workspace_size)
        operands.workspace_size = plan.workspace_size
    check(library().gt_plan_run_cuda(plan.handle, byref(operands), c_void_p(stream)))


class Weights(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("values", c_void_p), ("scales", c_void_p), ("zeros", c_void_p))


def packed_size(device: str, problem: Problem) -> int:
    size = c_size_t()
    check(library().gt_packed_size(contexts.get(device), problem.struct(), byref(size)))
    return size.value


def pack(device: str, problem: Problem, parts: Sequence[int], packed: int, size: int) -> None:
    """`parts` are the host addresses of the values, the scales and the zeros."""
    weights = byref(Weights(ctypes.sizeof(Weights), *parts))
    context = contexts.get(device)
    check(
        library().gt_pack_weights(
            context, problem.struct(), weights, c_void_p(packed), c_size_t(size)
        )
    )
