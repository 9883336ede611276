"""Scales, experts, swiglu and packed weights, against each format written out plainly."""

import numpy as np
import pytest

import gemmtune

N, K, GROUP, ROWS = 16, 160, 64, 7
OFFSETS = np.array([2, 2, 6], np.int32)
rng = np.random.default_rng(0)


def whole(low, high, *shape, dtype=np.int64):
    return rng.integers(low, high + 1, shape).astype(dtype)


def powers(*shape, dtype=np.float32):
    return (2.0 ** whole(-2, 1, *shape)).astype(dtype)


def words(values, order=range(8)):
    """Packs the last axis into int32: nibble i of a word is its element order[i]."""
    eights = values.reshape(*values.shape[:-1], -1, 8)
    return sum(eights[..., at] << 4 * i for i, at in enumerate(order)).astype("u4").view("i4")


def check(packed, weight):
    """The sums are exact in f32, so the packed weight must give the plain one's bits."""
    x = whole(-2, 2, ROWS, weight.shape[-1], dtype=np.float16)
    if weight.ndim == 2:
        result, expected = gemmtune.linear(x, packed, out_dtype="float32"), x @ weight.T
    else:
        result = gemmtune.linear(x, packed, offsets=OFFSETS, out_dtype="float32")[:6]
        expected = by_expert(x, weight)
    np.testing.assert_array_equal(result, expected)


def by_expert(x, weights, bias=(0, 0, 0)):
    parts = np.split(x.astype(float), OFFSETS)
    return np.concatenate([p @ w.T + b for p, w, b in zip(parts, weights, bias, strict=False)])


def quantised(*experts, k=K, group=GROUP):
    """Values, zeros and scales by (n, k), and the group of each k."""
    groups = np.arange(k) // group
    values, zeros = whole(0, 15, *experts, N, k), whole(1, 15, *experts, N, groups[-1] + 1)
    return values, zeros, powers(*zeros.shape, dtype=np.float16), groups


def meaning(values, zeros, scales, groups):
    return (values - zeros[..., groups]) * scales[..., groups].astype(float)


def t(x):
    return x.swapaxes(-1, -2)


@pytest.mark.parametrize("v2", [False, True])
@pytest.mark.parametrize("act_order", [False, True])
def test_gptq(v2, act_order):
    values, zeros, scales, groups = quantised()
    zeros[0, 0] = 0 if v2 else 16
    groups = rng.permutation(groups) if act_order else groups
    stored = words(t(zeros) - (not v2))
    packed = gemmtune.pack_gptq(t(words(values)), stored, t(scales), groups.astype("i4"), v2=v2)
    assert (packed.order is not None) == act_order
    check(packed, meaning(values, zeros, scales, groups))


@pytest.mark.parametrize(("k", "group"), [(K, GROUP), (K - 1, K), (512, 256), (1, 32)])
def test_awq(k, group):
    values, zeros, scales, groups = quantised(k=k, group=group)
    order = [0, 2, 4, 6, 1, 3, 5, 7]
    packed = gemmtune.pack_awq(words(t(values), order), words(t(zeros), order), t(scales))
    check(packed, meaning(values, zeros, scales, groups))


@pytest.mark.parametrize(
    ("k", "theirs", "ours"), [(768, 96, 32), (768, 256, 128), (768, -1, 128), (64, 64, 64)]
)
def test_a_checkpoints_group_becomes_ours(k, theirs, ours):
    values, zeros, scales, _ = quantised(k=k, group=k if theirs < 0 else theirs)
    packed = gemmtune.pack_gptq(t(words(values)), words(t(zeros - 1)), t(scales), group_size=theirs)
    assert packed.group_size == ours


@pytest.mark.parametrize("group", [96, 128])
def test_a_group_size_is_not_guessed(group):
    values, zeros, scales, groups = quantised(k=192, group=group)
    checkpoint = t(words(values)), words(t(zeros) - 1), t(scales)
    with pytest.raises(ValueError, match="could be of 96 or of 128"):
        gemmtune.pack_gptq(*checkpoint)
    check(gemmtune.pack_gptq(*checkpoint, group_size=group), meaning(values, zeros, scales, groups))


