"""Runs a small model's linear layers on PyTorch's tensors and stream, through ctypes."""

import argparse
import ctypes
import os
from collections.abc import Callable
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
NO_MATCH: int = 5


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

    def add_profiles(self, path: str) -> None:
        status = self.library.gt_context_add_profiles(self.context, os.fsencode(path))
        if status != NO_MATCH:  # no profile is for this GPU, but an export's kernels are taken
            self.check(status)

    def linear(self, x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        """x @ weight.T, for matrices whose rows are contiguous."""
        (m, k), n = x.shape, weight.shape[0]
        contiguous = x.stride(1) == weight.stride(1) == 1
        if weight.shape[1] != k or weight.dtype != x.dtype or not contiguous:
            raise ValueError("x and weight need the same dtype, and contiguous rows of one length")
        y = x.new_empty(m, n)
        self.check(self.library.gt_gemm_cuda(
            self.context, DTYPES[x.dtype], ROW_MAJOR, NO_TRANS, TRANS, m, n, k,
            1.0, x.data_ptr(), x.stride(0), weight.data_ptr(), weight.stride(0),
            0.0, y.data_ptr(), y.stride(0), torch.cuda.current_stream().cuda_stream,
        ))
        return y


def model(linear: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]) -> torch.Tensor:
    """A feed-forward block, for a prompt of 512 tokens and then for 8 more."""
    torch.manual_seed(0)
    up, down = (torch.randn(*shape, device="cuda", dtype=torch.bfloat16) / 32
                for shape in [(4096, 1024), (1024, 4096)])
    inputs = [torch.randn(rows, 1024, device="cuda", dtype=torch.bfloat16) for rows in (512, 8)]
    return torch.cat([linear(linear(x, up).relu(), down) for x in inputs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", nargs="?", default="libgemmtune.so.1")
    parser.add_argument("--profiles", help="a profile, a folder of them, or an export")
    parser.add_argument("--plain", action="store_true", help="use PyTorch alone, to log its calls")
    arguments = parser.parse_args()
    if arguments.plain:
        model(torch.nn.functional.linear)
        return
    gemm = GemmTune(arguments.library)
    if arguments.profiles:
        gemm.add_profiles(arguments.profiles)

    def checked(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        y = gemm.linear(x, weight)
        expected = (x.double() @ weight.double().T).to(x.dtype)
        torch.testing.assert_close(y, expected, rtol=2**-7, atol=1e-3)
        return y

    model(checked)
    print("it agrees with PyTorch")


if __name__ == "__main__":
    main()
