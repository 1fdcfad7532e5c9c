"""What is kept of a match's review, for the statistics and for practice."""

import json
from typing import TYPE_CHECKING

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.match import Match
from dreamwalk.app.store import scanning
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.bots.stages import expert_knows
from dreamwalk.coach.accuracy import accuracy_of
from dreamwalk.coach.leaks import spent_on
from dreamwalk.coach.work import Work
from dreamwalk.game import playthrough_of

if TYPE_CHECKING:
    from dreamwalk.coach.review import Moment, Review

_PUZZLES_PER_GAME = 4
# Of a result whose game is still here as it ended. A summary from before there was accuracy is made again.
IS_OWED = "(graded IS NULL AND EXISTS (SELECT 1 FROM games WHERE id = game_id AND played = ended))"
_UNREVIEWED = "FROM results LEFT JOIN reviews USING (player, game_id) WHERE graded IS NULL"


def players_owed(database: Database, match: Match) -> list[int]:
    """Those whose result this is and who have no summary of it. After an undo, a game may end in another way."""
    sql = f"SELECT player {_UNREVIEWED} AND player = ? AND game_id = ? AND ended = ?"
    seated = {seat.player for seat in match.seats if seat.player is not None}
    return [player for player in seated if database.row(sql, player, match.id, match.played)]


def finding_owed(database: Database, player: int) -> Work[list[str]]:
    """The ids of the player's games that could have a summary and have none, the latest first."""
    owed = []
    for batch in in_steps(scanning.results_of(database, player, f"rules, {IS_OWED} AS owed")):
        owed += [result["game_id"] for result in batch if result["owed"] and expert_knows(result["rules"])]
        yield 0.0
    return owed[::-1]


def keep(matches: Matches, match: Match, review: "Review") -> None:
    database = matches.database
    with database.transaction():
        for player in players_owed(database, match):
            seats = match.seats_of(player)
            mistakes = [mistake for mistake in review.mistakes if mistake.seat in seats]
            given_away = sum(review.given_away[seat] for seat in seats)
            spent = spent_on(each for seat in seats for each in review.spent[seat])
            graded = review.graded_of(seats)
            database.run(
                "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(player, match.id, review.start, review.luck, given_away, len(mistakes)),
                json.dumps([each._replace(cost=round(each.cost, 5)) for each in spent]),
                *(accuracy_of(graded), len(graded)),
            )
            matches.fill_in_score(player, match)
            for mistake in _worth_practice(mistakes):
                _keep_puzzle(database, match, mistake)


def _worth_practice(mistakes: "list[Moment]") -> "list[Moment]":
    """The worst of each habit, the worst first."""
    worst: dict[str, Moment] = {}
    for mistake in mistakes:
        worst.setdefault(mistake.verdict.habit, mistake)
    return list(worst.values())[:_PUZZLES_PER_GAME]


def _keep_puzzle(database: Database, match: Match, mistake: "Moment") -> None:
    lines = "\n".join(playthrough_of(match.game).lines()[: mistake.line])
    own = "game = (SELECT number FROM games WHERE id = ?1) AND seat = ?2 AND lines = ?3"
    values = (match.id, mistake.seat, lines, mistake.verdict.kind, mistake.verdict.habit, mistake.verdict.cost)
    database.run(f"UPDATE puzzles SET theme = ?4, habit = ?5, cost = ?6 WHERE {own}", *values)
    database.run(
        "INSERT INTO puzzles (game, seat, lines, theme, habit, cost) SELECT number, ?2, ?3, ?4, ?5, ?6 FROM games"
        f" WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM puzzles WHERE {own})",
        *values,
    )
