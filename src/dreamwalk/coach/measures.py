"""How much worse one move is than another, by whichever measure tells them apart.

Points of chance serve in an even game. Near a win or a loss few points are left to lose, so log-odds count too: 98% to
95% nearly triples the risk. Where both moves all but win, the cards that a win should leave decide.
"""

from dataclasses import dataclass
from math import log
from typing import Literal

Measure = Literal["chance", "cards"]

NEARLY_SURE = 0.97
PINNED = 0.985  # From here up every good move would read 99% or more.
ALL_BUT_LOST = 0.05  # With less, too little is left to lose for a move to count.
REAL_CHANCE = 0.2  # A game given up with this share of its starting chance left was cut short.
FEWEST_TURNS = 10  # A game cut short sooner had too few decisions to go wrong, and would pass for good play.
_EDGE = 0.01  # The network cannot tell chances apart that are nearer to 0 or 1.
_MOST_RISK = 3.0  # So that one throw does not outweigh a whole game.

# Grades. Each of the three units below is a grade of 1.
EQUAL = 0.25
GOOD = 0.65
MISTAKE = 1.0
BLUNDER = 2.65
_POINTS, _RISK, _CARDS = 0.03, 0.4, 2.0


def log_odds(chance: float) -> float:
    held = min(max(chance, _EDGE), 1 - _EDGE)
    return log(held / (1 - held))


def cards_left(score: float) -> float:
    """See `final_score`."""
    return max(100 * score - 50, 0.0)


@dataclass(frozen=True, slots=True)
class Loss:
    points: float  # Of chance, from 0 to 1.
    risk: float  # In log-odds.
    cards: float

    @classmethod
    def between(cls, best: tuple[float, float], other: tuple[float, float]) -> "Loss":
        """Each is a chance and a score."""
        risk = min(max(log_odds(best[0]) - log_odds(other[0]), 0.0), _MOST_RISK)
        cards = cards_left(best[1]) - cards_left(other[1]) if best[0] >= PINNED and other[0] >= NEARLY_SURE else 0.0
        return cls(max(best[0] - other[0], 0.0), risk, max(cards, 0.0))

    @property
    def grade(self) -> float:
        return max(self.points / _POINTS, self.risk / _RISK, self.cards / _CARDS)

    @property
    def measure(self) -> Measure:
        return "cards" if self.cards / _CARDS > self.risk / _RISK else "chance"
