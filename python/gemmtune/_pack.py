"""Packs 4-bit weights from the layouts that checkpoints have, with NumPy on the host.

Every tensor may have one more axis in front, for experts.
"""

import math
from typing import Any, NamedTuple

from . import _library
from ._arrays import Array, Arrays, library_of
from ._product import HALVES, OUTS, check_dtype

GROUP_SIZES = (128, 64, 32)
MXFP4_GROUP = 32
# Where each of eight neighbouring columns lies among a word's nibbles.
AWQ_ORDER = [0, 4, 1, 5, 2, 6, 3, 7]


class PackedWeight(NamedTuple):
    """A weight for `linear`. It belongs to this device and this version, so never store it."""

    data: Array
    shape: tuple[int, ...]  # (n, k) or (experts, n, k)
    dtype: str  # of the x that it multiplies
    weights: str
    group_size: int
    order: Array | None  # under act-order, the columns of x as the weight now has them
    device: str


def numpy() -> Any:
    """Only packing needs it."""
    import numpy

    return numpy


def download(arrays: Arrays, name: str, x: Array, *dtypes: str) -> Array:
    check_dtype(name, arrays.dtype(x), *dtypes)
    if x.ndim not in (2, 3):
        raise ValueError(f"{name} is {tuple(x.shape)}; it must be a matrix, or one an expert")
    return arrays.download(x)


def as_bytes(words: Array) -> Array:
    return numpy().ascontiguousarray(words).view("u1")


def nibbles(words: Array) -> Array:
    """Spreads the last axis out, low nibble first."""
    data = as_bytes(words)
    return numpy().stack([data & 15, data >> 4], -1).reshape(*words.shape[:-1], -1)


def joined(even: Array, odd: Array) -> Array:
    """Makes bytes of nibbles, in the place of the even ones."""
    even[..., : odd.shape[-1]] |= odd << 4
    return even


def paired(values: Array) -> Array:
    """The opposite of nibbles()."""
    return joined(values[..., 0::2].copy(), values[..., 1::2])


def transposed(x: Array) -> Array:
    return x.swapaxes(-1, -2)


