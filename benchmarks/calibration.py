"""Whether the coach's chances come true when its advice is followed, and how long it takes.

usage: python -m benchmarks.calibration [--games N] [RULES ...]
"""

import argparse
import statistics
import time
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dreamwalk import Game, bots
from dreamwalk.bots.threads import on_one_core
from dreamwalk.coach.decisions import decisions_in
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import comparing
from dreamwalk.coach.options import weighing_all
from dreamwalk.coach.review import reviewing
from dreamwalk.coach.work import finish
from dreamwalk.engine.state import Result
from dreamwalk.lab.deals import Deal
from dreamwalk.lab.mixes import larger_mixes
from dreamwalk.text.rules import parse_rules

ALONE = ("base", "dust premonitions-6", "glyphs", "crossroads", "dreamcatchers", "oniverse", "coop")
MIXES_SEED = 2027  # Training draws its mixes from seeds above 2**53.
TIMED = ("base", "book towers premonitions", "coop book towers premonitions")
BINS = 10
GAMES_AT_ONCE = 100
TIMED_GAMES = 10


def promises(rules: str, games: int) -> Iterator[tuple[float, bool]]:
    """The best move's chance at every decision, with whether that game was then won."""
    for first in range(0, games, GAMES_AT_ONCE):
        numbers = range(first, min(first + GAMES_AT_ONCE, games))
        told: dict[Deal, list[float]] = {Deal(parse_rules(rules), 0, number): [] for number in numbers}
        while running := [deal for deal in told if deal.state.result is None]:
            for deal, (best, *_) in zip(running, finish(weighing_all([deal.state for deal in running])), strict=True):
                told[deal].append(best.chance)
                deal.play(best.action)
        for deal, chances in told.items():
            yield from ((chance, deal.state.result is Result.WON) for chance in chances)


def binned(pairs: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each bin: its share of the decisions, the mean chance, and the share won."""
    bins = np.minimum(pairs[:, 0] * BINS, BINS - 1).astype(int)
    return np.array([[np.mean(bins == each), *pairs[bins == each].mean(0)] for each in np.unique(bins)])


def larger_mixes_of_the_second_edition() -> list[str]:
    mixes = larger_mixes(20, MIXES_SEED)
    return [mix for mix in mixes if any(module.edition == 2 for module in parse_rules(mix).modules)][:5]


def calibrate(rules: str, games: int) -> None:
    shares, told, won = binned(np.array(list(promises(rules, games)))).T
    print(f"{rules}: error {shares @ abs(told - won):.3f}, too high by {shares @ (told - won):+.3f}", flush=True)


def cost_weak_play(rules: str, games: int) -> None:
    """If the costs of `greedy`'s moves are true, what they leave of its first chance is its win rate."""
    greedy, left, won = bots.load("greedy"), [], 0
    for seed in range(games):
        game = Game(rules, seed)
        while game.result is None:
            game.play(greedy.choose(game.view()))
        judged = [finish(comparing(each.state, each.actions)) for each in decisions_in(game)]
        left.append(judged[0].best.chance - sum(each.best.chance - each.played.chance for each in judged))
        won += game.result == "won"
    print(f"{rules}: greedy wins {won / games:.0%}, and its costs leave {statistics.fmean(left):.0%}", flush=True)


def time_the_coach(rules: str) -> None:
    hints, reviews, mistakes, expert = [], [], 0, bots.load("expert")
    hint(Game(rules, 0).view())  # Loads the weights.
    for seed in range(TIMED_GAMES):
        game = Game(rules, seed)
        while game.result is None:
            began = time.process_time()
            hint(game.view())
            hints.append(1000 * (time.process_time() - began))
            game.play(expert.choose(game.view()))
        began = time.process_time()
        mistakes += len(finish(reviewing(game)).mistakes)
        reviews.append(time.process_time() - began)
    print(
        f"{rules}: a hint takes {statistics.median(hints):.1f} ms, at most {max(hints):.0f}; a review at most "
        f"{max(reviews):.2f} s; {mistakes} mistakes in {TIMED_GAMES} of the expert's games"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("rules", nargs="*")
    options = parser.parse_args()
    with on_one_core():
        for timed in () if options.rules else TIMED:
            time_the_coach(timed)
        for mix in options.rules or [*ALONE, *larger_mixes_of_the_second_edition()]:
            calibrate(mix, options.games)
            if mix in (options.rules or ALONE):
                cost_weak_play(mix, options.games)
