"""Turns arrays with their strides into a problem, and runs it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ._arrays import Array, Arrays
from ._library import FULL_ALIGN, Problem, operands_at
from ._shapes import inner_sizes_agree, mismatch

Shape = tuple[int, ...]

# For each dtype of the arrays: our name for it, and the result's dtype. PyTorch traces without the
# library, so what decides a result's shape and dtype is known here too.
TYPES = {
    "float32": ("f32", "float32"),
    "float64": ("f64", "float64"),
    "float16": ("f16", "float16"),
    "bfloat16": ("bf16", "bfloat16"),
    "float8_e4m3fn": ("e4m3", "bfloat16"),
    "int8": ("i8", "int32"),
    "complex64": ("c32", "complex64"),
    "complex128": ("c64", "complex128"),
}
OUTS = {name: ours for name, (ours, _) in TYPES.items()} | {"int32": "i32"}
# Those of x that 4-bit weights multiply.
HALVES = ("float16", "bfloat16")
# Those that autocast takes and gives.
AUTOCAST_DTYPES = (*HALVES, "float32")

# Each recording() that is under way counts the products, by device and problem.
recordings: list[Counter[tuple[str, Problem]]] = []


@contextmanager
def recording() -> Iterator[Counter[tuple[str, Problem]]]:
    counts: Counter[tuple[str, Problem]] = Counter()
    recordings.append(counts)
    try:
        yield counts
    finally:
        recordings[:] = [other for other in recordings if other is not counts]


class Layout(NamedTuple):
    transpose: str
    ld: int
    stride: int


def types_of(dtype: str) -> tuple[str, str]:
    if dtype not in TYPES:
        raise TypeError(f"the dtype is {dtype}; use one of {', '.join(TYPES)}")
    return TYPES[dtype]


def check_dtype(name: str, dtype: str, *allowed: str) -> None:
    if dtype not in allowed:
        raise TypeError(f"{name} is {dtype}; it must be {' or '.join(allowed)}")


def check_operand(
    arrays: Arrays, first: Array, name: str, x: Array | None, dtype: str, shape: Shape | None = None
) -> None:
    """That it is on the first operand's device, and is what the kernel will read it as."""
    if x is None:
        return
    if arrays.gpu(x) != arrays.gpu(first):
        raise ValueError(f"{name} and the first operand are on different devices")
    check_dtype(name, arrays.dtype(x), dtype)
    if shape and tuple(x.shape) != shape:
        raise ValueError(f"{name} is {tuple(x.shape)}; it must be {shape}")


def result_dtype(arrays: Arrays, a: Array, b: Array, bias: Array | None) -> str:
    """Also checks all that makes the kernel's reads safe."""
    out = types_of(arrays.dtype(a))[1]
    check_operand(arrays, a, "the second operand", b, arrays.dtype(a))
    if min(a.ndim, b.ndim) < 2 or a.shape[:-2] != b.shape[:-2] or not inner_sizes_agree(a, b):
        raise mismatch(a, b)
    check_operand(arrays, a, "bias", bias, out, (b.shape[-1],))
    return out


def batch_stride(sizes: Sequence[int], strides: Sequence[int]) -> int | None:
    """The one stride that steps through all of a batch's axes, if there is one."""
    axes = [(size, stride) for size, stride in zip(sizes, strides, strict=True) if size > 1]
    step = span = axes[-1][1] if axes else 0
    for size, stride in reversed(axes):
        if stride != span or stride < 0:
            return None
        span *= size
    return step


def layout_of(shape: Sequence[int], strides: Sequence[int] | None) -> Layout | None:
    """How a kernel can read an array where it lies. An axis of one element has any stride."""
    stride = None if strides is None else batch_stride(shape[:-2], strides[:-2])
    if strides is None or stride is None:
        return None
    (rows, columns), (down, across) = shape[-2:], strides[-2:]
    if (columns == 1 or across == 1) and (rows == 1 or down >= columns):
        return Layout("n", columns if rows == 1 else down, stride)
    if (rows == 1 or down == 1) and (columns == 1 or across >= rows):
        return Layout("t", rows if columns == 1 else across, stride)
    return None


def readable(arrays: Arrays, x: Array) -> tuple[Array, Layout]:
    """The array itself if a kernel can read it, and otherwise a copy."""
    rows, columns = x.shape[-2:]
    layout = layout_of(x.shape, arrays.strides(x)) if rows and columns else None
    return (x, layout) if layout else (arrays.dense(x), Layout("n", columns or 1, rows * columns))


def flat(arrays: Arrays, x: Array | None) -> Array | None:
    """The array itself if its elements lie end to end, and otherwise a copy."""
    if x is None:
        return None
    strides = arrays.strides(x)
    is_flat = strides is not None and (
        math.prod(x.shape) == 1 or batch_stride(x.shape, strides) == 1
    )
    return x if is_flat else arrays.dense(x)


def submit(
    arrays: Arrays, problem: Problem, left: Layout, right: Layout, f32: str, **operands: Array
) -> None:
    """Runs a problem, planned for the types, layouts and alignment that its matrices have."""
    operands["bias"] = flat(arrays, operands["bias"])
    addresses = {name: arrays.address(x) for name, x in operands.items() if x is not None}
    bits = addresses["a"] | addresses["b"] | addresses["c"] | FULL_ALIGN
    problem = problem._replace(transa=left.transpose, lda=left.ld, stride_a=left.stride)
    problem = problem._replace(transb=right.transpose, ldb=right.ld, stride_b=right.stride)
    dtype, out = TYPES[arrays.dtype(operands["a"])][0], OUTS[arrays.dtype(operands["c"])]
    problem = problem._replace(
        dtype=f32 if dtype == "f32" else dtype,
        out=out,
        ldc=operands["c"].shape[-1],
        align=bits & -bits,
    )
    arrays.run(problem, operands_at(addresses), operands["c"])
    if problem.k:
        for counts in recordings:
            counts[arrays.device(operands["c"]), problem] += 1


def new_result(arrays: Arrays, a: Array, b: Array, bias: Array | None) -> Array:
    return arrays.empty(a, (*a.shape[:-1], b.shape[-1]), result_dtype(arrays, a, b, bias))


def multiply(
    arrays: Arrays, a: Array, b: Array, bias: Array | None, epilogue: str, f32: str
) -> Array:
    """A new array of a @ b, for matrices or for batches of one shape."""
    result = new_result(arrays, a, b, bias)
    (m, k), n, batch = a.shape[-2:], b.shape[-1], math.prod(a.shape[:-2])
    if not m * n * batch:
        return result
    (a, left), (b, right) = readable(arrays, a), readable(arrays, b)
    problem = Problem(m, n, k, batch=batch, stride_c=m * n, epilogue=epilogue)
    submit(arrays, problem, left, right, f32, a=a, b=b, c=result, bias=bias)
    return result
