"""A player's statistics. They come from first results alone, so no game is replayed and a deleted one still counts."""

import math
import sqlite3
from array import array
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features.daily import IS_DAILY
from dreamwalk.app.features.difficulty import depth_of
from dreamwalk.app.features.reviews.leaks import IS_CUT_SHORT, IS_JUDGED, RECENT_GAMES, Habits, habits_of
from dreamwalk.app.features.reviews.reviewer import Reviewer
from dreamwalk.app.features.reviews.summaries import IS_OWED
from dreamwalk.app.match.kinds import of_kinds
from dreamwalk.app.payloads import Fields, fields_of
from dreamwalk.app.store import scanning
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.players import Player
from dreamwalk.bots.stages import expert_knows
from dreamwalk.coach.leaks import ENOUGH_GAMES, Level, level_of
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import parse_rules

RECENT = 20
USUAL_LOSSES = ("refill", "deal", "gave-up")  # A module's own are listed once they have happened.
MOST_ENDINGS = 12
MOST_POINTS = 40
LEAST_SMOOTHING = 10
# Of two first attempts at one daily dream, made on two machines, the later was a replay.
IS_AIDED = (
    f"(aided != '' OR {IS_DAILY} AND EXISTS (SELECT 1 FROM results earlier WHERE {IS_DAILY}"
    " AND player = results.player AND tag = results.tag AND started < results.started))"
)


class RuleSet(TypedDict):
    rules: str
    aided: bool
    games: int
    wins: int
    best_score: int | None
    expert: float | None


class RecentGame(TypedDict):
    ending: str
    doors: int
    of: int


class TrendPoint(TypedDict):
    game: int
    mean: float
    smooth: float
    over: int  # How many games `smooth` is the mean of.


Group = Literal["unaided", "aided", "paper"]


class Statistics(TypedDict):
    group: Group
    sets: list[RuleSet]
    games: int
    wins: int
    streak: int
    best_streak: int
    recent: list[RecentGame]
    losses: dict[str, int]
    doors_at_loss: list[int]
    accuracy: list[TrendPoint]
    level: Fields[Level] | None
    games_to_level: int
    habits: Habits
    is_reviewing: bool  # Some of these games have yet to get their accuracy.
    has_paper: bool


class Tallies(NamedTuple):
    """By rules, and whether the game was aided."""

    games: Counter[tuple[str, bool]]
    wins: Counter[tuple[str, bool]]
    best_scores: dict[tuple[str, bool], int]


@command()
def show_statistics(call: Call, rules: str = "", aided: bool | None = None, paper: bool = False) -> Work[Statistics]:
    """With no rules, for all together. With no word on aid or paper, for the first group that has a game."""
    call.app.worker(Reviewer).catch_up(call.player.id)
    chosen = str(parse_rules(rules)) if rules else None
    asked = yield from counting(call.database, call.player, chosen, bool(aided), paper)
    if asked["games"] or aided is not None or paper:
        return asked
    for is_aided, on_paper in ((True, False), (False, True)):
        if (other := (yield from counting(call.database, call.player, chosen, is_aided, on_paper)))["games"]:
            return other
    return asked


def is_counted(where: str = "open") -> str:
    return of_kinds(lambda kind: kind.counts == where)


def tallying(
    database: Database, player: Player, note: Callable[[sqlite3.Row], None] = lambda _: None, on_paper: bool = False
) -> Work[Tallies]:
    """`note` is shown each result that counts, in order. Games on paper count only among themselves, aided or not."""
    tallies = Tallies(Counter(), Counter(), {})
    counted, helped = (is_counted("paper"), "0") if on_paper else (is_counted(), IS_AIDED)
    columns = "rules, ending, doors, turns, score, accuracy, start - given_away AS deserved"
    columns += f", {IS_JUDGED} AS judged, {IS_CUT_SHORT} AS cut_short, {IS_OWED} AS owed"
    columns += f", {counted} AS counted, {helped} AS helped"
    for results in in_steps(scanning.results_of(database, player.id, columns)):
        for result in results:
            if result["counted"]:
                key = result["rules"], bool(result["helped"])
                tallies.games[key] += 1
                tallies.wins[key] += result["ending"] == "won"
                if result["score"] is not None:
                    tallies.best_scores[key] = max(result["score"], tallies.best_scores.get(key, 0))
                note(result)
        yield 0.0
    return tallies


