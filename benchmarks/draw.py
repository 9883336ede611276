"""Prints a workload of random shapes.

    python3 draw.py SEED COUNT            bf16 layers of random sizes that no shipped profile has,
                                          at token counts of which a quarter are in each band of m
    python3 draw.py SEED COUNT NxK...     these layers in turn
    python3 draw.py SEED COUNT KIND       `small`, `thin`, `deep` or `complex` products
"""

import pathlib
import random
import re
import sys
from collections.abc import Callable

Layer = tuple[int, int]
DRAWS_A_ROW = 100
BANDS: tuple[tuple[int, int], ...] = ((1, 64), (65, 512), (513, 2048), (2049, 8192))
# A kind's dtypes and transposes, and the unit and the most units of each of m, n and k.
KINDS: dict[str, tuple[str, str, tuple[tuple[int, int], ...]]] = {
    "small": ("bf16 f32 f64", "nn nt", ((1, 64), (32, 128), (32, 128))),
    "thin": ("f32 f64", "nn nt", ((1, 32), (256, 32), (256, 32))),
    "deep": ("f32 f64", "nn nt tn", ((8, 64), (8, 64), (1000, 100))),
    "complex": ("c32 c64", "nn nt", ((100, 25), (100, 25), (100, 25))),
}


def shipped_layers() -> set[Layer]:
    profiles = (pathlib.Path(__file__).parent.parent / "profiles").glob("*.yaml")
    text = "".join(path.read_text(encoding="utf-8") for path in profiles)
    layers = {(int(n), int(k)) for n, k in re.findall(r"\bn: (\d+), k: (\d+)", text)}
    return layers or sys.exit("draw.py: found no layer in the shipped profiles")


def random_layer(generator: random.Random, taken: set[Layer]) -> Layer:
    """Multiples of 128, spread evenly over the doublings: n to 28,672 and k to 14,336."""
    while True:
        n, k = (128 * round(6 * (most / 768) ** generator.random()) for most in (28672, 14336))
        if (n, k) not in taken:
            return n, k


def print_distinct(count: int, draw: Callable[[int], str]) -> None:
    """`draw` gives a row for that place in the list."""
    rows: dict[str, None] = {}
    for _ in range(DRAWS_A_ROW * count):
        rows[draw(len(rows))] = None
        if len(rows) == count:
            break
    if len(rows) < count:
        sys.exit(f"draw.py: no new shape turns up after {len(rows)}; ask for fewer")
    print("group,dtype,m,n,k,transa,transb,batch", *rows, sep="\n")


def print_kind(generator: random.Random, count: int, kind: str) -> None:
    names, transposes, sides = KINDS[kind]
    dtypes = names.split()

    def draw(place: int) -> str:
        dtype = dtypes[place * len(dtypes) // count]
        m, n, k = (unit * round(most ** generator.random()) for unit, most in sides)
        transa, transb = tuple(generator.choice(transposes.split()))
        return f"{dtype},{dtype},{m},{n},{k},{transa},{transb},1"

    print_distinct(count, draw)


def print_layers(generator: random.Random, count: int, layers: list[str]) -> None:
    named = [(int(n), int(k)) for n, k in (text.split("x") for text in layers)]
    taken = shipped_layers()

    def draw(place: int) -> str:
        low, high = BANDS[place * len(BANDS) // count]
        n, k = named[place % len(named)] if named else random_layer(generator, taken)
        return f"{low}-{high},bf16,{generator.randint(low, high)},{n},{k},n,t,1"

    print_distinct(count, draw)


def main() -> None:
    generator, count, names = random.Random(int(sys.argv[1])), int(sys.argv[2]), sys.argv[3:]
    if names and names[0] in KINDS:
        print_kind(generator, count, names[0])
    else:
        print_layers(generator, count, names)


if __name__ == "__main__":
    main()
