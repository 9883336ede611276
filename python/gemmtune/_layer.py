"""A served model's layer: one product with scales, 4-bit weights, experts or swiglu."""

import math
from functools import partial
from typing import Any, NamedTuple

from ._arrays import Array, Arrays
from ._library import Error, Problem
from ._product import (
    OUTS,
    Layout,
    check_operand,
    flat,
    layout_of,
    readable,
    submit,
    types_of,
)

BLOCK = 128
SCALED_OUT = "bfloat16"  # the usual result of a product with scales
ROW_SCALED_OUT = "float16"  # the one that the library gives only with a scale for each row or block


class Scales(NamedTuple):
    scaling: str = "tensor"
    x: Array | None = None
    weight: Array | None = None
    x_strides: tuple[int, int] = (0, 0)


def experts_of(offsets: Array | None) -> tuple[int, ...]:
    """The axis that the weight, the bias and the weight's scales begin with, if any."""
    return () if offsets is None else tuple(offsets.shape)


class Layer(NamedTuple):
    """x is a matrix. Unless it is packed, the weight is (n, k), or (experts, n, k) with offsets."""

    x: Array
    weight: Array
    bias: Array | None
    x_scale: Array | None
    weight_scale: Array | None
    offsets: Array | None
    epilogue: str
    f32: str
    out: str  # or "" for the usual one
    invariant: bool
    weights: str
    n: int
    group_size: int

    def result_dtype(self, arrays: Arrays) -> str:
        dtype = arrays.dtype(self.x)
        is_scaled = self.x_scale is not None or self.weight_scale is not None
        usual = SCALED_OUT if dtype == "int8" and is_scaled else types_of(dtype)[1]
        if self.out and self.out not in OUTS:
            raise TypeError(f"out_dtype is {self.out}; leave it out for {usual}")
        return self.out or usual

    def new_result(self, arrays: Arrays) -> Array:
        columns = self.n // 2 if self.epilogue == "swiglu" else self.n
        return arrays.empty(self.x, (self.x.shape[0], columns), self.result_dtype(arrays))

    def check(self, arrays: Arrays) -> None:
        """With scales(), all that makes the kernel's reads safe."""
        experts, k = experts_of(self.offsets), self.x.shape[1]
        if self.offsets is not None and (len(experts) != 1 or not experts[0]):
            raise ValueError(f"offsets is {experts}; it must hold each expert's end")
        check = partial(check_operand, arrays, self.x)
        check("bias", self.bias, self.result_dtype(arrays), (*experts, self.n))
        check("x_scale", self.x_scale, "float32")
        check("weight_scale", self.weight_scale, "float32")
        check("offsets", self.offsets, "int32")
        if self.weights == "same":
            check("weight", self.weight, arrays.dtype(self.x), (*experts, self.n, k))
        else:
            check("weight", self.weight, "uint8")

    def scales(self, arrays: Arrays) -> Scales:
        """The scaling that the scales' shapes stand for."""
        x, weight = self.x_scale, self.weight_scale
        if x is None and weight is None:
            return Scales()
        if x is None or weight is None:
            raise ValueError("give both x_scale and weight_scale")
        (m, k), n, experts = self.x.shape, self.n, experts_of(self.offsets)
        x_is_one, weight_is_one = math.prod(x.shape) == 1, is_column(weight, experts, 1)
        # The library has no tensor scales for these types, and rows of one scale do as well. They
        # round differently, and a single row's scale looks like a tensor's: invariance needs rows.
        needs_rows = arrays.dtype(self.x) == "int8" or self.out == ROW_SCALED_OUT or self.invariant
        if x_is_one and weight_is_one and not needs_rows:
            return Scales("tensor", flat(arrays, x), flat(arrays, weight))
        if (x_is_one or is_column(x, (), m)) and (weight_is_one or is_column(weight, experts, n)):
            x = arrays.broadcast(x.reshape(-1), (m,))
            weight = arrays.broadcast(weight.reshape(*experts, -1), (*experts, n))
            return Scales("row", flat(arrays, x), flat(arrays, weight))
        depth = math.ceil(k / BLOCK)
        shapes = (m, depth), (*experts, math.ceil(n / BLOCK), depth)
        if (tuple(x.shape), tuple(weight.shape)) != shapes:
            raise ValueError(
                f"x_scale is {tuple(x.shape)} and weight_scale {tuple(weight.shape)}; use one "
                f"value a matrix, or one a row, or for blocks {shapes[0]} and {shapes[1]}"
            )
        # PyTorch and DeepGEMM keep these column by column.
        layout = layout_of(x.shape, arrays.strides(x))
        if layout and layout.transpose == "t":
            return Scales("block", x, flat(arrays, weight), (1, layout.ld))
        return Scales("block", flat(arrays, x), flat(arrays, weight))


def is_column(scale: Array, experts: tuple[int, ...], size: int) -> bool:
    shapes = [(*experts, size), (*experts, size, 1), *([experts] if size == 1 else [])]
    return tuple(scale.shape) in shapes


def describe(layer: Layer, scales: Scales) -> Problem:
    return Problem(
        m=layer.x.shape[0],
        n=layer.n,
        k=layer.x.shape[1],
        epilogue=layer.epilogue,
        scaling=scales.scaling,
        scale_a_down=scales.x_strides[0],
        scale_a_across=scales.x_strides[1],
        weights=layer.weights,
        group_size=layer.group_size,
        experts=sum(experts_of(layer.offsets)),
        invariant=int(layer.invariant),
    )


def apply(arrays: Arrays, *fields: Any) -> Array:
    """Takes the fields of a Layer one by one, as a custom op must."""
    layer = Layer(*fields)
    layer.check(arrays)
    # A wrong shape is a ValueError, and an empty result never reaches the library.
    if layer.epilogue == "swiglu" and layer.n % 2:
        raise ValueError(f"the weight has {layer.n} rows; swiglu needs pairs of gate and up")
    result = layer.new_result(arrays)
    if not math.prod(result.shape):
        return result
    scales = layer.scales(arrays)
    x, left = readable(arrays, layer.x)

    def run(weight: Array) -> None:
        right = Layout("t", x.shape[1], 0)
        if layer.weights == "same":
            weight, right = readable(arrays, weight.swapaxes(-1, -2))
        submit(
            arrays,
            describe(layer, scales),
            left,
            right,
            layer.f32,
            a=x,
            b=weight,
            c=result,
            bias=layer.bias,
            scale_a=scales.x,
            scale_b=scales.weight,
            offsets=flat(arrays, layer.offsets),
        )

    try:
        run(layer.weight)
    except Error as error:
        # The library refuses experts that overlap, as those of a broadcast matrix do.
        if "overlap" not in str(error):
            raise
        run(arrays.dense(layer.weight))
    return result
