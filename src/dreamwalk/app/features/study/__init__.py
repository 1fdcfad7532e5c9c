"""Commands of the study board. Its moves and its undo are those of any game."""

from typing import TYPE_CHECKING, TypedDict

from dreamwalk import Game
from dreamwalk.app.core.commands import Added, Call, Holding, command
from dreamwalk.app.features.practice import added, tables
from dreamwalk.app.features.study.board import BOARD, game_along, line_of, lines_of, open_board, roll, switch_line
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.actions import Change, check_decision, mark_aided
from dreamwalk.app.match.table import Table
from dreamwalk.app.payloads import Fields, fields_of
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.work import Work
from dreamwalk.engine.positions.laying import is_position, position_of
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from dreamwalk.text.record import format_record

if TYPE_CHECKING:
    from dreamwalk.coach.hints import Hint
    from dreamwalk.coach.study import Course
    from dreamwalk.lab.playouts import Trials


class Line(TypedDict):
    course: Fields["Course"]
    is_on_table: bool  # Whole, or its beginning.


class Lines(TypedDict):
    lines: list[Line]


class BoardText(TypedDict):
    record: str  # As short as it can be.
    is_position: bool


@command(cost="game")
def study_game(call: Call, game: str, position: int | None = None) -> Added:
    """After this many gestures, or as the game stands. It marks a running game aided."""
    match = call.match(game)
    check_expert_knows(match.game.rules)
    if match.keeps_secrets:
        raise DreamwalkError("app.study-hidden")
    if position is not None:
        match.check_position(position)
    if not match.is_over and mark_aided(call.matches, match, "coach"):
        call.announce(match, Change())
    line = None if position is None else match.gestures[position].end
    return {"id": open_board(call.matches, call.player.id, match.game, line).id}


@command(cost="game")
def study_record(call: Call, record: str) -> Added:
    return {"id": open_board(call.matches, call.player.id, Game.from_text(seating.check_length(record))).id}


@command(cost="game")
def study_deal(call: Call, rules: str = "base") -> Added:
    return {"id": open_board(call.matches, call.player.id, Game(rules)).id}


@command(is_immediate=True)
def let_chance_choose(call: Call, game: str, version: int, seat: Holding = None) -> Table:
    board = _board(call, game)
    return call.changed(board, roll(call.matches, board, version), seat)


@command(thinks=True)
def rank_moves(call: Call, game: str, version: int) -> Work[Fields["Hint"]]:
    from dreamwalk.coach.hints import hinting

    return fields_of((yield from hinting(_at_decision(call, game, version).view(), explains_all=True)))


@command(thinks=True)
def look_deeper(call: Call, game: str, version: int) -> Work[Fields["Trials"]]:
    """Each call adds a few deals to those of the last, so to stop is to stop asking."""
    from dreamwalk.lab.playouts import playing_out

    position = _at_decision(call, game, version)
    look = yield from playing_out(position, call.match(game).looks.get(version))
    call.match(game).looks = {version: look}
    return fields_of(look.trials)


@command(thinks=True)
def show_lines(call: Call, game: str) -> Work[Lines]:
    from dreamwalk.coach.study import summing_up

    board = _board(call, game)
    lines, own = lines_of(call.database, board), line_of(board)
    courses = yield from summing_up([game_along(board, line) for line in [[], *lines]])
    return {
        "lines": [
            {"course": fields_of(course), "is_on_table": bool(own) and line[: len(own)] == own}
            for course, line in zip(courses, lines, strict=True)
        ]
    }


@command()
def take_line(call: Call, game: str, version: int, line: int | None, seat: Holding = None) -> Table:
    """With no line, the board goes back to its start."""
    board = _board(call, game)
    return call.changed(board, switch_line(call.matches, board, version, line), seat)


@command()
def share_board(call: Call, game: str) -> BoardText:
    played = _board(call, game).game
    state = playthrough_of(played).state
    if is_position(state):
        return {"record": format_record(played.rules, None, [], position_of(state)), "is_position": True}
    return {"record": played.to_text(), "is_position": False}


@command(cost="game")
def play_on(call: Call, game: str) -> Added:
    """A practice game from where the board stands."""
    played = _board(call, game).game
    if played.result:
        raise DreamwalkError("app.game-over")
    return added(call, tables.standing_at(played, call.player.id, tables.SECOND_TRY))


def _board(call: Call, game: str) -> Match:
    match = call.match(game)
    if match.kind is not BOARD:
        raise DreamwalkError("app.no-game")
    return match


def _at_decision(call: Call, game: str, version: int) -> Game:
    """A copy, which no move changes while the coach thinks."""
    board = _board(call, game)
    check_decision(board, board.game.seat, version)
    return board.game.copy()