def find_group_size(k: int, groups: int, given: int | None) -> int:
    """What the checkpoint has, which may be a multiple of ours, or all of k."""
    if given and given > 0 and math.ceil(k / given) != groups:
        raise ValueError(
            f"a group_size of {given} makes {math.ceil(k / given)} groups in a k of {k}, and there "
            f"are {groups}; the weights must have 4 bits"
        )
    if groups == 1 and (not given or given < 0 or given % GROUP_SIZES[-1]):
        return math.ceil(k / GROUP_SIZES[0]) * GROUP_SIZES[0]
    sizes = {given} if given else {*GROUP_SIZES, 256, 0 if k % groups else k // groups}
    fitting = sorted(size for size in sizes if size > 0 and math.ceil(k / size) == groups)
    size, *others = [size for size in fitting if size % GROUP_SIZES[-1] == 0] or [0]
    if others:
        raise ValueError(
            f"{groups} groups in a k of {k} could be of {size} or of {others[0]}; give group_size"
        )
    if not size:
        raise ValueError(
            f"there are {groups} groups in a k of {k}; the group size must be a multiple of "
            f"{GROUP_SIZES[-1]}, and the weights must have 4 bits"
        )
    return size


def find_order(arrays: Arrays, g_idx: Array | None, k: int, group_size: int) -> Array | None:
    """Sorting k by group turns act-order into plain groups. None if it is sorted already."""
    if g_idx is None:
        return None
    np = numpy()
    if tuple(g_idx.shape[-1:]) != (k,):
        raise ValueError(f"g_idx is {tuple(g_idx.shape)}; it must hold {k} groups' numbers")
    groups, plain = arrays.download(g_idx).reshape(-1, k), np.arange(k) // group_size
    if (groups != groups[0]).any():
        raise ValueError("act-order (g_idx) differs between experts, which is not supported")
    order = np.argsort(groups[0], kind="stable")
    if (groups[0, order] != plain).any():
        raise ValueError(f"act-order (g_idx) has groups of other sizes than {group_size}")
    return None if (groups[0] == plain).all() else order


def pack(
    arrays: Arrays,
    like: Array,
    weights: str,
    dtype: str,
    parts: tuple[Array, Array, Array | None],
    group_size: int | None,
    g_idx: Array | None = None,
    k: int | None = None,
) -> PackedWeight:
    """`parts` are on the host: the values as (n, k / 2) bytes, the scales, and the zeros."""
    np = numpy()
    values, scales, zeros = parts
    *experts, n, k = shape = (*values.shape[:-1], k or 2 * values.shape[-1])
    if not values.size or scales.shape[:-1] != shape[:-1] or not scales.size:
        raise ValueError(f"the scales {scales.shape} do not fit 4-bit weights of {shape}")
    if zeros is not None and zeros.shape != scales.shape:
        raise ValueError(f"the zeros {zeros.shape} do not fit the scales {scales.shape} in 4 bits")
    theirs = find_group_size(k, scales.shape[-1], group_size)
    ours = next(size for size in GROUP_SIZES if theirs % size == 0)
    order = find_order(arrays, g_idx, k, theirs)
    values = values[..., : (k + 1) // 2] if order is None else paired(nibbles(values)[..., order])
    groups = np.arange(0, k, ours) // theirs
    dense = [
        None if part is None else np.ascontiguousarray(part)
        for part in (
            values,
            scales[..., groups],
            None if zeros is None else zeros[..., groups],
        )
    ]
    problem = _library.Problem(1, n, k, OUTS[dtype], OUTS[dtype], weights=weights)
    problem = problem._replace(group_size=ours, experts=sum(experts))
    device = arrays.device(like)
    data = np.empty(_library.packed_size(device, problem), "u1")
    addresses = [0 if part is None else part.ctypes.data for part in dense]
    _library.pack(device, problem, addresses, data.ctypes.data, data.size)
    order = None if order is None else arrays.upload(like, order)
    return PackedWeight(arrays.upload(like, data), shape, dtype, weights, ours, order, device)


def read_scales(arrays: Arrays, scales: Array) -> tuple[Array, str]:
    return download(arrays, "scales", scales, *HALVES), arrays.dtype(scales)


def read_words(arrays: Arrays, name: str, words: Array) -> Array:
    return download(arrays, name, words, "int32", "uint32")


def pack_gptq(
    qweight: Array,
    qzeros: Array,
    scales: Array,
    g_idx: Array | None = None,
    *,
    v2: bool = False,
    group_size: int | None = None,
) -> PackedWeight:
    """From GPTQ's 4-bit tensors. The classic form stores each zero less 1, and `v2` does not."""
    arrays = library_of(qweight, qzeros, scales, g_idx)
    host_scales, dtype = read_scales(arrays, scales)
    values = as_bytes(transposed(read_words(arrays, "qweight", qweight)))
    zeros = transposed(nibbles(read_words(arrays, "qzeros", qzeros))) + numpy().uint8(not v2)
    parts = values, transposed(host_scales), zeros
    return pack(arrays, qweight, "int4", dtype, parts, group_size, g_idx)


def pack_awq(
    qweight: Array, qzeros: Array, scales: Array, *, group_size: int | None = None
) -> PackedWeight:
    """From AWQ's 4-bit tensors, in its GEMM form."""
    arrays = library_of(qweight, qzeros, scales)
    host_scales, dtype = read_scales(arrays, scales)

    words = read_words(arrays, "qweight", qweight)

    def by_column(words: Array) -> Array:
        """From (k, n / 8) words to (n, k) bytes."""
        words = numpy().ascontiguousarray(transposed(words))
        columns = [(words >> 4 * at).astype("u1") & 15 for at in AWQ_ORDER]
        *experts, eighth, depth = words.shape
        return numpy().stack(columns, -2).reshape(*experts, 8 * eighth, depth)

    # Half of k at a time, which needs less memory than paired() on the whole.
    values = joined(by_column(words[..., 0::2, :]), by_column(words[..., 1::2, :]))
    parts = values, transposed(host_scales), by_column(read_words(arrays, "qzeros", qzeros))
    return pack(arrays, qweight, "int4", dtype, parts, group_size, k=words.shape[-2])


def pack_compressed_tensors(
    weight_packed: Array,
    weight_scale: Array,
    weight_zero_point: Array | None = None,
    weight_g_idx: Array | None = None,
    *,
    k: int | None = None,
    group_size: int | None = None,
) -> PackedWeight:
    """From compressed-tensors' 4-bit pack-quantized form. Give `k` if it is no multiple of 8."""
    arrays = library_of(weight_packed, weight_scale, weight_zero_point, weight_g_idx)
    scales, dtype = read_scales(arrays, weight_scale)
    values, zeros = as_bytes(read_words(arrays, "weight_packed", weight_packed)), None
    n, padded = values.shape[-2], 2 * values.shape[-1]
    if k is not None and not padded - 8 < k <= padded:
        raise ValueError(f"k is {k}, and weight_packed holds {padded} values of 4 bits in a row")
    if weight_zero_point is not None:
        zeros = nibbles(transposed(read_words(arrays, "weight_zero_point", weight_zero_point)))
        zeros = transposed(zeros[..., :n] if zeros.shape[-1] < n + 8 else zeros)
    parts = values, scales, zeros
    return pack(arrays, weight_packed, "int4", dtype, parts, group_size, weight_g_idx, k)


def pack_mxfp4(blocks: Array, scales: Array, *, dtype: object = "bfloat16") -> PackedWeight:
    """From MXFP4's bytes: blocks (n, k / 32, 16) or (n, k / 2), and scales (n, k / 32)."""
    arrays, name = library_of(blocks, scales), dtype_name(dtype)
    check_dtype("the dtype", name, *HALVES)
    if blocks.ndim == scales.ndim + 1:
        blocks = blocks.reshape(*blocks.shape[:-2], -1)
    values = download(arrays, "blocks", blocks, "uint8")
    exponents = download(arrays, "scales", scales, "uint8")
    return pack(arrays, blocks, "mxfp4", name, (values, exponents, None), MXFP4_GROUP)


def dtype_name(dtype: object) -> str:
    """Of a string, or of any library's dtype."""
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")
