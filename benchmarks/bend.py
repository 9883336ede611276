"""Writes the manifests with each fitted constant scaled by 0.25 to 4, for `--templates`.

    python3 bend.py SEED FOLDER
"""

import pathlib
import random
import re
import sys


def main() -> None:
    generator, folder = random.Random(int(sys.argv[1])), pathlib.Path(sys.argv[2])

    def bend(line: re.Match[str]) -> str:
        return line[1] + str(max(1, round(int(line[2]) * 4 ** generator.uniform(-1, 1))))

    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted((pathlib.Path(__file__).parent.parent / "templates").glob("*/*.yaml")):
        text = path.read_text(encoding="utf-8")
        if block := re.search(r"^constants:\n((?:  .*\n)+)", text, re.MULTILINE):
            bent = re.sub(r"^(  \w+: )(\d+)", bend, block[1], flags=re.MULTILINE)
            (folder / path.name).write_text(text.replace(block[1], bent), encoding="utf-8")


if __name__ == "__main__":
    main()
