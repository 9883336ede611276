"""What the package knows without the library agrees with our headers, and with the tool."""

import csv
import ctypes
import os
import shlex
import subprocess
import sys
from pathlib import Path

from gemmtune import _api, _layer, _library, _pack, _product

SOURCE = Path(__file__).parents[2] / "src"
PREFIXES = {
    "GT_": _library.DTYPES,
    "GT_EPILOGUE_": _library.EPILOGUES,
    "GT_SCALING_": _library.SCALINGS,
    "GT_WEIGHTS_": _library.WEIGHTS,
}
PARTS = {"_imag": ".imag", "_offset": ".offset", "_down": "_strides[0]", "_across": "_strides[1]"}


def offset(struct, name):
    for ending, member in PARTS.items():
        name = name.removesuffix(ending) + member if name.endswith(ending) else name
    return f"offsetof({struct}, {name})"


def test_the_layouts_and_numbers_are_the_headers():
    claims = {
        "GT_NO_MATCH": _library.NO_MATCH,
        "GT_DEFAULT": _library.DENSE,
        "GT_FULL_ALIGN": _library.FULL_ALIGN,
        "GT_SCALE_BLOCK": _layer.BLOCK,
        "GT_MXFP4_GROUP": _pack.MXFP4_GROUP,
        "GT_LARGEST_GROUP": max(_pack.GROUP_SIZES),
        "GT_LEAST_GROUP": min(_pack.GROUP_SIZES),
        "GT_NO_TRANS": _library.TRANSPOSES.index("n"),
        "GT_TRANS": _library.TRANSPOSES.index("t"),
        "GT_ROW_MAJOR": _library.LAYOUTS.index("row"),
        "sizeof(gt_problem)": ctypes.sizeof(_library.Problem(1, 1, 1, "f32", "f32").struct()),
    }
    for prefix, words in PREFIXES.items():
        claims |= {prefix + word.upper(): i for i, word in enumerate(words)}
    for i, name in enumerate(_library.Problem._fields):
        claims[offset("gt_problem", name)] = 8 * (i + 1)
    for struct, ours in ("gt_operands", _library.Operands), ("gt_weights", _library.Weights):
        claims[f"sizeof({struct})"] = ctypes.sizeof(ours)
        claims |= {offset(struct, name): getattr(ours, name).offset for name, _ in ours._fields_}
    source = '#include "problem/problem.h"\n'
    source += "".join(f'_Static_assert({c} == {value}, "{c}");\n' for c, value in claims.items())
    command = [*shlex.split(os.environ.get("CC", "cc")), "-fsyntax-only", "-I", SOURCE]
    compiled = subprocess.run(
        [*command, "-xc", "-"], input=source, text=True, capture_output=True, check=False
    )
    assert compiled.returncode == 0, compiled.stderr


def test_each_epilogue_can_be_asked_for():
    activated = [_api.epilogue_of(name, True) for name in (None, *_library.ACTIVATED)]
    assert ["none", *activated] == list(_library.EPILOGUES)


def out_of(*options):
    """The type that the tool gives a problem's result, or None if it refuses the problem."""
    show = ["show", "--device", os.environ["GEMMTUNE_DEVICE"], "--shape", "8x8x8", "--format=csv"]
    command = [sys.executable, "-m", "gemmtune", *show, *options]
    shown = subprocess.run(command, text=True, capture_output=True, check=False)
    return next(csv.DictReader(shown.stdout.splitlines()), {}).get("out")


def test_the_results_types_are_the_tools():
    outs = _product.OUTS
    for dtype, result in _product.TYPES.values():
        assert out_of("--dtype", dtype) == outs[result]
    assert out_of("--dtype", "i8", "--scaling", "row") == outs[_layer.SCALED_OUT]
    for name, out in outs.items():
        problem = "--dtype", "e4m3", "--out", out
        needs_rows = bool(out_of(*problem, "--scaling", "row")) and not out_of(*problem)
        assert needs_rows == (name == _layer.ROW_SCALED_OUT)
    packable = [name for name, out in outs.items() if out_of("--dtype", out, "--weights", "int4")]
    assert packable == list(_product.HALVES)