@pytest.mark.parametrize("symmetric", [False, True])
def test_compressed_tensors(symmetric):
    values, zeros, scales, groups = quantised(k=K - 3)
    zeros = np.full_like(zeros, 8) if symmetric else zeros
    stored = words(np.pad(values, [(0, 0), (0, 3)]))
    zero_point = None if symmetric else t(words(t(zeros)))
    packed = gemmtune.pack_compressed_tensors(stored, scales, zero_point, k=K - 3)
    check(packed, meaning(values, zeros, scales, groups))


def test_experts_of_int4():
    values, zeros, scales, groups = quantised(3)
    packed = gemmtune.pack_gptq(t(words(values)), words(t(zeros) - 1), t(scales))
    check(packed, meaning(values, zeros, scales, groups))


def test_experts_of_mxfp4():
    codes, exponents = whole(0, 15, 3, N, K // 32, 32), whole(125, 128, 3, N, K // 32)
    magnitudes = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6])[codes & 7]
    weight = np.where(codes & 8, -magnitudes, magnitudes) * 2.0 ** (exponents[..., None] - 127)
    blocks = (codes[..., 0::2] + 16 * codes[..., 1::2]).astype("u1")
    packed = gemmtune.pack_mxfp4(blocks, exponents.astype("u1"), dtype=np.float16)
    check(packed, weight.reshape(3, N, K))
    lone = gemmtune.pack_mxfp4(blocks[:, :, :1], exponents[..., :1].astype("u1"), dtype=np.float16)
    assert lone.group_size == packed.group_size == 32


def test_experts_may_be_one_matrix_broadcast():
    x, weight = whole(-9, 9, int(OFFSETS[-1]), K, dtype="f4"), whole(-9, 9, N, K, dtype="f4")
    result = gemmtune.linear(x, np.broadcast_to(weight, (3, N, K)), offsets=OFFSETS)
    np.testing.assert_array_equal(result, x @ weight.T)


def test_experts_may_overlap():
    x, rows = whole(-9, 9, int(OFFSETS[-1]), K, dtype="f4"), whole(-9, 9, N + 2, K, dtype="f4")
    weight = np.lib.stride_tricks.sliding_window_view(rows, (N, K))[:, 0]
    result = gemmtune.linear(x, weight, offsets=OFFSETS)
    np.testing.assert_array_equal(result, gemmtune.linear(x, weight.copy(), offsets=OFFSETS))


def test_experts_side_by_side_are_read_in_place(monkeypatch):
    x = whole(-9, 9, int(OFFSETS[-1]), K, dtype="f4")
    weight = whole(-9, 9, N, 3, K, dtype="f4").transpose(1, 0, 2)
    expected = gemmtune.linear(x, weight.copy(), offsets=OFFSETS)
    monkeypatch.setattr(type(gemmtune._arrays.library_of(x)), "dense", None)
    np.testing.assert_array_equal(gemmtune.linear(x, weight, offsets=OFFSETS), expected)


def test_row_scales():
    x, weight = whole(-9, 9, 2, 3, K, dtype="i1"), whole(-9, 9, N, K, dtype="i1")
    bias = whole(-9, 9, N, dtype="f4")
    for x_scale, weight_scale in (powers(2, 3, 1), powers(N, 1)), (powers(1), powers(2 * N)[::2]):
        scales = {"x_scale": x_scale, "weight_scale": weight_scale}
        result = gemmtune.linear(x, weight, bias, **scales, out_dtype=np.float32)
        expected = (x * x_scale) @ (weight * weight_scale.reshape(N, 1)).T + bias
        np.testing.assert_array_equal(result, expected)


