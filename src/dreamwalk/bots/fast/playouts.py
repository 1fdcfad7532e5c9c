"""Whole games with no views: the dealer stays here, and a bot is shown only the state."""

from mypy_extensions import i64

from dreamwalk.engine.actions import Action
from dreamwalk.engine.dealer import Stream, dealer_for, stream_of
from dreamwalk.engine.flow import deal, play, set_up
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State


def bot_stream(seed: i64) -> Stream:
    return stream_of(seed, 3)


def pick_at_random(offered: list[Action], stream: Stream) -> Action:
    return offered[stream.below(len(offered))]


class Playout:
    """A seeded game, always at a decision or over."""

    def __init__(self, rules: Rules, seed: i64) -> None:
        self._dealer = dealer_for(seed)
        self.state: State = set_up(rules)
        deal(self.state, self._dealer)

    def play(self, action: Action) -> None:
        play(self.state, action)
        deal(self.state, self._dealer)

    def finish_at_random(self, bot_seed: i64) -> None:
        stream = bot_stream(bot_seed)
        while self.state.result is None:
            self.play(pick_at_random(self.state.offered, stream))
