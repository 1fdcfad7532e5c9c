"""Turns on one core, by each way of playing, in the time that `random.shuffle` takes for 76 items.

Both are timed in the same run and in turns, by processor time, so the ratio holds from one machine to the next.

usage: python -m benchmarks.speed [RULES]
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from dreamwalk import Game, View, bots
from dreamwalk.bots.threads import on_one_core
from dreamwalk.engine import is_compiled
from dreamwalk.lab.simulate import simulate

ROUNDS = 7
SHUFFLES = 5_000
Way = Callable[[str, range], int]  # Plays these seeds, and counts the turns.


def by_moves(rules: str, seeds: range) -> int:
    turns, rng = 0, random.Random(0)
    for seed in seeds:
        game = Game(rules, seed)
        while game.result is None:
            game.play(rng.choice(game.legal_moves()))
        turns += game.turns
    return turns


def by_views(name: str, rules: str, seeds: range) -> int:
    turns, bot = 0, bots.load(name, 0)
    for seed in seeds:
        game = Game(rules, seed)
        while game.result is None:
            game.play(bot.choose(game.view(game.seat)))
        turns += game.turns
    return turns


def simulated(bot: str, rules: str, seeds: range) -> int:
    *_, tally = simulate(rules, bot, len(seeds), seeds.start)
    return tally.turns


def own_bot(view: View) -> str:
    return random.choice(view.legal)


WAYS: dict[str, tuple[Way, int]] = {
    "legal_moves and play": (by_moves, 2_000),
    "random by views": (partial(by_views, "random"), 1_000),
    "expert by views": (partial(by_views, "expert"), 30),
    "simulate an own bot": (partial(simulated, "benchmarks.speed:own_bot"), 1_000),
    "simulate random": (partial(simulated, "random"), 20_000),
    "simulate expert": (partial(simulated, "expert"), 250),
}


def shuffle_seconds() -> float:
    items = list(range(76))
    began = time.process_time()
    for _ in range(SHUFFLES):
        random.shuffle(items)
    return (time.process_time() - began) / SHUFFLES


def turn_seconds(way: Way, rules: str, seeds: range) -> float:
    began = time.process_time()
    turns = way(rules, seeds)
    return (time.process_time() - began) / turns


def main() -> None:
    rules = " ".join(sys.argv[1:]) or "base"
    print(f"{rules}, {'compiled' if is_compiled() else 'not compiled'}; the median of {ROUNDS} rounds")
    for name, (way, games) in WAYS.items():
        games = games if is_compiled() else max(1, games // 40)
        way(rules, range(1))  # Loads the weights.
        seeds = [range(number * games, (number + 1) * games) for number in range(ROUNDS)]
        rounds = [(shuffle_seconds(), turn_seconds(way, rules, each)) for each in seeds]
        ratio = statistics.median(shuffle / turn for shuffle, turn in rounds)
        turn = statistics.median(turn for _, turn in rounds)
        print(f"{name:>20}: {ratio:7.3f} turns in the time of a shuffle, {turn * 1e6:8.2f} microseconds a turn")


if __name__ == "__main__":
    with on_one_core():
        main()
