"""The Goals of a position."""

from dreamwalk.engine.modules.book.goals import GOALS, every_goal
from dreamwalk.engine.positions.placer import Impossible, Layout, Placer


class BookPlacer(Placer):
    def complete(self, layout: Layout) -> None:
        state, missing = layout.state, every_goal(layout.state.rules)
        for door in state.player.doors.cards():
            missing.remove(door)
        if not layout.words("goals"):
            GOALS.put(state, tuple(missing))
        elif sorted(GOALS.of(state), key=lambda door: door.index) != missing:
            raise Impossible("goals", "goals-differ", doors=[door.hue for door in missing] or ["-"])


PLACER = BookPlacer()
