"""The puzzles that a player got wrong, in a game or in practice, and when each comes back."""

import time
from typing import TYPE_CHECKING, TypedDict

from dreamwalk import Game
from dreamwalk.app.features.practice import tables
from dreamwalk.app.features.reviews.leaks import Habit, worst_habit
from dreamwalk.app.match import Holder, Match, Seat
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.bots.stages import expert_knows
from dreamwalk.coach.themes import LEVELS, THEMES
from dreamwalk.game import playthrough_of

if TYPE_CHECKING:
    from dreamwalk.coach.judging import Verdict

_DAY = 24 * 3600
RESTS = (600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY)  # By the times solved in a row. After the last it is mended.
MOST_MISSED = 50  # Of the coach's own puzzles, each of which keeps its match stored.
_OWN = "FROM puzzles JOIN seats USING (game, seat) JOIN games ON games.number = puzzles.game WHERE seats.player = ?1"
MENDED = len(RESTS)
_STREAK = "coalesce(streak, 0)"
_REST = f"CASE {_STREAK} {' '.join(f'WHEN {streak} THEN {rest}' for streak, rest in enumerate(RESTS))} END"
# A time in the future came from another machine's clock.
_IS_DUE = f"{_STREAK} < {MENDED} AND shown NOT BETWEEN ?2 - {_REST} AND ?2"


class PracticeStanding(TypedDict):
    waiting: int
    waiting_in: dict[str, int]  # By theme.
    resting: int  # Not solved yet, and seen in the last minutes.
    solved: int
    worst: Habit | None
    themes: list[str]
    levels: list[str]


def standing(database: Database, player: int) -> PracticeStanding:
    """`waiting` counts only what `due` would give now."""
    sql = f"SELECT total({_IS_DUE}), total(NOT solved AND NOT ({_IS_DUE})), total(solved > 0) {_OWN}"
    waiting, resting, solved = map(int, database.rows(sql, player, time.time())[0])
    by_theme = database.rows(f"SELECT theme, count(*) {_OWN} AND {_IS_DUE} GROUP BY theme", player, time.time())
    worst = worst_habit(database, player)
    return {
        "waiting": waiting,
        "waiting_in": dict.fromkeys(THEMES, 0) | {theme: count for theme, count in by_theme if theme in THEMES},
        "resting": resting,
        "solved": solved,
        "worst": worst,
        "themes": [*THEMES],
        "levels": [*LEVELS],
    }


def due(database: Database, player: int, theme: str | None, habit: str | None) -> Match | None:
    """This habit's first. Then the costliest not yet shown, and then the one that has waited longest."""
    now = time.time()
    row = database.row(
        f"SELECT puzzles.number, lines, rules, seed, seed_is_late, position {_OWN} AND {_IS_DUE}"
        " AND (?3 IS NULL OR theme = ?3) ORDER BY coalesce(habit = ?4, 0) DESC, shown, cost DESC LIMIT 1",
        *(player, now, theme, habit),
    )
    if row is None:
        return None
    database.run("UPDATE puzzles SET shown = ?, tries = 0 WHERE number = ?", now, row["number"])
    return puzzle(rows.replay(row, [(0, row["lines"], 0)]), player, bool(row["seed_is_late"]), row["number"])


def puzzle(game: Game, player: int, seed_is_late: bool = False, number: int | None = None) -> Match:
    seats = [Seat(Holder.PLAYER, "", player) if at == game.seat else Seat(Holder.COMPUTER) for at in range(game.seats)]
    return tables.unlisted_match(game, seed_is_late, PUZZLE_KIND, PUZZLE_KIND.about(str(number or "")), seats, [])


def usual_rules(database: Database, player: int) -> str:
    latest = "SELECT rules, mode FROM results WHERE player = ? ORDER BY ended DESC LIMIT 100"
    row = database.row(f"SELECT rules FROM ({latest}) WHERE mode = 'solo'", player)
    return str(row["rules"]) if row and expert_knows(row["rules"]) else "base"


def _note_try(matches: Matches, match: Match, verdict: "Verdict | None") -> None:
    """Only the first try counts, and a hint, which has no verdict, is a miss."""
    if match.version != 1:
        return
    database, lines = matches.database, "\n".join(playthrough_of(match.game).lines())
    if "puzzle" not in match.about:
        if verdict is None or not verdict.is_good:
            _keep_missed(database, match, lines)
        if verdict:  # After a hint, only this says what kind of decision it was.
            sql = "UPDATE puzzles SET theme = ?, habit = ?, cost = ? WHERE game = ? AND theme IS NULL"
            database.run(sql, verdict.kind, verdict.habit, verdict.cost, match.number)
        return
    # A deleted puzzle's number may be given out again, but never with the same lines.
    database.run(
        f"UPDATE puzzles SET streak = ?1 * ({_STREAK} + 1), solved = ?1, tries = 1"
        " WHERE number = ?2 AND lines = ?3 AND tries = 0",
        *(verdict is not None and verdict.is_good, int(match.about["puzzle"]), lines),
    )


def _keep_missed(database: Database, match: Match, lines: str) -> None:
    seat = match.game.seat
    with database.transaction():
        database.run(
            "INSERT INTO puzzles (game, seat, lines, cost, tries, shown) SELECT ?1, ?, ?, 0, 1, ?"
            " WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE game = ?1)",
            *(match.number, seat, lines, time.time()),
        )
        oldest = f"SELECT puzzles.number {_OWN} AND kind = ?2 ORDER BY shown DESC LIMIT -1 OFFSET {MOST_MISSED}"
        database.run(f"DELETE FROM puzzles WHERE number IN ({oldest})", match.seats[seat].player, match.kind.name)


PUZZLE_KIND = declare(
    Kind(
        "puzzle", "practice", "puzzle", is_listed=False, is_passing=True, coach="puzzle", menu=(), note_advice=_note_try
    )
)
