"""One game as both environments play it: numbers in, arrays out."""

from functools import cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dreamwalk.engine.state import Result
from dreamwalk.envs.fast.encoder import Encoder
from dreamwalk.envs.numbers import NUMBERING
from dreamwalk.errors import DreamwalkError, literal
from dreamwalk.lab.deals import Deal
from dreamwalk.text.rules import MAX_SEED, Rules, parse_rules, whole_number
from dreamwalk.view import View, view_of

Numbers = NDArray[np.integer[Any]]
STEP_LIMIT = 1000
RENDER_MODES = ["ansi", "human"]
MASK_TYPE = np.dtype(np.int8)
OBSERVATION_TYPE = np.dtype(np.uint8)  # The largest deck has more than 127 cards.


@cache
def encoder_for(rules: str) -> Encoder:
    parsed = parse_rules(rules)
    if unknown := [word for word in parsed.words() if word not in NUMBERING.words]:
        raise DreamwalkError("lab.env-not-for-rules", words=unknown)
    return Encoder(parsed, NUMBERING)


def observation_space(rules: Rules) -> spaces.Space[Any]:
    highs = np.array(NUMBERING.highs[: encoder_for(str(rules)).width], OBSERVATION_TYPE)
    return spaces.Box(0, highs, dtype=highs.dtype.type)


def deal_seed(asked: int | None, generator: np.random.Generator) -> int:
    """`reset(seed=7)` deals what `Game(rules, seed=7)` deals."""
    return asked if asked is not None and asked <= MAX_SEED else int(generator.integers(MAX_SEED + 1))


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise DreamwalkError("lab.bad-render-mode", mode=literal(mode))
    return mode


def rendered(view: View, mode: str | None) -> str | None:
    if mode == "human":
        print(view, end="\n\n")
    return str(view) if mode == "ansi" else None


class Episode:
    def __init__(self, rules: Rules, seed: int, actions: tuple[int, ...] = ()) -> None:
        self._encoder = encoder_for(str(rules))
        self.deal = Deal(rules, seed, 0)
        self.state = self.deal.state
        for action in actions:
            self.play(action)

    def play(self, action: object) -> bool:
        """False, with nothing changed, if the mask forbids the action."""
        number = action if type(action) is int else whole_number(action)
        if number is None or not 0 <= number < self._encoder.actions:
            raise DreamwalkError("lab.bad-action", action=literal(action), most=self._encoder.actions - 1)
        if self.state.result is not None:
            return number == NUMBERING.after_the_end
        move = NUMBERING.actions[number]
        if move not in self.state.offered:
            return False
        self.deal.play(move)
        return True

    def is_won(self) -> bool:
        return self.state.result is Result.WON

    def share_of_doors(self) -> float:
        return int(self.state.player.doors.size) / int(self.state.rules.doors_needed)

    def observation(self, seat: int) -> Numbers:
        return np.frombuffer(self._encoder.observation(self.state, seat), OBSERVATION_TYPE)

    def mask(self, seat: int) -> Numbers:
        return np.frombuffer(self._encoder.mask(self.state, seat), MASK_TYPE)

    def view(self, seat: int) -> View:
        return view_of(self.state, seat)

    def __reduce__(self) -> tuple[Any, ...]:
        """The engine's objects cannot be pickled, so a copy plays the game again."""
        actions = tuple(NUMBERING.number_of[each] for each in self.deal.decisions)
        return Episode, (self.state.rules, self.deal.seed, actions)


def begun(episode: Episode | None) -> Episode:
    if episode is None:
        raise DreamwalkError("lab.reset-first")
    return episode
