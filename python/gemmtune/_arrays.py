"""What a product needs to know of an array, for each library of arrays."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from ._library import Operands, Problem, run_on_host, run_on_stream

Array = Any


def chosen_device() -> str | None:
    """With none, the tool goes by its local rank."""
    return os.environ.get("GEMMTUNE_DEVICE") or None


class Arrays(ABC):
    """All three libraries have `shape`, `ndim`, `reshape` and `swapaxes` alike."""

    @abstractmethod
    def dtype(self, x: Array) -> str:
        """By NumPy's name for it."""

    @abstractmethod
    def strides(self, x: Array) -> Sequence[int] | None:
        """In elements, or None if a kernel cannot read the elements where they are."""

    @abstractmethod
    def address(self, x: Array) -> int: ...

    @abstractmethod
    def gpu(self, x: Array) -> int | None:
        """The CUDA device that holds it, or None for the host."""

    @abstractmethod
    def stream(self, gpu: int) -> int: ...

    @abstractmethod
    def empty(self, like: Array, shape: Sequence[int], dtype: str) -> Array: ...

    @abstractmethod
    def dense(self, x: Array) -> Array:
        """A copy, row by row."""

    @abstractmethod
    def broadcast(self, x: Array, shape: Sequence[int]) -> Array: ...

    @abstractmethod
    def download(self, x: Array) -> Array:
        """As NumPy's array, with a floating type's bits as integers if NumPy lacks the type."""

    @abstractmethod
    def upload(self, like: Array, host: Array) -> Array:
        """NumPy's array as this library's, on another one's device."""

    # PyTorch has its own forms of these two.

    def autocast(self, x: Array | None) -> Array | None:
        return x

    def call(self, function: Callable[..., Array], *arguments: object) -> Array:
        """Calls _product.multiply or _layer.apply."""
        return function(self, *arguments)

    def device(self, x: Array) -> str:
        """As gemm-tune names it."""
        gpu = self.gpu(x)
        return (chosen_device() or "0") if gpu is None else f"cuda:{gpu}"

    def run(self, problem: Problem, operands: Operands, result: Array) -> None:
        def allocate(size: int) -> tuple[Array, int]:
            scratch = self.empty(result, [size], "int8")
            return scratch, self.address(scratch)

        gpu, device = self.gpu(result), self.device(result)
        if gpu is None:
            run_on_host(device, problem, operands)
        else:
            run_on_stream(device, problem, operands, self.stream(gpu), allocate)


class NumPy(Arrays):
    module = "numpy"

    def dtype(self, x: Array) -> str:
        return str(x.dtype.name)

    def strides(self, x: Array) -> Sequence[int] | None:
        size = x.itemsize
        is_odd = self.address(x) % x.dtype.alignment or any(step % size for step in x.strides)
        return None if is_odd or not x.dtype.isnative else [step // size for step in x.strides]

    def address(self, x: Array) -> int:
        return int(x.ctypes.data)

    def gpu(self, x: Array) -> int | None:
        return None

    def stream(self, gpu: int) -> int:
        return 0

    def empty(self, like: Array, shape: Sequence[int], dtype: str) -> Array:
        return sys.modules[self.module].empty(shape, dtype)

    def dense(self, x: Array) -> Array:
        return x.astype(x.dtype.newbyteorder("="), order="C")

    def broadcast(self, x: Array, shape: Sequence[int]) -> Array:
        return sys.modules[self.module].broadcast_to(x, shape)

    def download(self, x: Array) -> Array:
        return self.dense(x)

    def upload(self, like: Array, host: Array) -> Array:
        return host


class CuPy(NumPy):
    module = "cupy"

    def address(self, x: Array) -> int:
        return int(x.data.ptr)

    def gpu(self, x: Array) -> int | None:
        return int(x.device.id)

    def stream(self, gpu: int) -> int:
        return int(sys.modules["cupy"].cuda.get_current_stream(gpu).ptr)

    def empty(self, like: Array, shape: Sequence[int], dtype: str) -> Array:
        with like.device:
            return super().empty(like, shape, dtype)

    def dense(self, x: Array) -> Array:
        with x.device:
            return x.copy(order="C")

    def download(self, x: Array) -> Array:
        return x.get()

    def upload(self, like: Array, host: Array) -> Array:
        with like.device:
            return sys.modules["cupy"].asarray(host, blocking=True)


def are_all(module: str, kind: str, given: Sequence[Array]) -> bool:
    """A library that was never imported has made no arrays."""
    return module in sys.modules and all(
        x is None or isinstance(x, getattr(sys.modules[module], kind)) for x in given
    )


def library_of(*given: Array | None) -> Arrays:
    if are_all("torch", "Tensor", given):
        from ._torch import arrays

        return arrays
    for kind in (NumPy(), CuPy()):
        if are_all(kind.module, "ndarray", given):
            return kind
    names = ", ".join(f"{type(x).__module__}.{type(x).__name__}" for x in given if x is not None)
    raise TypeError(f"got {names}; use arrays of NumPy, of PyTorch or of CuPy, all of one kind")
