"""gemm-tune's kernels for NumPy, PyTorch and CuPy arrays."""

from ._api import linear, matmul
from ._library import Error, add_profiles
from ._pack import PackedWeight, pack_awq, pack_compressed_tensors, pack_gptq, pack_mxfp4
from ._tune import tune

__all__ = [
    "Error",
    "PackedWeight",
    "add_profiles",
    "linear",
    "matmul",
    "pack_awq",
    "pack_compressed_tensors",
    "pack_gptq",
    "pack_mxfp4",
    "tune",
]
