"""Runs a linear layer on PyTorch's tensors and stream, through ctypes.

    python3 pytorch.py [PATH/TO/libgemmtune.so.1]
"""

import ctypes
import sys
from ctypes import c_char_p, c_double, c_int, c_int64, c_void_p

import torch

DTYPES: dict[torch.dtype, int] = {
    torch.float32: 0,
    torch.float64: 1,
    torch.float16: 2,
    torch.bfloat16: 3,
}
ROW_MAJOR: int = 0
NO_TRANS: int = 0
TRANS: int = 1


class GemmTune:
    """A context in PyTorch's current CUDA context."""

    def __init__(self, library: str) -> None:
        self.library: ctypes.CDLL = ctypes.CDLL(library)
        self.library.gt_last_message.restype = c_char_p
        matrix = [c_void_p, c_int64]
        self.library.gt_gemm_cuda.argtypes = [
            c_void_p, *[c_int] * 4, *[c_int64] * 3,
            c_double, *matrix, *matrix, c_double, *matrix, c_void_p,
        ]
        torch.cuda.synchronize()  # makes PyTorch's context current
        self.context: c_void_p = c_void_p()
        self.check(self.library.gt_context_from_cuda(ctypes.byref(self.context), None))

    def check(self, status: int) -> None:
        if status != 0:
            raise RuntimeError(self.library.gt_last_message().decode())

    def linear(self, x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        """x @ weight.T, for matrices whose rows are contiguous."""
        (m, k), n = x.shape, weight.shape[0]
        if weight.shape[1] != k or weight.dtype != x.dtype or {x.stride(1), weight.stride(1)} != {1}:
            raise ValueError("x and weight need the same dtype, and contiguous rows of one length")
        y = x.new_empty(m, n)
        self.check(self.library.gt_gemm_cuda(
            self.context, DTYPES[x.dtype], ROW_MAJOR, NO_TRANS, TRANS, m, n, k,
            1.0, x.data_ptr(), x.stride(0), weight.data_ptr(), weight.stride(0),
            0.0, y.data_ptr(), y.stride(0), torch.cuda.current_stream().cuda_stream,
        ))
        return y


def main() -> None:
    x = torch.randn(512, 1024, device="cuda", dtype=torch.bfloat16)
    weight = torch.randn(4096, 1024, device="cuda", dtype=torch.bfloat16)
    gemm = GemmTune(sys.argv[1] if len(sys.argv) > 1 else "libgemmtune.so.1")
    expected = (x.double() @ weight.double().T).to(x.dtype)
    torch.testing.assert_close(gemm.linear(x, weight), expected, rtol=2**-7, atol=1e-3)
    print("it agrees with PyTorch")


if __name__ == "__main__":
    main()
