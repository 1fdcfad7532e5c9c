"""The study board: a match with no seed that counts for nothing, and keeps the lines that its player leaves."""

import random
from collections.abc import Sequence

from dreamwalk import Game
from dreamwalk.app.features.practice import tables
from dreamwalk.app.match import Match, actions
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of, without_seed
from dreamwalk.text.rules import random_seed

MOST_LINES = 12


def open_board(matches: Matches, player: int, game: Game, line: int | None = None) -> Match:
    """At this line of the game, or where it stands. What came after is the board's first line."""
    check_expert_knows(game.rules)
    lines, marks = playthrough_of(game).lines(), playthrough_of(game).marks
    line = len(lines) if line is None else line
    if game.result and line == len(lines):  # The end leaves nothing to study, so it opens at the last decision.
        line = next((mark.lines for mark in reversed(marks) if not mark.state.step().is_chance), 0)
    with matches.database.transaction():
        board = tables.add(matches, tables.standing_at(without_seed(game, line), player, BOARD), player)
        _keep(matches.database, board, lines[line:])
    return board


def gesture(
    matches: Matches, board: Match, seat: int, version: int, moves: Sequence[str], pause: bool
) -> actions.Change:
    """Chance deals what follows, unless the player would `pause` and name it."""
    playthrough = playthrough_of(board.game)
    playthrough.seed = None if pause else random_seed()
    try:
        return actions.gesture(matches, board, seat, version, moves, pause)
    finally:
        playthrough.seed = None


def roll(matches: Matches, board: Match, version: int) -> actions.Change:
    actions.check_version(board, version)
    if not (chances := board.game.chances()):
        raise DreamwalkError("app.no-card-awaited")
    [move] = random.choices(list(chances), list(chances.values()))
    return gesture(matches, board, board.game.seat, version, [str(move)], pause=False)


def undo(matches: Matches, board: Match, seat: int, version: int) -> actions.Change:
    _keep(matches.database, board, line_of(board))
    return actions.undo(matches, board, seat, version)


def switch_line(matches: Matches, board: Match, version: int, number: int | None) -> actions.Change:
    actions.check_version(board, version)
    lines = lines_of(matches.database, board)
    if number is not None and not 0 <= number < len(lines):
        raise DreamwalkError("app.field-wrong", field="'line'")
    with matches.database.transaction():
        _keep(matches.database, board, line_of(board))
        return actions.branch(matches, board, version, [] if number is None else lines[number])


def line_of(board: Match) -> list[str]:
    return playthrough_of(board.game).lines()[board.gestures[0].end :]


def lines_of(database: Database, board: Match) -> list[list[str]]:
    """With the one on the table, unless it is the beginning of another."""
    return _joined(_kept(database, board), line_of(board))


def game_along(board: Match, line: Sequence[str]) -> Game:
    game = board.game_after(0)
    for move in line:
        game.play(move)
    return game


def _kept(database: Database, board: Match) -> list[list[str]]:
    rows = database.rows("SELECT lines FROM study_lines WHERE game = ? ORDER BY number", board.number)
    return [row["lines"].splitlines() for row in rows]


def _joined(lines: list[list[str]], new: list[str]) -> list[list[str]]:
    if not new or any(line[: len(new)] == new for line in lines):
        return lines
    grown = [new if new[: len(line)] == line else line for line in lines]
    return grown if new in grown else [*lines[:1], *lines[1:][2 - MOST_LINES :], new]


def _keep(database: Database, board: Match, line: list[str]) -> None:
    rows = [(board.number, "\n".join(each)) for each in _joined(_kept(database, board), line)]
    with database.transaction():
        database.run("DELETE FROM study_lines WHERE game = ?", board.number)
        database.run_for_each("INSERT INTO study_lines (game, lines) VALUES (?, ?)", rows)


BOARD = declare(
    Kind(
        "study",
        "study",
        is_listed=False,
        names_draws=True,
        is_open_book=True,
        own_pause=True,
        coach="board",
        menu=(),
        gesture=gesture,
        undo=undo,
    )
)
