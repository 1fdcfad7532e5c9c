"""How much faster `simulate` and `train` are with two jobs than with one, start-up included. It needs two idle cores.

usage: python -m benchmarks.jobs [random] [expert] [train]
"""

import subprocess
import sys
import tempfile
import time
from importlib.resources import files

FIRST = files("dreamwalk.bots") / "weights" / "first-edition.npz"
COMMANDS = {
    "random": ["simulate", "--bot", "random", "--games", "800000"],
    "expert": ["simulate", "--bot", "expert", "--games", "6000"],
    "train": ["train", "first-edition", "--out", "run", "--from", str(FIRST), "--games", "3072"],
}


def seconds(command: list[str], jobs: int) -> float:
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        words = [sys.executable, "-m", "dreamwalk", *command, "--seed", "0", "--jobs", str(jobs)]
        subprocess.run(words, check=True, capture_output=True, cwd=folder)
    return time.perf_counter() - began


if __name__ == "__main__":
    for name in sys.argv[1:] or COMMANDS:
        one, two = seconds(COMMANDS[name], 1), seconds(COMMANDS[name], 2)
        print(f"{name}: {one:.1f} s with one job, {two:.1f} s with two: {one / two:.2f} times as fast")
