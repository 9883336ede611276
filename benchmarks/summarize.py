"""Makes the tables and the chart of docs/performance.md from `gemm-tune bench --format csv`.

    python3 summarize.py SUITE.csv RESULTS.csv COLUMN [CHART.svg]

COLUMN is the speed-up to show: `speedup` or `app_speedup`.
"""

import csv
import math
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator

Row = dict[str, str]
KEYS: tuple[str, ...] = ("dtype", "m", "n", "k", "transa", "transb", "batch")


def read(path: str) -> list[Row]:
    with open(path, newline="", encoding="utf-8-sig") as file:
        lines = (line for line in file if not line.startswith("#"))
        return [row | {"batch": row.get("batch") or "1"} for row in csv.DictReader(lines)]


def label(row: Row) -> str:
    batch = f" ×{row['batch']}" if row["batch"] != "1" else ""
    return f"{row['dtype']} {row['m']}×{row['n']}×{row['k']} {row['transa']}{row['transb']}{batch}"


def key_of(row: Row) -> tuple[str, ...]:
    return tuple(row[key] for key in KEYS)


def join(suite: list[Row], results: list[Row], column: str) -> list[Row]:
    """The results of the suite's problems, each with its group, and the column as `speedup`."""
    groups = {key_of(row): row["group"] for row in suite}
    if any(groups[key_of(row)] != row["group"] for row in suite):
        sys.exit(f"the suite's groups differ in more than {', '.join(KEYS)}")
    if any(column not in row for row in results):
        sys.exit(f"the results have no column {column}; run bench with --against")
    peers = {row["peer"] for row in results if row[column]}
    if len(peers) > 1:
        sys.exit(f"the results have several peers ({', '.join(sorted(peers))}); give one's rows")
    rows = [row for row in results if row["epilogue"] == "none" and key_of(row) in groups]
    for key, count in Counter(map(key_of, rows)).items():
        if count > sum(key_of(row) == key for row in suite):
            sys.exit(f"the results have more rows than the suite for {' '.join(key)}")
    if not any(row[column] for row in rows):
        sys.exit("no problem of the suite has a time of the peer's")
    return [{**row, "group": groups[key_of(row)], "speedup": row[column]} for row in rows]


def speedup_of(row: Row) -> float:
    return float(row["speedup"])


def is_loss(row: Row) -> bool:
    return speedup_of(row) < 1


def table(rows: list[Row], name: Callable[[Row], str]) -> Iterator[str]:
    yield "| group | rows | mean | slower than the peer | the worst | |"
    yield "| --- | --- | --- | --- | --- | --- |"
    for group in [*dict.fromkeys(row["group"] for row in rows), "all"]:
        own = [row for row in rows if group in (row["group"], "all")]
        mean, worst = statistics.geometric_mean(map(speedup_of, own)), min(own, key=speedup_of)
        slower = sum(map(is_loss, own))
        figures = f"{len(own)} | {mean:.3f} | {slower} | {speedup_of(worst):.3f}"
        yield f"| {group} | {figures} | {name(worst)} |"


def chart(rows: list[Row]) -> str:
    """A bar for each problem, from 1 to its speed-up, on a logarithmic scale."""
    def x(speedup: float) -> float:
        return 330 + 105 * math.log2(speedup)

    height = 14 * len(rows) + 50
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 {height}" '
             'font-family="sans-serif" font-size="11">'
             '<rect width="100%" height="100%" fill="#fff"/>'
             f'<text x="330" y="14" font-weight="bold">Speed over {rows[0]["peer"]}</text>']
    for tick in (1, 2, 4, 8):
        parts.append(f'<path d="M{x(tick):.0f} 22V{height - 20}" stroke="#ccc"/>'
                     f'<text x="{x(tick):.0f}" y="{height - 6}" text-anchor="middle">'
                     f"{tick}×</text>")
    for i, row in enumerate(rows):
        y, speedup = 26 + 14 * i, speedup_of(row)
        left, right = sorted((x(1), x(speedup)))
        if i == 0 or rows[i - 1]["group"] != row["group"]:
            parts.append(f'<text x="8" y="{y + 9}" font-weight="bold">{row["group"]}</text>')
        parts.append(f'<text x="300" y="{y + 9}" text-anchor="end">{label(row)}</text>'
                     f'<rect x="{left:.1f}" y="{y}" width="{right - left:.1f}" height="10" '
                     f'fill="{"#d1603d" if is_loss(row) else "#2a7ab9"}"/>'
                     f'<text x="{right + 4:.1f}" y="{y + 9}">{speedup:.2f}</text>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    rows = join(read(sys.argv[1]), read(sys.argv[2]), sys.argv[3])
    for row in rows:
        if not row["speedup"]:
            print(f"left out: the peer has no time for {label(row)}", file=sys.stderr)
    rows = [row for row in rows if row["speedup"]]
    print(*table(rows, label), sep="\n")
    if len(sys.argv) > 4:
        with open(sys.argv[4], "w", encoding="utf-8") as file:
            file.write(chart(rows))


if __name__ == "__main__":
    main()
