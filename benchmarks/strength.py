"""How often the bots win, as the rows of the manual's table. Training never deals these seeds.

usage: python -m benchmarks.strength [--jobs N] [--bot NAME] [RULES ...]
"""

import argparse
import time

from dreamwalk.lab.simulate import simulate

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
)


def cell(rules: str, bot: str, jobs: int) -> str:
    *_, tally = simulate(rules, bot, DEALS[bot], seed=0, jobs=jobs)
    low, high = tally.interval()
    return f"{100 * tally.wins / tally.games:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--bot", action="append", choices=DEALS)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    bots, began = options.bot or ["expert", "master"], time.monotonic()
    print("| Rules |", " | ".join(f"`{bot}`" for bot in bots), "|")
    print("|---" * (1 + len(bots)) + "|")
    for rules in options.rules:
        print(f"| `{rules}` |", " | ".join(cell(rules, bot, options.jobs) for bot in bots), "|", flush=True)
    print(f"\n{(time.monotonic() - began) / 60:.1f} minutes")


if __name__ == "__main__":
    main()
