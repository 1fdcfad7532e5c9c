"""How long the master thinks about a move, on one core.

usage: python -m benchmarks.master
"""

import statistics
import time
from collections.abc import Iterator

from dreamwalk import Game, bots
from dreamwalk.bots.threads import on_one_core

GAMES = 12
RULES = (
    "base",
    "book",
    "book towers premonitions",
    "book towers premonitions glyphs crossroads dreamcatchers oniverse",
)


def seconds_of_moves(rules: str, seed: int) -> Iterator[float]:
    game, bot = Game(rules, seed=seed), bots.load("master", seed=seed)
    while game.result is None:
        view, began = game.view(game.seat), time.process_time()
        move = bot.choose(view)
        yield time.process_time() - began
        game.play(move)


def main() -> None:
    for rules in RULES:
        next(seconds_of_moves(rules, 0))  # Loads the weights.
        times = [1000 * seconds for seed in range(GAMES) for seconds in seconds_of_moves(rules, seed)]
        print(f"{rules}: {statistics.mean(times):.1f} ms a move on average, and {max(times):.0f} ms at most")


if __name__ == "__main__":
    with on_one_core():
        main()