def counting(
    database: Database, player: Player, rules: str | None, aided: bool, on_paper: bool = False
) -> Work[Statistics]:
    """Games and wins for every rule set, and the other figures for one, or with None for all together."""
    chosen = _Figures(rules, aided and not on_paper)
    games, wins, best_scores = yield from tallying(database, player, chosen.add, on_paper)
    sets: list[RuleSet] = []
    for keys in in_steps(sorted(games, key=lambda key: (-games[key], key))):
        for key in keys:
            best, expert = best_scores.get(key), _experts_rate(key[0])
            sets += [
                RuleSet(rules=key[0], aided=key[1], games=games[key], wins=wins[key], best_score=best, expert=expert)
            ]
        yield 1.0
    has_paper = database.row(f"SELECT 1 FROM results WHERE player = ? AND {is_counted('paper')}", player.id) is not None
    return chosen.statistics(
        "paper" if on_paper else "aided" if aided else "unaided",
        sets,
        habits_of(database, player.id),
        has_paper,
    )


class _Figures:
    def __init__(self, rules: str | None, aided: bool) -> None:
        self._chosen_rules = rules
        self._aided = aided
        self._endings: Counter[str] = Counter()
        self._doors_at_loss: Counter[int] = Counter()
        self._rules: set[str] = set()
        self._recent: deque[sqlite3.Row] = deque(maxlen=RECENT)
        self._accuracies = array("d")
        self._deserved: deque[float] = deque(maxlen=RECENT_GAMES)
        self._were_won: deque[bool] = deque(maxlen=RECENT_GAMES)  # The same games.
        self._is_reviewing = False
        self._streak = self._best_streak = 0

    def add(self, result: sqlite3.Row) -> None:
        if result["helped"] != self._aided or self._chosen_rules not in (None, result["rules"]):
            return
        ending = result["ending"]
        self._endings[ending] += 1
        self._rules.add(result["rules"])
        self._recent.append(result)
        self._streak = self._streak + 1 if ending == "won" else 0
        self._best_streak = max(self._best_streak, self._streak)
        if ending != "won":
            self._doors_at_loss[result["doors"]] += 1
        if result["judged"] and result["accuracy"] is not None:
            self._accuracies.append(result["accuracy"])
        if result["judged"] and not result["cut_short"]:
            self._deserved.append(result["deserved"])
            self._were_won.append(ending == "won")
        if result["owed"] and not self._is_reviewing:
            self._is_reviewing = expert_knows(result["rules"])

    def statistics(self, group: Group, sets: list[RuleSet], habits: Habits, has_paper: bool) -> Statistics:
        most_doors = max([0, *map(_doors_needed, self._rules), *self._doors_at_loss])
        endings, to_go = self._endings.most_common(MOST_ENDINGS), max(ENOUGH_GAMES - len(self._deserved), 0)
        return Statistics(
            group=group,
            sets=sets,
            games=self._endings.total(),
            wins=self._endings["won"],
            streak=self._streak,
            best_streak=self._best_streak,
            recent=list(self._recent_games()),
            losses=dict.fromkeys(USUAL_LOSSES, 0) | {ending: count for ending, count in endings if ending != "won"},
            doors_at_loss=[self._doors_at_loss[count] for count in range(most_doors + 1)],
            accuracy=trend(self._accuracies),
            level=None if to_go else fields_of(level_of(self._deserved, sum(self._were_won))),
            games_to_level=to_go,
            habits=habits,
            is_reviewing=self._is_reviewing,
            has_paper=has_paper,
        )

    def _recent_games(self) -> Iterator[RecentGame]:
        for game in self._recent:
            yield RecentGame(ending=game["ending"], doors=game["doors"], of=_doors_needed(game["rules"]))


def trend(values: Sequence[float]) -> list[TrendPoint]:
    """At most `MOST_POINTS` stretches of games: the last one's number, the mean, and a longer mean."""
    size = max(1, math.ceil(len(values) / MOST_POINTS))
    reach = max(size, LEAST_SMOOTHING)
    ends = range(len(values), 0, -size)[::-1]
    return [
        TrendPoint(game=end, mean=_mean(values, end, size), smooth=_mean(values, end, reach), over=min(end, reach))
        for end in ends
    ]


def _mean(values: Sequence[float], end: int, count: int) -> float:
    stretch = values[max(0, end - count) : end]
    return round(sum(stretch) / len(stretch), 4)


def _experts_rate(rules: str) -> float | None:
    try:
        return depth_of(rules)["expert"]
    except DreamwalkError:  # The difficulty table does not have these rules.
        return None


def _doors_needed(rules: str) -> int:
    """A result may name an expansion that is no longer installed."""
    try:
        return parse_rules(rules).doors_needed
    except DreamwalkError:
        return parse_rules("base").doors_needed
