import itertools
import os
import random

import numpy as np
import pytest

import gemmtune
from gemmtune import _library, _product


def small(*shape, dtype=np.float32):
    """Whole numbers, so that products are exact."""
    values = np.random.default_rng(len(shape) + sum(shape)).integers(-3, 4, (2, *shape))
    return (values[0] + 1j * values[1] if np.dtype(dtype).kind == "c" else values[0]).astype(dtype)


def agree(result, expected):
    assert result.shape == expected.shape
    np.testing.assert_array_equal(result, expected)


@pytest.fixture
def problems(monkeypatch):
    """Takes the place of the library: notes each problem, with the addresses of A and B."""
    seen = []
    monkeypatch.setattr(
        "gemmtune._arrays.run_on_host", lambda _, problem, o: seen.append((problem, o.a, o.b))
    )
    return seen


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16, np.complex64, np.int8])
def test_each_dtype(dtype):
    a, b = small(24, 16, dtype=dtype), small(16, 32, dtype=dtype)
    result = gemmtune.matmul(a, b)
    assert result.dtype == (np.int32 if dtype is np.int8 else dtype)
    agree(result, a.astype(result.dtype) @ b.astype(result.dtype))


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ((16,), (16,)),
        ((16,), (3, 16, 32)),
        ((3, 24, 16), (16,)),
        ((2, 3, 24, 16), (16, 32)),
        ((24, 16), (3, 16, 32)),
        ((2, 1, 24, 16), (3, 16, 32)),
        ((0, 16), (16, 32)),
        ((0, 24, 16), (1, 16, 32)),
        ((24, 0), (0, 32)),
    ],
)
def test_shapes_follow_numpy(left, right):
    a, b = small(*left), small(*right)
    agree(gemmtune.matmul(a, b), a @ b)


def test_views_and_odd_memory():
    a, b = small(48, 32), small(16, 32)
    records = np.zeros((24, 16), [("x", "f4"), ("y", "i1")])
    records["x"] = a[:24, :16]
    views = [a[:24, 4:20], a[::2, ::2], a[::-2, :16], a[:16, :24].T, records["x"]]
    for view in [*views, views[0].astype(">f4"), np.broadcast_to(a[0, :16], (24, 16))]:
        agree(gemmtune.matmul(view, b), view @ b)


def test_strided_views_are_not_copied(problems):
    a, b = small(5, 48, 32)[::2, :24, 4:20], small(40, 16).T
    gemmtune.matmul(a, b[None])
    [(problem, *addresses)] = problems
    assert addresses == [a.ctypes.data, b.ctypes.data]
    assert (problem.lda, problem.stride_a, problem.transb, problem.stride_b) == (32, 3072, "t", 0)


def test_a_layout_finds_every_element():
    """Random views: where a layout is found, it names the elements that NumPy does."""
    rng, found = random.Random(0), 0
    for _ in range(2000):
        shape = [rng.choice([1, 2, 3]) for _ in range(rng.choice([2, 3, 4]))]
        view = np.arange(np.prod(shape)).reshape(shape)
        view = view[tuple(slice(None, None, rng.choice([1, 1, 1, 2, -1])) for _ in shape)]
        view = view.transpose(rng.sample(range(view.ndim), view.ndim))
        layout = _product.layout_of(view.shape, [step // view.itemsize for step in view.strides])
        if layout is None:
            continue
        found += 1
        flat = view.reshape(-1, *view.shape[-2:])
        assert layout.stride >= 0
        assert layout.ld >= flat.shape[1 if layout.transpose == "t" else 2]
        for index, row, column in itertools.product(*map(range, flat.shape)):
            line, step = (column, row) if layout.transpose == "t" else (row, column)
            at = index * layout.stride + line * layout.ld + step
            assert flat[index, row, column] == flat[0, 0, 0] + at
    assert found > 500


def test_linear():
    x, weight, bias = small(2, 12, 16), small(32, 16), small(64)[::2]
    plain = x @ weight.T
    agree(gemmtune.linear(x, weight), plain)
    agree(gemmtune.linear(x, weight, bias), plain + bias)
    agree(gemmtune.linear(x, weight, bias, activation="relu"), np.maximum(plain + bias, 0))


def test_options_reach_the_problem(problems):
    x, weight, bias = small(2, 4), small(3, 4), small(3)
    gemmtune.linear(x, weight, bias, activation="silu", f32="f32x3")
    gemmtune.matmul(x.astype(float), weight.T.astype(float), f32="tf32")
    assert [(p.dtype, p.epilogue) for p, *_ in problems] == [
        ("f32x3", "bias_silu"),
        ("f64", "none"),
    ]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: gemmtune.matmul(small(2, 3), small(4, 5)), ValueError, r"\(2, 3\) and \(4, 5\)"),
        (lambda: gemmtune.matmul(small(2, 2, 2), small(3, 2, 2)), ValueError, "broadcast"),
        (lambda: gemmtune.matmul(small(2), small(2, dtype=float)), TypeError, "float64"),
        (lambda: gemmtune.matmul(np.arange(2), np.arange(2)), TypeError, "int64"),
        (lambda: gemmtune.matmul([[1.0]], small(1, 1)), TypeError, "builtins.list"),
        (lambda: gemmtune.matmul(small(2), small(2), f32="f16"), ValueError, "f32x3"),
        (lambda: gemmtune.linear(small(2), small(3, 2), small(2)), ValueError, r"must be \(3,\)"),
        (lambda: gemmtune.linear(small(2), small(2, 3)), ValueError, r"\(n, k\)"),
        (lambda: gemmtune.linear(small(2), small(3, 2), activation="relu"), ValueError, "a bias"),
        (
            lambda: gemmtune.linear(*(small(*s, dtype="c8") for s in ([2], [3, 2], [3]))),
            gemmtune.Error,
            "real floating types",
        ),
    ],
)
def test_mistakes_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_missing_device_is_named(monkeypatch):
    monkeypatch.setenv("GEMMTUNE_DEVICE", "opencl:99")
    with pytest.raises(gemmtune.Error, match="no device opencl:99"):
        gemmtune.matmul(small(2), small(2))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_fails_instead_of_hanging():
    device, problem = os.environ["GEMMTUNE_DEVICE"], _library.Problem(2, 2, 2, "f32", "f32")
    _library.plan_for(device, problem)
    if not (child := os.fork()):
        try:
            _library.run_on_stream(device, problem, _library.Operands(), 0, None)
        except gemmtune.Error as error:
            if "forked" not in str(error):
                os._exit(3)
        try:
            gemmtune.matmul(small(2), small(2))
        except gemmtune.Error as error:
            os._exit("forked" not in str(error))
        os._exit(2)
    assert os.waitpid(child, 0)[1] == 0
