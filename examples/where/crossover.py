"""Says from which size the GPU beats the CPU device, given where.yaml's results on each as CSV."""

import argparse
import csv
import sys

Times = dict[tuple[int, int], float]


def read_winners(path: str) -> Times:
    """Microseconds by (percent, n)."""
    try:
        with open(path, newline="", encoding="utf-8-sig") as file:
            rows = [row for row in csv.DictReader(file) if row["winner"] == "yes"]
        return {(int(row["percent"]), int(row["n"])): float(row["us"]) for row in rows}
    except (OSError, KeyError, TypeError, ValueError) as error:
        sys.exit(f"{path}: not the results of `gemm-tune kernel --format csv`: {error}")


def verdict(wins: dict[int, bool]) -> str:
    """`wins` says for each size whether the GPU is faster."""
    losses = [n for n, won in wins.items() if not won]
    if not losses:
        return f"the GPU wins at every size, from {min(wins)}"
    larger = [n for n in wins if n > max(losses)]
    if not larger:
        return f"the CPU still wins at {max(wins)}"
    return f"the GPU wins from {min(larger)}, and loses at {max(losses)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gpu_csv")
    parser.add_argument("cpu_csv")
    parser.add_argument("--latency", type=float, default=0, help="us to add to each GPU run")
    parser.add_argument("--link", type=float, help="GB/s at which to add the GPU's transfers")
    arguments = parser.parse_args()
    gpu, cpu = read_winners(arguments.gpu_csv), read_winners(arguments.cpu_csv)
    wins: dict[int, dict[int, bool]] = {}
    for percent, n in sorted(gpu.keys() & cpu.keys()):
        moved = n + 8 * n * percent / 100
        extra = arguments.latency + (moved / arguments.link / 1e3 if arguments.link else 0)
        wins.setdefault(percent, {})[n] = gpu[percent, n] + extra < cpu[percent, n]
    if not wins:
        sys.exit("the two files have no sizes in common")
    for percent, by_size in wins.items():
        print(f"{percent}% true: {verdict(by_size)}")


if __name__ == "__main__":
    main()
