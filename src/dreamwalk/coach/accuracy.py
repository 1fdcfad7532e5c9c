"""One figure for a game, from 0 to 100, made of its moves' grades. It needs no NumPy.

Good luck shrinks every grade, so a move is measured by the share of its stake that it gave away.
"""

from collections.abc import Sequence
from math import exp
from statistics import fmean, harmonic_mean
from typing import NamedTuple

_FALL = 4.0  # To give away a sixth of the stake halves a move's worth.
_LEAST_WORTH = 0.3  # So that a blunder shows in the harmonic mean without being all of it.
_LEAST_STAKE, _MOST_WEIGHT = 1.0, 6.0


class Graded(NamedTuple):
    grade: float
    stake: float  # The grade of the worst move that was worth a thought, or of the played one.


def accuracy_of(moves: Sequence[Graded]) -> float | None:
    """The mean of two means of the moves' worths: one weighted by their stakes, and the harmonic one."""
    if not moves:
        return None
    stakes = [max(move.stake, _LEAST_STAKE) for move in moves]
    worths = [exp(-_FALL * move.grade / stake) for move, stake in zip(moves, stakes, strict=True)]
    weighted = fmean(worths, [min(stake, _MOST_WEIGHT) for stake in stakes])
    return round(50 * (weighted + harmonic_mean([max(worth, _LEAST_WORTH) for worth in worths])), 1)
