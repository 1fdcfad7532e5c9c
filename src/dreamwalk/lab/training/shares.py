"""Which rules a stage of training plays, and how often."""

import random
from collections.abc import Collection

from dreamwalk.bots.stages import Stage, stage_for
from dreamwalk.engine.module import Module
from dreamwalk.engine.registry import MODULES, rules_for
from dreamwalk.text.rules import parse_rules

_OPTION_ODDS = 0.25
_FAVORED_ODDS = 0.4
_OTHERS_MIX = 0.08  # The weight of a mix that another stage plays; it keeps that skill alive.
_FLOOR = 0.04  # Added to the share lost, so that an easy mix is not forgotten.
_CEILING = 0.35  # A mix that is nearly always lost has little to teach yet.
_UNTRIED = 0.25
_RECENT_GAMES = 200
_CANDIDATES = 4  # For each game.


class Shares:
    """Draws mixes: small ones most, as people do, and each in proportion to how much is still lost on it."""

    def __init__(self, stage: Stage, favored: Collection[str], losing: dict[str, float]) -> None:
        """`losing` is each mix's share of its recent games, and is kept up to date."""
        self._stage, self._favored, self._losing = stage, list(favored), losing
        self._needed = [module for module in MODULES if module.name in stage.needs]
        self._free = [module for module in MODULES if module.name in {*stage.modules} - {*stage.needs}]

    def draw(self, games: int, rng: random.Random) -> list[str]:
        candidates = [self._candidate(rng) for _ in range(_CANDIDATES * games)]
        return rng.choices(candidates, [self._weight(mix) for mix in candidates], k=games)

    def note(self, mix: str, won: bool) -> None:
        losing = self._losing.get(mix, _UNTRIED)
        self._losing[mix] = losing + ((not won) - losing) / _RECENT_GAMES

    def is_own(self, mix: str) -> bool:
        return stage_for(parse_rules(mix)) == self._stage

    def _weight(self, mix: str) -> float:
        return _FLOOR + min(self._losing.get(mix, _UNTRIED), _CEILING) if self.is_own(mix) else _OTHERS_MIX

    def _candidate(self, rng: random.Random) -> str:
        if self._favored and rng.random() < _FAVORED_ODDS:
            return rng.choice(self._favored)
        sizes = range(len(self._free) + 1)
        [size] = rng.choices(sizes, [max(size, 1) ** -1.5 for size in sizes])  # A large mix plays slowly.
        modules = [*self._needed, *rng.sample(self._free, size)]
        return str(rules_for(word for module in modules for word in _some_words(module, rng)))


def _some_words(module: Module, rng: random.Random) -> list[str]:
    return [rng.choice(module.levels), *(option for option in module.options if rng.random() < _OPTION_ODDS)]
