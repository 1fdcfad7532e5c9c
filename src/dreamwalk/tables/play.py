"""What a seat may do at a table. Each function checks its rights, and has stored its change when it returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dreamwalk.tables.gestures import play_automatic_moves, play_intent
from dreamwalk.tables.log import Log, told
from dreamwalk.tables.refusal import Refusal
from dreamwalk.tables.shelf import Shelf
from dreamwalk.tables.table import Holder, Mode, Seat, Table


@dataclass(frozen=True)
class Change:
    kind: str = "none"
    before: int | None = None  # The version that it started from, if it made a new one.
    undone: Sequence[Log] = ()  # Per seat, the events taken back.


def move(shelf: Shelf, table: Table, seat: int, version: int, spelling: str) -> Change:
    """One plain move, with nothing added."""
    _check_step(table, seat, version)
    with shelf.changing(table):
        table.game.play(spelling)
        return _close_gesture(table, seat, len(table.game._lines()))


def gesture(shelf: Shelf, table: Table, seat: int, version: int, moves: Sequence[str], pause: bool) -> Change:
    """Several moves as one, and then those that nobody wants to be asked for."""
    _check_step(table, seat, version)
    with shelf.changing(table):
        play_intent(table.game, moves, table.gestures[-1].events_end)
        table_from = len(table.game._lines())
        play_automatic_moves(table.game, pause)
        return _close_gesture(table, seat, table_from)


def computer_gesture(shelf: Shelf, table: Table, version: int, moves: Sequence[str]) -> Change:
    seat = table.game.seat
    _check_step(table, seat, version)
    with shelf.changing(table):
        for spelling in moves:
            table.game.play(spelling)
        return _close_gesture(table, seat, len(table.game._lines()))


def undo(shelf: Shelf, table: Table, seat: int, version: int) -> Change:
    """Between two people apart, the first to call only asks."""
    _check_version(table, version)
    if not can_undo(table):
        raise Refusal("nothing-to-undo")
    with shelf.changing(table):
        if _needs_consent(table) and table.undo_asked_by != 1 - seat:
            table.undo_asked_by = seat
            return Change()
        table.mark_aided("undo")
        if table.gave_up:
            table.gave_up = False
            return _next_version(table, "undo")
        target = table.undo_target()
        assert target is not None
        undone = [told(table, each, target) for each in range(len(table.seats))]
        table.game._rewind(table.gestures[target].start)
        del table.gestures[target:]
        return replace(_next_version(table, "undo"), undone=undone)


def can_undo(table: Table) -> bool:
    partner_left = any(seat.holder is Holder.LEFT for seat in table.seats)
    return not partner_left and (table.gave_up or table.undo_target() is not None)


def decline_undo(shelf: Shelf, table: Table) -> Change:
    if table.undo_asked_by is None:
        return Change()
    with shelf.changing(table):
        table.undo_asked_by = None
    return Change("undo-declined")


def give_up(shelf: Shelf, table: Table, version: int | None) -> Change:
    if version is not None:
        _check_version(table, version)
    if table.is_over:
        raise Refusal("game-over")
    with shelf.changing(table):
        table.gave_up = True
        return _next_version(table, "give-up")


def leave(shelf: Shelf, table: Table, player: int) -> Change | None:
    """Delete the game for this player. The change is what a partner who keeps it is told."""
    try:
        with shelf.database.transaction():
            change = Change() if table.is_over else give_up(shelf, table, None)
            if all(seat.player in (player, None) for seat in table.seats):
                shelf.remove(table)
                return None
            with shelf.changing(table):
                table.undo_asked_by = None
                table.seats = [Seat(Holder.LEFT, seat.name) if seat.player == player else seat for seat in table.seats]
            return change
    except Refusal:
        shelf.forget()  # The giving up was taken back on disk only.
        raise


def reveal_record(shelf: Shelf, table: Table) -> str:
    """The record holds the seed, and the seed tells every card to come."""
    if table.keeps_secrets:
        raise Refusal("record-hidden")
    if not table.is_over and table.mode is not Mode.API and "record" not in table.aided:
        with shelf.changing(table):
            table.mark_aided("record")
    return table.game.to_text()


def _needs_consent(table: Table) -> bool:
    is_apart = table.mode in (Mode.LINK, Mode.API) and len(table.seats) == 2
    return is_apart and table.seats[1].holder is not Holder.OPEN


def _check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refusal("stale", version=table.version)


def _check_step(table: Table, seat: int, version: int) -> None:
    _check_version(table, version)
    if table.is_over:
        raise Refusal("game-over")
    if seat != table.game.seat:
        raise Refusal("not-your-step")


def _close_gesture(table: Table, seat: int, table_from: int) -> Change:
    table.add_gestures([(seat, table_from, len(table.game._lines()))])
    return _next_version(table, "move")


def _next_version(table: Table, kind: str) -> Change:
    table.version += 1
    table.undo_asked_by = None
    return Change(kind, table.version - 1)
