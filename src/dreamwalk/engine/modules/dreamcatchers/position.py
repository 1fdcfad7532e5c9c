"""The Catchers of a position: its piles, and as many empty ones as are left."""

from dreamwalk.engine.bits import Pile
from dreamwalk.engine.modules.dreamcatchers.catchers import CATCHERS, CATCHERS_AT_START
from dreamwalk.engine.positions.placer import Impossible, Key, Placement, Placer, Position
from dreamwalk.engine.state import State

_LOST = "catchers-lost"


class DreamcatchersPlacer(Placer):
    more_keys = (Key(_LOST, "number"),)

    def complete(self, placement: Placement) -> None:
        state = placement.state
        left = CATCHERS_AT_START - (placement.number(_LOST, CATCHERS_AT_START - 1) if placement.words(_LOST) else 0)
        piles = [pile for pile in CATCHERS.of(state) if pile.size]
        if len(piles) > left:
            raise Impossible("catchers", "too-many-piles", piles=len(piles), left=left)
        for card in CATCHERS.cards(state):
            if card.is_discardable:  # It never reaches Limbo.
                raise Impossible("catchers", "cannot-lie-here", card)
        CATCHERS.put(state, piles + [Pile()] * (left - len(piles)))

    def write(self, state: State) -> Position:
        lost = CATCHERS_AT_START - len(CATCHERS.of(state))
        return {_LOST: (str(lost),)} if lost else {}


PLACER = DreamcatchersPlacer()
