"""How often the bots win, as the rows of the manual's table. Training never deals these seeds.

With --weights, the weights in that folder play the same deals as the shipped ones, or as those in --against. Choose
weights on one --seed, and report them on another.

usage: python -m benchmarks.strength [--jobs N] [--bot NAME] [--seed S] [--games N] [--weights DIR [--against DIR]]
       [RULES ...]
"""

import argparse
import time
from pathlib import Path

from dreamwalk.lab.blocks import Run
from dreamwalk.lab.simulate import play
from dreamwalk.lab.tally import Tally, Totals

DEALS = {"greedy": 1000, "expert": 4000, "master": 1000}
RULES = (
    "base",
    "book",
    "lost-steps",
    "towers",
    "dust",
    "premonitions",
    "premonitions-6",
    "dust premonitions-6",
    "book towers premonitions",
    "open-hands",
    "coop",
    "coop book towers premonitions",
    *("glyphs", "crossroads", "intersections", "dreamcatchers", "no-failsafes", "oniverse"),
    *("glyphs crossroads dreamcatchers oniverse", "coop crossroads oniverse"),
)
# The manual gives the master's figure only for these, since each row takes minutes.
SEARCHED = (
    "base",
    "dust premonitions-6",
    "coop",
    "glyphs",
    "crossroads",
    "dreamcatchers",
    "oniverse",
)


def folder_of_weights(name: str) -> Path:
    if not any(Path(name).glob("*.npz")):
        raise argparse.ArgumentTypeError(f"{name} holds no weights")
    return Path(name).resolve()


def cell(rules: str, bot: str, options: argparse.Namespace) -> str:
    is_paired = bool(options.weights)
    bots, trials = (bot, bot) if is_paired else (bot,), (options.weights, options.against)
    totals = Totals([Tally() for _ in bots])
    for played in play(Run(rules, bots, options.games or DEALS[bot], options.seed, trials=trials), options.jobs):
        totals.add(played.totals)
    rates = [100 * tally.wins / tally.games for tally in totals.tallies]
    if is_paired:
        low, high = totals.paired.interval()
        return f"{rates[0]:.1f} against {rates[1]:.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
    low, high = totals.tallies[0].interval()
    return f"{rates[0]:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--bot", action="append", choices=DEALS)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int)
    parser.add_argument("--weights", type=folder_of_weights)
    parser.add_argument("--against", type=folder_of_weights)
    options = parser.parse_args()
    bots, began = options.bot or ["expert", "master"], time.monotonic()
    print("| Rules |", " | ".join(f"`{bot}`" for bot in bots), "|")
    print("|---" * (1 + len(bots)) + "|")
    for rules in options.rules:
        print(f"| `{rules}` |", " | ".join(cell(rules, bot, options) for bot in bots), "|", flush=True)
    print(f"\n{(time.monotonic() - began) / 60:.1f} minutes")


if __name__ == "__main__":
    main()