def test_experts_with_a_bias_and_swiglu():
    x, weights, bias = (whole(-1, 1, *s, dtype="f2") for s in [(ROWS, 24), (3, N, 24), (3, N)])
    plain = by_expert(x, weights, bias)
    np.testing.assert_array_equal(gemmtune.linear(x, weights, bias, offsets=OFFSETS)[:6], plain)
    gate, up = plain[:, 0::2], plain[:, 1::2]
    result = gemmtune.linear(x, weights, bias, offsets=OFFSETS, activation="swiglu")
    np.testing.assert_allclose(result[:6], gate / (1 + np.exp(-gate)) * up, 2e-3, 1e-4)


def test_invariant_rows():
    x, weight = (rng.standard_normal((rows, 700), np.float32) for rows in (70, N))
    result = gemmtune.linear(x, weight, invariant=True)
    np.testing.assert_allclose(result, x @ weight.T, atol=1e-3)
    np.testing.assert_array_equal(gemmtune.linear(x[3], weight, invariant=True), result[3])


def test_a_packed_layer_is_tuned_as_it_runs(monkeypatch, capfd):
    monkeypatch.setenv("GEMMTUNE_LOG", "1")
    values, zeros, scales, groups = quantised(3)
    packed = gemmtune.pack_gptq(t(words(values)), words(t(zeros) - 1), t(scales))
    weight = meaning(values, zeros, scales, groups)
    [row] = gemmtune.tune(lambda: check(packed, weight), trials=1, quiet=True)
    assert (row["weights"], row["group_size"], row["experts"]) == ("int4", GROUP, 3)
    check(packed, weight)
    assert ": exact" in capfd.readouterr().err


def test_mistakes_are_named():
    values, zeros, scales, groups = quantised()
    gptq = t(words(values)), words(t(zeros)), t(scales)
    packed, x, x8 = gemmtune.pack_gptq(*gptq), np.ones((2, K), "f2"), np.ones((2, K), "i1")
    experts = [np.stack([part, part]) for part in gptq]
    scaled = {"x_scale": powers(3), "weight_scale": powers(2), "out_dtype": "float32"}
    mistakes = {
        "do not fit a weight": lambda: gemmtune.linear(x[:, :8], packed),
        r"offsets is \(3,\)": lambda: gemmtune.linear(x, packed, offsets=OFFSETS),
        "packed for float16": lambda: gemmtune.linear(x.astype("f4"), packed),
        r"bias is \(2,\)": lambda: gemmtune.linear(x, packed, x[:, 0]),
        r"weight is \(2, 160\); it must be \(3, 2": lambda: gemmtune.linear(x, x, offsets=OFFSETS),
        "offsets is int64": lambda: gemmtune.linear(x, x[None], offsets=np.array([2])),
        "pairs of gate and up": lambda: gemmtune.linear(x, x[:1], activation="swiglu"),
        "one a row": lambda: gemmtune.linear(x8, x8, **scaled),
        "out for bfloat16": lambda: gemmtune.linear(x8, x8, **scaled | {"out_dtype": np.int64}),
        "give both": lambda: gemmtune.linear(x8, x8, **scaled | {"x_scale": None}),
        "in 4 bits": lambda: gemmtune.pack_gptq(gptq[0], np.tile(gptq[1], 2), gptq[2]),
        "multiple of 32": lambda: gemmtune.pack_gptq(*gptq, group_size=60),
        "makes 5 groups": lambda: gemmtune.pack_gptq(
            gptq[0], gptq[1][:1], gptq[2][:1], group_size=32
        ),
        "scales is float32": lambda: gemmtune.pack_gptq(*gptq[:2], gptq[2].astype("f4")),
        "act-order.* other sizes": lambda: gemmtune.pack_gptq(*gptq, groups * 0),
        "act-order.* differs": lambda: gemmtune.pack_gptq(
            *experts, np.stack([groups, groups[::-1]])
        ),
    }
    for message, mistake in mistakes.items():
        with pytest.raises((TypeError, ValueError), match=message):
            mistake()
