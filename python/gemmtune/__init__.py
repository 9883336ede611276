"""gemm-tune's kernels for NumPy, PyTorch and CuPy arrays."""

from ._api import linear, matmul
from ._library import Error, add_profiles
from ._tune import tune

__all__ = ["Error", "add_profiles", "linear", "matmul", "tune"]
