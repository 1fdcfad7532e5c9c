"""Measuring the difficulty table, and fitting its estimate."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from statistics import fmean

import numpy as np

from dreamwalk.lab.difficulty import estimate, terms_of, weights_digest
from dreamwalk.lab.files import replace_file
from dreamwalk.lab.mixes import larger_mixes, mix_of, mixes_of_size
from dreamwalk.lab.simulate import simulate
from dreamwalk.lab.workers import local_workers
from dreamwalk.lab.yardstick import tuned_noise, wins_with_slips

Entry = dict[str, int]  # The games, and each player's wins.

_FITTED_LARGER, _LEFT_OUT = 16, 12
_ALONE_FACTOR = 5  # A level alone is played most by people, so it gets more deals.
_TUNING_FACTOR = 10
_SHRINK = {1: 0.01, 2: 10.0}  # By a term's words. A pair's own effect is trusted only as far as the games show it.


class DifficultySurvey:
    def __init__(self, wanted: Iterable[str], games: int, seed: int) -> None:
        """`wanted` are mixes to measure beside the small ones."""
        self._games, self._seed = games, seed
        alone = dict.fromkeys(["base", *mixes_of_size(1)], _ALONE_FACTOR * games)
        known = [*mixes_of_size(2), *map(mix_of, wanted)]
        larger = [mix for mix in larger_mixes(3 * (_FITTED_LARGER + _LEFT_OUT), seed) if mix not in known]
        self.left_out = larger[:_LEFT_OUT]
        self.deals = dict.fromkeys([*known, *larger[: _LEFT_OUT + _FITTED_LARGER]], games) | alone

    def measure(self, path: Path, jobs: int) -> Iterator[str]:
        """Yields each mix once it is measured. The file is written at the end, so a stopped run leaves the old one."""
        noise, mixes = tuned_noise(_TUNING_FACTOR * self._games, self._seed + 1), {}
        with local_workers(_measured, jobs) as workers:
            started = {mix: workers.start((mix, noise, games, self._seed)) for mix, games in self.deals.items()}
            for mix, result in started.items():
                mixes[mix] = result()
                yield mix
        fitted = {mix: entry for mix, entry in mixes.items() if mix not in self.left_out}
        effects = fit(fitted)
        misses = [abs(estimate(effects, mix) - mixes[mix]["yardstick"] / mixes[mix]["games"]) for mix in self.left_out]
        errors = [round(fmean(misses), 3), round(max(misses), 3)]
        head = {"seed": self._seed, "weights": weights_digest(), "noise": noise, "left_out": self.left_out}
        table = {**head, "errors": errors, "effects": effects, "mixes": mixes}
        replace_file(path, json.dumps(table).replace("}, ", "},\n").encode() + b"\n")


def _measured(task: tuple[str, float, int, int]) -> Entry:
    mix, noise, games, seed = task
    *_, tally = simulate(mix, "expert", games, seed)
    return {"games": games, "yardstick": wins_with_slips(mix, noise, games, seed), "expert": tally.wins}


def fit(mixes: Mapping[str, Entry]) -> dict[str, float]:
    """Ridge regression on the yardstick's log-odds, each mix weighted by how exactly its own are known."""
    terms = list(dict.fromkeys(term for mix in mixes for term in terms_of(mix)))
    has = np.array([[term in own for term in terms] for own in map(terms_of, mixes)], float)
    won, lost = np.array(
        [(each["yardstick"] + 0.5, each["games"] - each["yardstick"] + 0.5) for each in mixes.values()]
    ).T
    weighted = has.T * (won * lost / (won + lost))
    shrink = np.diag([_SHRINK[len(term.split())] for term in terms])
    effects = np.linalg.solve(weighted @ has + shrink, weighted @ np.log(won / lost))
    return dict(zip(terms, effects.round(3).tolist(), strict=True))
