"""The Catchers of a position: its piles, and as many empty ones as are left."""

from dreamwalk.engine.bits import Pile
from dreamwalk.engine.modules.dreamcatchers.catchers import CATCHERS, CATCHERS_AT_START
from dreamwalk.engine.positions.placer import Impossible, Key, Layout, Placer, Position
from dreamwalk.engine.state import State

_LOST = "catchers-lost"


class DreamcatchersPlacer(Placer):
    more_keys = (Key(_LOST, "number"),)

    def complete(self, layout: Layout) -> None:
        state = layout.state
        left = CATCHERS_AT_START - (layout.number(_LOST, CATCHERS_AT_START - 1) if layout.words(_LOST) else 0)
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
