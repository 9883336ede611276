"""Builds the tool and the libraries, and puts them in the wheel."""

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.sdist import SdistBuilder


def build(source: Path, prefix: Path) -> None:
    headers = metadata.distribution("nvidia-cuda-runtime-cu12").locate_file("nvidia/cuda_runtime")
    # Each file finds libyaml in the wheel, wherever that is installed.
    environment = {"CFLAGS": "-O2", **os.environ, "LD_RUN_PATH": "$ORIGIN/../lib"}
    options = [f"--prefix={prefix}", f"--libdir={prefix}/lib", f"--with-cuda={headers}"]
    for command in (
        ["./bootstrap"],
        ["./configure", "--disable-static", "--disable-dependency-tracking", *options],
        ["make", f"-j{len(os.sched_getaffinity(0))}", "install-strip"],
    ):
        subprocess.run(command, cwd=source, env=environment, check=True)


def native_files(prefix: Path) -> dict[str, str]:
    """Each file, and its name in the wheel, which cannot hold links."""
    tool = prefix / "bin/gemm-tune"
    needed = subprocess.run(["ldd", tool], capture_output=True, text=True, check=True).stdout
    libraries = [*prefix.glob("lib/*.so.?"), *map(Path, re.findall(r"=> (/.*/libyaml\S+)", needed))]
    files = {str(path.resolve()): f"gemmtune/lib/{path.name}" for path in libraries}
    return files | {
        str(tool): "gemmtune/bin/gemm-tune",
        str(prefix / "include/gemmtune.h"): "gemmtune/include/gemmtune.h",
    }


class NativeHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("gemmtune holds compiled files, so install it without --editable")
        # In a copy, since the user's tree may hold a build of its own.
        self.folder = tempfile.TemporaryDirectory()
        source, prefix = Path(self.folder.name, "source"), Path(self.folder.name, "prefix")
        for file in SdistBuilder(self.root).recurse_included_files():
            (source / file.relative_path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.path, source / file.relative_path)
        shutil.copy(Path(self.root, "README.md"), source)
        build(source, prefix)
        build_data["force_include"].update(native_files(prefix))
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + re.sub("[-.]", "_", sysconfig.get_platform())

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
