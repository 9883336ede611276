import pytest

import gemmtune

cupy = pytest.importorskip("cupy", reason="CuPy is not installed")
pytestmark = pytest.mark.skipif(not cupy.cuda.is_available(), reason="there is no GPU")


def small(*shape):
    return cupy.random.RandomState(0).randint(-3, 4, shape).astype(cupy.float64)


def test_views_and_batches():
    a, b = small(5, 48, 32), small(32, 16).T
    for view in a[::2, :24, 4:20], a[0, ::-2, ::2], a[:, :16, :24].swapaxes(1, 2):
        cupy.testing.assert_array_equal(gemmtune.matmul(view, b[None]), view @ b[None])


def test_a_graph_on_the_current_stream():
    x, weight, bias = small(24, 16), small(32, 16), small(32)
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        y = gemmtune.linear(x, weight, bias, activation="relu")
        graph = stream.end_capture()
        x *= -1
        graph.launch(stream)
        cupy.testing.assert_array_equal(y, cupy.maximum(x @ weight.T + bias, 0))
