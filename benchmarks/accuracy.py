"""Whether accuracy tells weak play from strong, and takes no notice of luck.

usage: python -m benchmarks.accuracy [--games N] [RULES ...]
"""

import argparse
from statistics import fmean, stdev

from dreamwalk import Game, bots
from dreamwalk.bots.threads import on_one_core
from dreamwalk.coach.account import account_of
from dreamwalk.coach.review import reviewing
from dreamwalk.coach.work import finish


def accuracies(rules: str, name: str, games: int) -> list[tuple[float, bool]]:
    """Of each game in which a move counts, with whether it was won."""
    found = []
    for seed in range(games):
        game, bot = Game(rules, seed), bots.load(name, seed)
        while game.result is None:
            game.play(bot.choose(game.view()))
        if (accuracy := account_of(finish(reviewing(game)), game.result).accuracy) is not None:
            found.append((accuracy, game.result == "won"))
    return found


def mean_of(values: list[float]) -> str:
    """With its 95% margin."""
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}" if len(values) > 1 else "too few"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=["base"])
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    print("| Rules | `expert` | `greedy` | Its wins | Its losses | `random` | The expert's game beats `greedy`'s |")
    print("|---|---|---|---|---|---|---|")
    for rules in options.rules:
        expert, greedy, random = (accuracies(rules, name, options.games) for name in ("expert", "greedy", "random"))
        wins, losses = ([each for each in greedy if each[1] == is_won] for is_won in (True, False))
        means = [mean_of([accuracy for accuracy, _ in games]) for games in (expert, greedy, wins, losses, random)]
        beats = fmean(strong > weak for strong, _ in expert for weak, _ in greedy)
        print(f"| `{rules}` |", " | ".join(means), f"| {beats:.1%} of pairs |", flush=True)


if __name__ == "__main__":
    with on_one_core():
        main()
