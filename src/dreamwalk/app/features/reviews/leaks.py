"""A player's level and leaks, from the summaries of their latest reviewed games."""

import json
import sqlite3
from collections.abc import Sequence
from typing import TypedDict

from dreamwalk.app.features.reviews.summaries import RECENT_GAMES
from dreamwalk.app.features.strategy import principle_against
from dreamwalk.app.payloads import Fields, fields_of
from dreamwalk.app.store.database import Database
from dreamwalk.coach.leaks import ENOUGH_GAMES, BadHabit, Leak, Level, Spent, habits_in, leaks_of, level_of
from dreamwalk.coach.measures import REAL_CHANCE
from dreamwalk.coach.themes import THEMES

# A game given up sooner had too few decisions to go wrong, and would pass for good play.
LEAST_TURNS_JUDGED = 10
_HABITS_SHOWN = 3
_EXAMPLES = 3
_NOTABLE = 0.005  # A game.


class Example(TypedDict):
    game: str
    line: int
    ended: int  # In Unix seconds.
    cost: float  # Of the habit in that game.


class Habit(TypedDict):
    name: str
    times: int
    cost: float  # A game.
    theme: str | None  # Of its drill, if practice has one.
    principle: str | None
    examples: list[Example]


class Form(TypedDict):
    level: Fields[Level]
    is_rough: bool  # There are too few games for it to mean much.
    halves: list[float]  # The level in the earlier games and in the later, if there are enough.
    leaks: list[Fields[Leak]]
    habits: list[Habit]


def is_judged(result: sqlite3.Row) -> bool:
    return result["given_away"] is not None and (result["ending"] != "gave-up" or result["turns"] >= LEAST_TURNS_JUDGED)


def form_of(database: Database, results: Sequence[sqlite3.Row]) -> Form | None:
    """For judged results with their reviews, the oldest first."""
    results = [result for result in results if not _is_cut_short(result)]
    if not results:
        return None
    deserved, half = [result["start"] - result["given_away"] for result in results], len(results) // 2
    sorted_out = [result for result in results if result["spent"]]
    games = [_spent_in(result) for result in sorted_out]
    habits = [habit for habit in habits_in(games)[:_HABITS_SHOWN] if habit.cost >= _NOTABLE]
    is_rough = len(results) < ENOUGH_GAMES
    return {
        "level": fields_of(level_of(deserved)),
        "is_rough": is_rough,
        "halves": [] if is_rough else [level_of(part).share for part in (deserved[:half], deserved[half:])],
        "leaks": [fields_of(leak) for leak in leaks_of(games)],
        "habits": [_described(habit, _examples(database, habit.name, sorted_out)) for habit in habits],
    }


def worst_habit(database: Database, player: int) -> Habit | None:
    """Over all the player's latest games, aided or not."""
    results = database.rows(
        "SELECT spent FROM results JOIN reviews USING (player, game_id) WHERE player = ? AND spent IS NOT NULL"
        " ORDER BY ended DESC LIMIT ?",
        *(player, RECENT_GAMES),
    )
    habits = habits_in([_spent_in(result) for result in results])
    return _described(habits[0], []) if habits and habits[0].cost >= _NOTABLE else None


def _is_cut_short(result: sqlite3.Row) -> bool:
    """The moves that were never made gave nothing away, so such a game would raise the level."""
    return bool(
        result["ending"] == "gave-up" and result["start"] + result["luck"] - result["given_away"] >= REAL_CHANCE
    )


def _spent_in(result: sqlite3.Row) -> list[Spent]:
    return [Spent(*each) for each in json.loads(result["spent"])]


def _described(habit: BadHabit, examples: list[Example]) -> Habit:
    return {
        "name": habit.name,
        "times": habit.times,
        "cost": habit.cost,
        "theme": habit.kind if habit.kind in THEMES else None,
        "principle": principle_against(habit.name),
        "examples": examples,
    }


def _examples(database: Database, habit: str, results: Sequence[sqlite3.Row]) -> list[Example]:
    """Of games that are still here, and that nothing has been undone in since."""
    sql = "SELECT 1 FROM games WHERE id = ? AND played = ?"
    found: list[Example] = [
        {"game": result["game_id"], "line": each.line, "ended": int(result["ended"]), "cost": each.cost}
        for result in results
        for each in _spent_in(result)
        if each.habit == habit and database.row(sql, result["game_id"], result["ended"])
    ]
    return sorted(found, key=lambda example: -example["cost"])[:_EXAMPLES]
