"""The gemm-tune command."""

import os
import signal
import sys

from ._files import TOOL, point_at_nvidia_wheels


def main() -> None:
    point_at_nvidia_wheels()
    # Python ignores these, which the tool and the program that it runs would inherit.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(TOOL, ["gemm-tune", *sys.argv[1:]])


if __name__ == "__main__":
    main()
