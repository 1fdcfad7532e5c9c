"""Commands within one game."""

from typing import TypedDict

from dreamwalk.app.core.commands import Call, Holding, Moves, command
from dreamwalk.app.match import actions
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.log import Log, events_seen
from dreamwalk.app.match.table import Table, past_table, uncovered_seat


class WholeLog(TypedDict):
    version: int
    events: Log


@command()
def show_game(call: Call, game: str, seat: Holding = None) -> Table:
    return call.show(call.match(game), Change(), seat)


@command(is_immediate=True)
def gesture(call: Call, game: str, version: int, moves: Moves, pause: bool = False, seat: Holding = None) -> Table:
    match = call.match(game)
    mover = uncovered_seat(match, call.viewer(seat))
    change = match.kind.gesture(call.matches, match, mover, version, moves, pause)
    return call.changed(match, change, mover)  # The mover sees their move to its end.


@command(is_immediate=True)
def undo(call: Call, game: str, version: int, seat: Holding = None) -> Table:
    match = call.match(game)
    change = match.kind.undo(call.matches, match, call.own_seat(match), version)
    return call.changed(match, change, seat)


@command()
def answer_undo(call: Call, game: str, version: int, agrees: bool, seat: Holding = None) -> Table:
    match = call.match(game)
    change = actions.answer_undo(call.matches, match, call.own_seat(match), version, agrees)
    return call.changed(match, change, seat)


@command()
def give_up(call: Call, game: str, version: int | None = None, seat: Holding = None) -> Table:
    match = call.match(game)
    return call.changed(match, actions.give_up(call.matches, match, version, call.own_seat(match)), seat)


@command()
def show_log(call: Call, game: str, seat: Holding = None) -> WholeLog:
    match = call.match(game)
    return {"version": match.version, "events": events_seen(match, uncovered_seat(match, call.viewer(seat)), 0)}


@command()
def show_past(call: Call, game: str, position: int, seat: Holding = None) -> Table:
    """The game as it stood after this many gestures."""
    return past_table(call.match(game), call.viewer(seat), position, call.app.subscriptions.present(game))
