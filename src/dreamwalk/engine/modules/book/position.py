"""The Goals of a position."""

from dreamwalk.engine.modules.book.goals import GOALS, every_goal
from dreamwalk.engine.positions.placer import Impossible, Placement, Placer


class BookPlacer(Placer):
    def complete(self, placement: Placement) -> None:
        state, missing = placement.state, every_goal(placement.state.rules)
        for door in state.player.doors.cards():
            missing.remove(door)
        if not placement.words("goals"):
            GOALS.put(state, tuple(missing))
        elif sorted(GOALS.of(state), key=lambda door: door.index) != missing:
            raise Impossible("goals", "goals-differ", doors=[door.hue for door in missing] or ["-"])


PLACER = BookPlacer()
