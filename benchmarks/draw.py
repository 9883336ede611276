"""Prints a workload of bf16 layers at random token counts, a quarter in each band of m.

    python3 draw.py SEED COUNT            layers of random sizes that no shipped profile has
    python3 draw.py SEED COUNT NxK...     these layers in turn
"""

import pathlib
import random
import re
import sys

Layer = tuple[int, int]
BANDS: tuple[tuple[int, int], ...] = ((1, 64), (65, 512), (513, 2048), (2049, 8192))


def shipped_layers() -> set[Layer]:
    profiles = (pathlib.Path(__file__).parent.parent / "profiles").glob("*.yaml")
    text = "".join(path.read_text(encoding="utf-8") for path in profiles)
    return {(int(n), int(k)) for n, k in re.findall(r"\bn: (\d+), k: (\d+)", text)}


def random_layer(generator: random.Random, taken: set[Layer]) -> Layer:
    """Multiples of 128, spread evenly over the doublings: n to 28,672 and k to 14,336."""
    while True:
        n, k = (128 * round(6 * (most / 768) ** generator.random()) for most in (28672, 14336))
        if (n, k) not in taken:
            return n, k


def main() -> None:
    generator, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    named = [(int(n), int(k)) for n, k in (text.split("x") for text in sys.argv[3:])]
    taken = shipped_layers()
    drawn: set[tuple[int, Layer]] = set()
    print("group,dtype,m,n,k,transa,transb,batch")
    while len(drawn) < count:
        low, high = BANDS[len(drawn) * len(BANDS) // count]
        n, k = named[len(drawn) % len(named)] if named else random_layer(generator, taken)
        m = generator.randint(low, high)
        if (m, (n, k)) not in drawn:
            drawn.add((m, (n, k)))
            print(f"{low}-{high},bf16,{m},{n},{k},n,t,1")


if __name__ == "__main__":
    main()
