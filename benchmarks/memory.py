"""Peak memory of `dreamwalk simulate --bot random` for a short run and a long one. For Linux and macOS.

usage: python benchmarks/memory.py
"""

import os
import subprocess
import sys

UNIT = 1 if sys.platform == "darwin" else 1024  # Of ru_maxrss, in bytes.


def peak_megabytes(games: int) -> float:
    command = [sys.executable, "-m", "dreamwalk", "simulate", "--bot", "random", "--seed", "0", "--games", str(games)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the simulation failed")
    return usage.ru_maxrss * UNIT / 1e6


if __name__ == "__main__":
    for games in (10_000, 10_000_000):
        print(f"{games:>10,} games: {peak_megabytes(games):.1f} MB")
