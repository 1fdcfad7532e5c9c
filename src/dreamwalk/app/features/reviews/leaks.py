"""A player's level and habits, from the summaries of their latest reviewed games."""

import json
import sqlite3
from typing import TypedDict

from dreamwalk.app.features.strategy import principle_against
from dreamwalk.app.store.database import Database
from dreamwalk.coach.leaks import BadHabit, Spent, games_for_a_win, worst_habits
from dreamwalk.coach.measures import FEWEST_TURNS, REAL_CHANCE
from dreamwalk.coach.themes import THEMES

RECENT_GAMES = 50  # The level and the habits come from so many.
# The moves that were never made gave nothing away, so such a game would raise the level. One given up when all but
# lost must count, or the level of a player who resigns would come from their good games alone.
IS_CUT_SHORT = f"(ending = 'gave-up' AND start + luck - given_away >= {REAL_CHANCE} * start)"
IS_JUDGED = f"(given_away IS NOT NULL AND (turns >= {FEWEST_TURNS} OR NOT {IS_CUT_SHORT}))"


class Example(TypedDict):
    game: str
    line: int


class Habit(TypedDict):
    name: str
    games_for_a_win: int | None  # It costs one win in so many games. It takes a few games to tell.
    theme: str | None  # Of its drill, if practice has one.
    principle: str | None
    example: Example | None


class Habits(TypedDict):
    games: int
    worst: list[Habit]


def habits_of(database: Database, player: int) -> Habits:
    """Over the player's latest games of every kind, so that a habit has one cost on every screen."""
    results = database.rows(
        "SELECT game_id, ended, spent FROM results JOIN reviews USING (player, game_id)"
        f" WHERE player = ? AND spent IS NOT NULL AND {IS_JUDGED} ORDER BY ended DESC LIMIT ?",
        *(player, RECENT_GAMES),
    )
    games = [(result, [Spent(*each) for each in json.loads(result["spent"])]) for result in results]
    worst = worst_habits([spent for _, spent in games])
    described = [_described(habit, len(games), _example(database, habit.name, games)) for habit in worst]
    return {"games": len(games), "worst": described}


def worst_habit(database: Database, player: int) -> Habit | None:
    return next(iter(habits_of(database, player)["worst"]), None)


def _described(habit: BadHabit, games: int, example: Example | None) -> Habit:
    return {
        "name": habit.name,
        "games_for_a_win": games_for_a_win(habit.cost, games),
        "theme": habit.kind if habit.kind in THEMES else None,
        "principle": principle_against(habit.name),
        "example": example,
    }


def _example(database: Database, habit: str, games: list[tuple[sqlite3.Row, list[Spent]]]) -> Example | None:
    """The costliest, of games that are still here and that nothing has been undone in since."""
    cases = [(each, result) for result, spent in games for each in spent if each.habit == habit]
    for each, result in sorted(cases, key=lambda case: -case[0].cost):
        if database.row("SELECT 1 FROM games WHERE id = ? AND played = ?", result["game_id"], result["ended"]):
            return {"game": result["game_id"], "line": each.line}
    return None
