"""The totals of many games."""

import math
from dataclasses import dataclass

from dreamwalk.engine.state import Result, State

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    turns: int = 0

    def count(self, ended: State) -> None:
        self.games += 1
        self.wins += ended.result is Result.WON
        self.turns += ended.turns

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.turns += other.turns

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the win rate, which stays honest near 0 and 1."""
        if not self.games:
            return 0.0, 1.0
        middle = self.wins + _Z**2 / 2
        spread = _Z * math.sqrt(self.wins * (self.games - self.wins) / self.games + _Z**2 / 4)
        low, high = ((middle + sign * spread) / (self.games + _Z**2) for sign in (-1, 1))
        return (0.0 if self.wins == 0 else low), (1.0 if self.wins == self.games else high)
