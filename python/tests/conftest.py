import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="session", autouse=True)
def device(tmp_path_factory):
    """The CPU computes host arrays, and none of the user's profiles is read or written."""
    os.environ["GEMMTUNE_DEVICE"] = os.environ.get("GEMMTUNE_TEST_DEVICE", "opencl:0")
    for name in ("XDG_DATA_HOME", "XDG_STATE_HOME"):
        os.environ[name] = str(tmp_path_factory.mktemp(name))
    os.environ.pop("GEMMTUNE_PROFILE_PATH", None)
    command = ["show", "--device", os.environ["GEMMTUNE_DEVICE"], "--shape", "1x1x1"]
    shown = subprocess.run([sys.executable, "-m", "gemmtune", *command], capture_output=True)
    if b"there is no device" in shown.stderr:
        pytest.skip(shown.stderr.decode())
