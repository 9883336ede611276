"""The C compiler compares gemmtune.h with the layouts and numbers that ctypes is given."""

import ctypes
import os
import shlex
import subprocess
from pathlib import Path

from gemmtune import _library

HEADER = Path(__file__).parents[2] / "src" / "gemmtune.h"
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
    operands = _library.Operands
    claims = {
        "GT_NO_MATCH": _library.NO_MATCH,
        "GT_DEFAULT": _library.DENSE,
        "sizeof(gt_operands)": ctypes.sizeof(operands),
        "sizeof(gt_problem)": ctypes.sizeof(_library.Problem(1, 1, 1, "f32", "f32").struct()),
    }
    for prefix, words in PREFIXES.items():
        claims |= {prefix + word.upper(): i for i, word in enumerate(words)}
    for i, name in enumerate(_library.Problem._fields):
        claims[offset("gt_problem", name)] = 8 * (i + 1)
    for name, _ in operands._fields_:
        claims[offset("gt_operands", name)] = getattr(operands, name).offset
    source = "".join(f'_Static_assert({c} == {value}, "{c}");\n' for c, value in claims.items())
    command = [*shlex.split(os.environ.get("CC", "cc")), "-fsyntax-only", "-include", HEADER]
    compiled = subprocess.run(
        [*command, "-xc", "-"], input=source, text=True, capture_output=True, check=False
    )
    assert compiled.returncode == 0, compiled.stderr
