"""The Premonitions of a position. Those not named are face down."""

from collections import Counter

from dreamwalk.engine.modules.premonitions.conditions import FACE_UP, GONE, premonitions_of
from dreamwalk.engine.modules.premonitions.penalties import REVEAL_PREMONITION
from dreamwalk.engine.positions.placer import Impossible, Placement, Placer
from dreamwalk.engine.state import State


class PremonitionsPlacer(Placer):
    def complete(self, placement: Placement) -> None:
        named: Counter[str] = Counter()
        for key in ("premonitions", "premonitions-gone"):
            named.update(placement.words(key))
            for name in named:
                if named[name] > 1:
                    raise Impossible(key, "premonition-twice", name=name)

    def check_reachable(self, state: State) -> None:
        dealt = state.rules.set_up.count(REVEAL_PREMONITION)
        named = len(premonitions_of(FACE_UP.of(state) | GONE.of(state)))
        if named < dealt:
            raise Impossible("premonitions", "premonitions-named", named=named, dealt=dealt)


PLACER = PremonitionsPlacer()
