"""The totals of many games."""

import math
from collections import Counter
from dataclasses import dataclass, field

from dreamwalk.bots.win_rates import Z_95, wilson
from dreamwalk.lab.fast.endings import WON, Endings


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    turns: int = 0
    causes: Counter[str] = field(default_factory=Counter)  # The losses, by cause.
    doors: Counter[int] = field(default_factory=Counter)  # The losses, by the Doors held at the end.

    @classmethod
    def of(cls, endings: Endings) -> "Tally":
        tally = cls(games=len(endings.outcomes), turns=sum(endings.turns))
        for (outcome, doors), games in Counter(zip(endings.outcomes, endings.doors, strict=True)).items():
            if outcome == WON:
                tally.wins += games
            else:
                tally.causes[outcome] += games
                tally.doors[doors] += games
        return tally

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.turns += other.turns
        self.causes += other.causes
        self.doors += other.doors

    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)


@dataclass
class PairedWins:
    """Two players on the same deals. Only the deals that one of them won alone tell them apart."""

    games: int = 0
    only_first: int = 0
    only_second: int = 0

    @classmethod
    def of(cls, first: Endings, second: Endings) -> "PairedWins":
        won = Counter((one == WON, other == WON) for one, other in zip(first.outcomes, second.outcomes, strict=True))
        return cls(won.total(), won[True, False], won[False, True])

    def add(self, other: "PairedWins") -> None:
        self.games += other.games
        self.only_first += other.only_first
        self.only_second += other.only_second

    def difference(self) -> float:
        """The first's win rate less the second's."""
        return (self.only_first - self.only_second) / max(self.games, 1)

    def interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% interval for pairs: half a game is added to each of the four outcomes."""
        if not self.games:
            return -1.0, 1.0
        games, lead = self.games + 2, self.only_first - self.only_second
        spread = Z_95 * math.sqrt(self.only_first + self.only_second + 1 - lead**2 / games)
        return max((lead - spread) / games, -1.0), min((lead + spread) / games, 1.0)


@dataclass
class Totals:
    """A tally for each of a run's one or two bots."""

    tallies: list[Tally]
    paired: PairedWins = field(default_factory=PairedWins)

    def add(self, other: "Totals") -> None:
        for tally, more in zip(self.tallies, other.tallies, strict=True):
            tally.add(more)
        self.paired.add(other.paired)
