"""matmul and linear."""

import sys
from typing import Literal, TypeVar, cast

from ._arrays import Array, Arrays, CuPy, NumPy
from ._product import multiply
from ._shapes import Product, as_linear, as_matmul

T = TypeVar("T")
F32 = Literal["f32", "tf32", "f32x3"]
Activation = Literal["relu", "gelu", "silu"]

# So that an exported program finds the op before any call of ours.
if "torch" in sys.modules:
    from . import _torch  # noqa: F401


def are_all(module: str, kind: str, given: list[Array]) -> bool:
    """A library that was never imported has made no arrays."""
    return module in sys.modules and all(
        isinstance(x, getattr(sys.modules[module], kind)) for x in given
    )


def prepare(
    a: Array, b: Array, bias: Array | None, epilogue: str, f32: str
) -> tuple[Arrays, Product]:
    """The arrays' library, and its product with this epilogue."""
    if f32 not in ("f32", "tf32", "f32x3"):
        raise ValueError(f"f32 is {f32!r}; use 'f32', 'tf32' or 'f32x3'")
    given = [a, b] if bias is None else [a, b, bias]
    if are_all("torch", "Tensor", given):
        from ._torch import arrays, autocast, product

        return arrays, lambda x, y: product(autocast(x), autocast(y), autocast(bias), epilogue, f32)
    for kind in (NumPy(), CuPy()):
        if are_all(kind.module, "ndarray", given):
            return kind, lambda x, y: multiply(kind, x, y, bias, epilogue, f32)  # noqa: B023
    names = ", ".join(f"{type(x).__module__}.{type(x).__name__}" for x in given)
    raise TypeError(f"got {names}; use arrays of NumPy, of PyTorch or of CuPy, all of one kind")


def matmul(a: T, b: T, *, f32: F32 = "f32") -> T:
    """a @ b, with NumPy's rules for vectors and batches, on the arrays' device and stream.

    `f32` says how float32 may be multiplied: as it is, cut to tf32, or split for tensor cores.
    """
    arrays, product = prepare(a, b, None, "none", f32)
    return cast(T, as_matmul(product, arrays.broadcast, a, b))


def linear(
    x: T,
    weight: T,
    bias: T | None = None,
    *,
    activation: Activation | None = None,
    f32: F32 = "f32",
) -> T:
    """activation(x @ weight.T + bias) in one kernel. gelu is the tanh form."""
    if activation not in (None, "relu", "gelu", "silu"):
        raise ValueError(f"the activation is {activation!r}; use 'relu', 'gelu' or 'silu'")
    if activation and bias is None:
        raise ValueError("an activation needs a bias, which may be zeros")
    epilogue = "none" if bias is None else f"bias_{activation}" if activation else "bias"
    _, product = prepare(x, weight, bias, epilogue, f32)
    return cast(T, as_linear(product, x, weight))
