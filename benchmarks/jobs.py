"""How much faster `dreamwalk simulate` is with two jobs than with one, start-up included. It needs two idle cores.

usage: python -m benchmarks.jobs
"""

import subprocess
import sys
import time

GAMES = {"random": 800_000, "expert": 6_000}


def seconds(bot: str, jobs: int) -> float:
    options = ["--bot", bot, "--games", str(GAMES[bot]), "--seed", "0", "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "dreamwalk", "simulate", *options], check=True, capture_output=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    for bot, games in GAMES.items():
        one, two = seconds(bot, 1), seconds(bot, 2)
        print(f"{bot}, {games:,} games: {one:.1f} s with one job, {two:.1f} s with two: {one / two:.2f} times as fast")
