"""A player's level over many games, and what each kind of decision and each habit costs them. It needs no NumPy."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TYPE_CHECKING, NamedTuple

from dreamwalk.bots.win_rates import Z_95, wilson

if TYPE_CHECKING:
    from dreamwalk.coach.review import Review

ENOUGH_GAMES = 20  # With fewer, a level means nothing yet.
_ENOUGH_FOR_A_COST = 5  # Games. With fewer, one slip would pass for a rate.
NOTABLE = 0.005  # A game. A habit that costs less is not worth naming.
_HABITS_NAMED = 3


class Spent(NamedTuple):
    """Some decisions of one game. Those that were as good as the best have no habit."""

    kind: str
    habit: str
    times: int
    cost: float  # In chance to win.
    line: int  # Of the costliest.


@dataclass(frozen=True)
class Level:
    """The share of such games that a player who always plays like this would win, with its 95% interval."""

    share: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class Leak:
    kind: str
    decisions: int
    cost: float  # A game.


@dataclass(frozen=True)
class BadHabit:
    name: str
    kind: str
    times: int
    cost: float  # A game.


def spent_on(decisions: Iterable[Spent]) -> list[Spent]:
    """One entry for each kind and habit."""
    groups: defaultdict[tuple[str, str], list[Spent]] = defaultdict(list)
    for each in decisions:
        groups[each.kind, each.habit].append(each)
    return [
        Spent(*key, sum(each.times for each in group), sum(each.cost for each in group), _costliest(group).line)
        for key, group in groups.items()
    ]


def _costliest(group: list[Spent]) -> Spent:
    return max(group, key=lambda each: each.cost)


def level_of(deserved: Sequence[float], wins: int) -> Level:
    """Each is one game's starting chance less what was given away in it. That may be below 0, and must stay so.

    Under some rules the network overrates what weak moves cost. Where the wins rule its figure out, they are the level.
    """
    mean = fmean(deserved)
    margin = Z_95 * stdev(deserved) / len(deserved) ** 0.5 if len(deserved) > 1 else 1.0
    share, low, high = (min(max(value, 0.0), 1.0) for value in (mean, mean - margin, mean + margin))
    games, (least, most) = len(deserved), wilson(wins, len(deserved))
    if games >= ENOUGH_GAMES and not least <= share <= most:
        return Level(wins / games, least, most, games)
    return Level(share, low, high, games)


def level_in(finished: "Sequence[Review]") -> Level:
    return level_of([review.deserved for review in finished], sum(review.end == 1 for review in finished))


def games_for_a_win(cost: float, games: int) -> int | None:
    """A habit's cost as a player is told it: one win in so many games. Where that is 1, it is most of their wins."""
    return max(1, round(1 / cost)) if games >= _ENOUGH_FOR_A_COST else None


def leaks_of(games: Sequence[Iterable[Spent]]) -> list[Leak]:
    """The costliest first."""
    kinds = spent_on(each._replace(habit="") for game in games for each in game)
    return sorted((Leak(each.kind, each.times, each.cost / len(games)) for each in kinds), key=lambda leak: -leak.cost)


def habits_in(games: Sequence[Iterable[Spent]]) -> list[BadHabit]:
    """The costliest first."""
    habits = spent_on(each for game in games for each in game if each.habit)
    found = (BadHabit(each.habit, each.kind, each.times, each.cost / len(games)) for each in habits)
    return sorted(found, key=lambda habit: -habit.cost)


def worst_habits(games: Sequence[Iterable[Spent]]) -> list[BadHabit]:
    return [habit for habit in habits_in(games)[:_HABITS_NAMED] if habit.cost >= NOTABLE]
