"""The Tower row of a position."""

from itertools import pairwise

from dreamwalk.engine.modules.towers.row import ROW, fits
from dreamwalk.engine.positions.placer import Impossible, Placement, Placer


class TowersPlacer(Placer):
    def complete(self, placement: Placement) -> None:
        for left, right in pairwise(ROW.of(placement.state)):
            if not fits(left, right):
                raise Impossible("towers", "tower-clash", left, other=right.name)


PLACER = TowersPlacer()
