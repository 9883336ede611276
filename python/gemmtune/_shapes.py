"""The shapes of matmul and linear, in terms of one product of matrices or of equal batches.

PyTorch traces this file, and differentiates through it.
"""

import math
from collections.abc import Callable
from itertools import zip_longest

from ._arrays import Array

Product = Callable[[Array, Array], Array]


def mismatch(a: Array, b: Array) -> ValueError:
    return ValueError(f"the shapes {tuple(a.shape)} and {tuple(b.shape)} do not multiply")


def inner_sizes_agree(a: Array, b: Array) -> bool:
    return bool(a.ndim and b.ndim and a.shape[-1] == b.shape[-min(b.ndim, 2)])


def fold(x: Array, axes: int) -> Array:
    """With its first so many axes as one."""
    return x.reshape((math.prod(x.shape[:axes]), *x.shape[axes:]))


def by_rows(product: Product, a: Array, b: Array) -> Array:
    """With a single matrix b, all of a's leading axes are rows of one product."""
    result = product(fold(a, a.ndim - 1), b)
    return result.reshape((*a.shape[:-1], result.shape[1]))


def broadcast_shape(a: Array, b: Array) -> tuple[int, ...]:
    pairs = list(zip_longest(a.shape[:-2][::-1], b.shape[:-2][::-1], fillvalue=1))[::-1]
    if any(left != right and left != 1 and right != 1 for left, right in pairs):
        raise ValueError(f"the batches of {tuple(a.shape)} and {tuple(b.shape)} do not broadcast")
    return tuple(right if left == 1 else left for left, right in pairs)


def as_matmul(
    product: Product, broadcast: Callable[[Array, tuple[int, ...]], Array], a: Array, b: Array
) -> Array:
    if not inner_sizes_agree(a, b):
        raise mismatch(a, b)
    if b.ndim == 1:
        return by_rows(product, a, b[:, None])[..., 0]
    if b.ndim == 2:
        return by_rows(product, a, b)
    if a.ndim == 1:
        return as_matmul(product, broadcast, a[None], b)[..., 0, :]
    batch = broadcast_shape(a, b)
    return product(broadcast(a, (*batch, *a.shape[-2:])), broadcast(b, (*batch, *b.shape[-2:])))
