import os
import subprocess
import sys

import numpy as np
import pytest

import gemmtune
from gemmtune import _files, _library, _tune

QUICKLY = {"template": "naive", "trials": 1, "quiet": True}


@pytest.fixture(autouse=True)
def forget_profiles(monkeypatch):
    monkeypatch.setenv("GEMMTUNE_LOG", "1")
    yield
    _library.contexts.profiles.clear()
    _library.reread_profiles()


def test_later_calls_use_what_was_tuned(capfd):
    x, weight = np.ones((24, 20), np.float32)[:, :16], np.ones((32, 16), np.float32)
    [row] = gemmtune.tune(lambda: gemmtune.linear(x, weight), **QUICKLY)
    assert (row["m"], row["lda"], row["transb"], row["template"]) == (24, 20, "t", "naive")
    assert "exact" not in capfd.readouterr().err
    assert (gemmtune.linear(x, weight) == 16).all()
    assert "naive : exact" in capfd.readouterr().err


def test_named_problems_go_to_a_profile_of_ones_own(tmp_path, capfd):
    profile = tmp_path / "my profile.yaml"
    rows = gemmtune.tune(shape=["8x8x8", "8x8x12"], profile=profile, **QUICKLY)
    assert sorted(row["k"] for row in rows) == [8, 12]
    gemmtune.matmul(*np.ones((2, 8, 8), np.float32))
    assert str(profile) in capfd.readouterr().err


def test_a_workload_is_tuned_beside_the_functions_products(tmp_path):
    (tmp_path / "more.csv").write_text("m,n,k\n8,8,12\n")
    a = np.ones((8, 8), np.float32)
    rows = gemmtune.tune(lambda: gemmtune.matmul(a, a), workload=tmp_path / "more.csv", **QUICKLY)
    assert sorted(row["k"] for row in rows) == [8, 12]


@pytest.mark.parametrize("chosen", ["", "opencl:1"])
def test_the_tool_picks_the_device_by_rank_unless_one_is_chosen(chosen, monkeypatch):
    asked = []
    monkeypatch.setenv("GEMMTUNE_DEVICE", chosen)
    monkeypatch.setattr(_tune, "run_tool", lambda options, _: asked.extend(_tune.flags(options)))
    gemmtune.tune(shape="8x8x8")
    assert asked == [f"--device={chosen}"] * bool(chosen) + ["--shape=8x8x8"]


def test_failures_are_named(tmp_path):
    with pytest.raises(gemmtune.Error, match="--budget is 'soon'"):
        gemmtune.tune(shape="8x8x8", budget="soon", quiet=True)
    with pytest.raises(gemmtune.Error, match="called neither"):
        gemmtune.tune(lambda: None)
    with pytest.raises(FileNotFoundError):
        gemmtune.add_profiles(tmp_path / "missing")


def test_a_damaged_profile_fails_once(tmp_path):
    (tmp_path / "damaged.yaml").write_text("entries: [")
    a = np.ones((24, 24), np.float32)
    _library.reread_profiles()
    gemmtune.add_profiles(tmp_path)
    with pytest.raises(gemmtune.Error, match=r"damaged\.yaml"):
        gemmtune.matmul(a, a)
    assert (gemmtune.matmul(a, a) == 24).all()


def test_the_command_runs_a_program_with_the_drop_ins():
    script = "grep -c gemmtune-blas /proc/self/maps; grep SigIgn /proc/self/status; exit 3"
    command = [sys.executable, "-m", "gemmtune", "run", "--", "sh", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True)
    alone = subprocess.run(["sh", "-c", script], capture_output=True, text=True)
    assert done.returncode == 3
    assert int(done.stdout.split()[0]) > 0
    assert done.stdout.split()[1:] == alone.stdout.split()[1:]


def test_nvidias_wheels_follow_the_users_own_folders(tmp_path, monkeypatch):
    (tmp_path / "nvidia").mkdir()
    monkeypatch.delitem(sys.modules, "nvidia", raising=False)
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    monkeypatch.setenv("GEMMTUNE_CUDA_PATH", "/mine")
    for _ in range(2):
        _files.point_at_nvidia_wheels()
    assert os.environ["GEMMTUNE_CUDA_PATH"] == f"/mine:{tmp_path}/nvidia"
