"""matmul and linear."""

import sys
from typing import Literal, TypeVar, cast, get_args

from . import _layer
from ._arrays import Array, Arrays, library_of
from ._library import ACTIVATED, Activation
from ._pack import PackedWeight, dtype_name
from ._product import AUTOCAST_DTYPES, multiply
from ._shapes import Product, as_matmul, by_rows, fold, inner_sizes_agree

T = TypeVar("T")
F32 = Literal["f32", "tf32", "f32x3"]
F32_MODES = get_args(F32)

# So that an exported program finds the ops before any call of ours.
if "torch" in sys.modules:
    from . import _torch  # noqa: F401


def check_f32(f32: str) -> None:
    if f32 not in F32_MODES:
        raise ValueError(f"f32 is {f32!r}; use one of {', '.join(F32_MODES)}")


def autocast(arrays: Arrays, x: Array, *others: Array, only: str | None = None) -> list[Array]:
    """All the inputs. They follow autocast if x can, and if it gives x the `only` dtype allowed."""
    cast_x = arrays.autocast(x)
    if arrays.dtype(cast_x) not in ((only,) if only else AUTOCAST_DTYPES):
        return [x, *others]
    return [cast_x, *map(arrays.autocast, others)]


def product_of(arrays: Arrays, bias: Array | None, epilogue: str, f32: str) -> Product:
    return lambda a, b: arrays.call(multiply, a, b, bias, epilogue, f32)


def matmul(a: T, b: T, *, f32: F32 = "f32") -> T:
    """a @ b, with NumPy's rules for vectors and batches, on the arrays' device and stream.

    `f32` says how float32 may be multiplied: as it is, cut to tf32, or split for tensor cores.
    """
    check_f32(f32)
    arrays = library_of(a, b)
    a, b = autocast(arrays, a, b)
    return cast(T, as_matmul(product_of(arrays, None, "none", f32), arrays.broadcast, a, b))


def epilogue_of(activation: str | None, has_bias: bool) -> str:
    if activation is None:
        return "bias" if has_bias else "none"
    if activation not in tuple(ACTIVATED):
        raise ValueError(f"the activation is {activation!r}; use one of {', '.join(ACTIVATED)}")
    if ACTIVATED[activation].startswith("bias") and not has_bias:
        raise ValueError(f"{activation} needs a bias, which may be zeros")
    return ACTIVATED[activation]


def fit_to_packed(arrays: Arrays, rows: Array, weight: PackedWeight, offsets: Array) -> Array:
    """The packed form cannot say what it holds, so this is its whole check."""
    experts = _layer.experts_of(offsets)
    if (*experts, weight.shape[-2], rows.shape[1]) != weight.shape:
        raise ValueError(
            f"x has {rows.shape[1]} columns and offsets is {experts or None}, "
            f"which do not fit a weight of {weight.shape}"
        )
    if arrays.dtype(rows) != weight.dtype:
        raise TypeError(f"x is {arrays.dtype(rows)}; the weight was packed for {weight.dtype}")
    if arrays.device(rows) != weight.device:
        raise ValueError(
            f"x is on {arrays.device(rows)}; the weight was packed for {weight.device}"
        )
    return rows if weight.order is None else rows[:, weight.order]


def linear(
    x: T,
    weight: T | PackedWeight,
    bias: T | None = None,
    *,
    activation: Activation | None = None,
    f32: F32 = "f32",
    x_scale: T | None = None,
    weight_scale: T | None = None,
    offsets: T | None = None,
    out_dtype: object = None,
    invariant: bool = False,
) -> T:
    """activation(x @ weight.T + bias) in one kernel.

    gelu is the tanh form. For swiglu, the weight's rows alternate gate and up, and the result has
    half as many columns. The scales are for fp8 and int8: one value, one a row, or one a block.
    With `offsets`, x's rows are sorted by expert and each expert's end there. With `invariant`, a
    row's bits do not depend on the other rows.
    """
    check_f32(f32)
    epilogue = epilogue_of(activation, bias is not None)
    given: Array = x
    matrix: Array = weight
    packed = weight if isinstance(weight, PackedWeight) else None
    data = matrix if packed is None else packed.data
    arrays = library_of(x, data, bias, x_scale, weight_scale, offsets)
    # out_dtype, 8-bit inputs and a weight that was packed for another dtype settle the types.
    if out_dtype is None:
        only = None if packed is None else packed.dtype
        given, data, bias = autocast(arrays, given, data, bias, only=only)
    is_plain = all(e is None for e in (packed, x_scale, weight_scale, offsets, out_dtype))
    is_plain = is_plain and not invariant and epilogue != "swiglu"
    if is_plain and data.ndim == 2 and inner_sizes_agree(given, right := data.swapaxes(0, 1)):
        return cast(T, by_rows(product_of(arrays, bias, epilogue, f32), given, right))
    # A layer checks the rest of its weight's shape itself.
    if is_plain or not given.ndim or len(matrix.shape) < 2:
        raise ValueError(
            f"x is {tuple(given.shape)} and the weight {tuple(matrix.shape)}; "
            "they must be (..., k) and (n, k)"
        )

    scale: Array = x_scale
    if scale is not None and given.ndim > 2 and scale.shape[: given.ndim - 1] == given.shape[:-1]:
        scale = fold(scale, given.ndim - 1)

    def layer(rows: Array, data: Array) -> Array:
        fields = _layer.Layer(
            x=rows if packed is None else fit_to_packed(arrays, rows, packed, offsets),
            weight=data,
            bias=bias,
            x_scale=scale,
            weight_scale=weight_scale,
            offsets=offsets,
            epilogue=epilogue,
            f32=f32,
            out="" if out_dtype is None else dtype_name(out_dtype),
            invariant=invariant,
            weights="same" if packed is None else packed.weights,
            n=matrix.shape[-2],
            group_size=0 if packed is None else packed.group_size,
        )
        return arrays.call(_layer.apply, *fields)

    return cast(T, by_rows(layer, given, data))
