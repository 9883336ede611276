"""Where the compiled files are: ours, and NVIDIA's."""

import os
from importlib.util import find_spec
from pathlib import Path

TOOL = Path(__file__).parent / "bin/gemm-tune"
LIBRARY = Path(__file__).parent / "lib/libgemmtune.so.1"


def point_at_nvidia_wheels() -> None:
    """Lets the library and the tool find NVRTC and cuBLASLt where pip put them."""
    spec = find_spec("nvidia")
    if spec and spec.submodule_search_locations:
        chosen = os.environ.get("GEMMTUNE_CUDA_PATH", "").split(":")
        folders = dict.fromkeys(filter(None, [*chosen, *spec.submodule_search_locations]))
        os.environ["GEMMTUNE_CUDA_PATH"] = ":".join(folders)
