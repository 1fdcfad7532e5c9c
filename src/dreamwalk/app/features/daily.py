"""The daily dream. Its seed and rules follow from the date alone, and must never change.

Days are the player's own calendar days, which the page names. No clock here decides which day a game belongs to.
"""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files
from itertools import groupby
from operator import itemgetter
from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features import difficulty
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.match.table import Table
from dreamwalk.app.store import rows, scanning
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player
from dreamwalk.app.store.rows import same_origin
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import MAX_SEED, parse_rules

FIRST_DAY = date(2000, 1, 1)


def is_day(text: str) -> bool:
    with suppress(ValueError):
        return bool(re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text)) and date.fromisoformat(text) >= FIRST_DAY
    return False


ON_THE_DAY = declare(Kind("daily", "daily", "day challenge", lambda tag: is_day(tag.partition(" ")[0]), counts="open"))
LATE = declare(replace(ON_THE_DAY, name="daily-late"))
IS_DAILY = f"kind IN ('{ON_THE_DAY.name}', '{LATE.name}')"  # As the index `results_of_day` spells it.
WEEK: tuple[str, ...] = tuple(json.loads(files(__package__).joinpath("daily.json").read_bytes()).values())
_ONE_DAY = timedelta(days=1)
_DAYS_SOUGHT = 10_000  # A seed does not tell its day, so each is tried.
_IS_WANTED = f"player = ?1 AND {IS_DAILY} AND tag BETWEEN ?2 AND ?3 || '~'"
_ATTEMPTS = (
    "SELECT tag, started, kind, ending, aided, turns, doors, turns > 0, (SELECT id FROM games WHERE id = game_id)"
    f" FROM results WHERE {_IS_WANTED} UNION ALL SELECT substr(tag, 1, 10), started, kind, NULL, aided, turn, NULL,"
    " EXISTS (SELECT 1 FROM gestures WHERE game = games.number AND gestures.number = 1), id"
    f" FROM games CROSS JOIN seats ON game = number WHERE {_IS_WANTED}"
    f" AND NOT EXISTS (SELECT 1 FROM results WHERE player = ?1 AND {same_origin('game_id', 'id')})"
    " ORDER BY tag, started LIMIT ?4"
)


class Attempt(TypedDict):
    id: str | None
    is_late: bool  # It was begun after its day.
    ending: str | None
    turns: int
    doors: int | None
    aided: bool
    moved: bool


class Night(difficulty.Depth):
    rules: str
    doors: int


class Calendar(TypedDict):
    first: str
    days: dict[str, Attempt]
    streak: int
    best: int
    week: list[Night]  # From Monday.
    words_met: list[str]  # The rule words of every game that the player has finished.


@command()
def show_calendar(call: Call, today: str) -> Work[Calendar]:
    return (yield from reading_calendar(call.database, call.player, parse_day(today, "today")))


@command(cost="game")
def start_daily(call: Call, day: str, today: str) -> Table:
    match = start(call.matches, call.player, parse_day(day, "day"), parse_day(today, "today"))
    return call.show(match, Change())


def seed_of(day: date) -> int:
    digest = hashlib.sha256(f"dreamwalk daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:8], "big") & MAX_SEED


def rules_of(day: date) -> str:
    return WEEK[day.weekday()]


def day_of(rules: str, seed: int | None, today: str | None) -> date | None:
    """The day whose dream this deal is. A friend further east may be on tomorrow's already."""
    if today is None or rules not in WEEK:
        return None
    tomorrow = _day_after(parse_day(today, "today"))
    days = (tomorrow - timedelta(days=back) for back in range(_DAYS_SOUGHT))
    return next((day for day in days if day >= FIRST_DAY and rules_of(day) == rules and seed_of(day) == seed), None)


def recognize(match: Match, today: str | None) -> None:
    """If this first try at a deal is a daily dream, it becomes that day's attempt."""
    if day := day_of(match.game.rules, match.game.seed, today):
        _make_attempt(match, day, parse_day(str(today), "today"))


def _make_attempt(match: Match, day: date, today: date) -> None:
    match.kind, match.about["day"] = LATE if day < today else ON_THE_DAY, day.isoformat()


def parse_day(text: str, field: str) -> date:
    if is_day(text):
        return date.fromisoformat(text)
    raise DreamwalkError("app.bad-day", field=ascii(field), first=FIRST_DAY)


def start(matches: Matches, player: Player, day: date, today: date) -> Match:
    """The first attempt, new or still running. Any later one is an ordinary game with a replayed seed."""
    if day > today:
        raise DreamwalkError("app.day-to-come")
    first = dict(_first_attempts(matches.database, player, day, day)).get(day.isoformat())
    if first and first["ending"] is None:
        return matches.get(str(first["id"]))
    match = seating.for_player(player, rules_of(day), seed_of(day), None, ())
    if first is None:
        _make_attempt(match, day, today)
        if not rows.has_met(matches.database, player.id, match):
            match.aided = ()
    return matches.add(match)


def reading_calendar(database: Database, player: Player, today: date) -> Work[Calendar]:
    attempts: dict[str, Attempt] = {}
    for days in in_steps(_first_attempts(database, player, FIRST_DAY, _day_after(today))):
        attempts.update(days)
        yield 0.0
    # A dream left running counts once its day is over, as it may be finished after midnight.
    kept = {
        date.fromisoformat(day)
        for day, attempt in attempts.items()
        if not attempt["is_late"] and attempt["moved"] and (attempt["ending"] or day < today.isoformat())
    }
    streak, best = streaks(kept, today)
    week: list[Night] = [
        {"rules": rules, "doors": parse_rules(rules).doors_needed, **difficulty.depth_of(rules)} for rules in WEEK
    ]
    played = database.rows("SELECT DISTINCT rules FROM results WHERE player = ?", player.id)
    met = sorted({word for (rules,) in played for word in rules.split()})
    return Calendar(first=FIRST_DAY.isoformat(), days=attempts, streak=streak, best=best, week=week, words_met=met)


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days that is still alive, and the longest. After a flight west the last day may be tomorrow."""
    ending_on: dict[date, int] = {}
    for day in sorted(days):
        ending_on[day] = ending_on.get(day - _ONE_DAY, 0) + 1
    alive = (length for day, length in ending_on.items() if abs(day - today) <= _ONE_DAY)
    return max(alive, default=0), max(ending_on.values(), default=0)


def _day_after(day: date) -> date:
    return min(day, date.max - _ONE_DAY) + _ONE_DAY


def _first_attempts(database: Database, player: Player, first: date, last: date) -> Iterator[tuple[str, Attempt]]:
    """By day, a page at a time. Two machines may each bring a first attempt, and then the one begun earlier counts."""
    while first <= last and (page := database.rows(_ATTEMPTS, player.id, str(first), str(last), scanning.PAGE)):
        for day, attempts in groupby(page, itemgetter(0)):
            _, _, kind, ending, aided, turns, doors, moved, game = next(attempts)
            attempt = Attempt(
                id=game,
                is_late=kind == LATE.name,
                ending=ending,
                turns=turns,
                doors=doors,
                aided=bool(aided),
                moved=bool(moved),
            )
            yield day, attempt
        if len(page) < scanning.PAGE or day == str(last):
            return
        first = date.fromisoformat(day) + _ONE_DAY
