"""A player's data as an archive. Making one needs no room on the disk."""

import json
import sqlite3
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, TypedDict

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features.archive.entries import (
    FORMAT,
    MAX_MOVES,
    GameColumns,
    ResultColumns,
    SavedPuzzle,
    SavedReview,
    names_in,
)
from dreamwalk.app.features.archive.unpacking import GZIP_WINDOW
from dreamwalk.app.features.phones import moving, sides
from dreamwalk.app.match import Holder, Mode, Seat
from dreamwalk.app.match.kinds import kind_named, of_kinds
from dreamwalk.app.store import pairings, rows, scanning
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches, aided_once_exported
from dreamwalk.app.store.players import Player, Players
from dreamwalk.app.store.rows import ORIGIN_LENGTH, moves_of
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import parse_rules


class ExportEffects(TypedDict):
    secret: int  # Running games that it leaves out.
    spoiled: int  # Running games that it marks as aided.


def survey(database: Database, player: Player) -> ExportEffects:
    running = _running(database, player.id)
    return {
        "secret": sum(map(_is_secret, running)),
        "spoiled": sum(
            not game["aided"] and bool(aided_once_exported(game)) for game in running if not _is_secret(game)
        ),
    }


def exporting(matches: Matches, player: Player, file: BinaryIO) -> Work[None]:
    """Play may go on between two steps. How much is left is not known, so every step says 0."""
    database, packer, count = matches.database, zlib.compressobj(wbits=GZIP_WINDOW), 0
    for batch in in_steps(_lines(matches, player)):
        for line in filter(None, batch):
            file.write(packer.compress(line))
            count += 1
        yield 0.0
    Players(database).check_not_erased(player)  # Or a part would pass for the whole.
    file.write(packer.compress(_line("end", lambda: count)) + packer.flush())
    is_known_full = database.owes(("marks", player.id))
    owe_marks(matches, player.id, time.time())
    if not is_known_full:
        database.pay_owed()


def owe_marks(matches: Matches, player: int, exported: float) -> None:
    """The running games of an export are marked before anything else is stored."""

    def mark() -> None:
        for game in _running(matches.database, player):
            # One that an import brought has its mark, and may bear another clock's time.
            if game["started"] <= exported and not _is_secret(game):
                matches.note_exported(game)
        for side in sides.lively(matches, player, sys.maxsize):
            if side.match and not side.match.is_over:  # It may go on elsewhere, so deleting it here need not end it.
                matches.note_states(side.match.number, [side.match.played])

    matches.database.owe(("marks", player), mark)


def _running(database: Database, player: int, are_sealed: bool = False) -> list[sqlite3.Row]:
    """Games between two phones go sealed, and so unspoiled."""
    is_own = "number IN (SELECT game FROM seats WHERE player = ?)"
    is_meant = of_kinds(lambda kind: kind.is_listed and kind.travels == are_sealed)
    return database.rows(f"SELECT * FROM games WHERE {is_own} AND {is_meant} AND ending IS NULL", player)


def _is_secret(game: sqlite3.Row) -> bool:
    """Whether its seed would show another person's cards."""
    try:
        return game["ending"] is None and game["mode"] != Mode.COMPUTER and parse_rules(game["rules"]).hidden_hands
    except DreamwalkError:  # It is damaged, so nobody can play on.
        return False


def _lines(matches: Matches, player: Player) -> Iterator[bytes]:
    database = matches.database
    yield _line("dreamwalk", lambda: {"format": FORMAT, "name": player.name})
    for undone in database.rows("SELECT origin, ended FROM undone_ends WHERE player = ?", player.id):
        yield _line("undone", partial(dict, undone))
    for number in scanning.games_of(database, player.id):
        yield _line("game", partial(_game, database, player, number))
    for result in scanning.results_of(database, player.id):
        yield _line("result", partial(_result, result))
    # After the results, or an import would make a finished game's anew, and not count it as added.
    # The uninvited come first, so that a game which gets its invitation meanwhile is not missed.
    for game in _running(database, player.id, are_sealed=True):
        yield _line("sealed", partial(_uninvited, matches, game["id"]))
    for pairing in pairings.every(database, player.id):
        yield _line("sealed", partial(_sealed, matches, player, pairing["mailbox"]))
    for lesson in database.rows("SELECT lesson, finished FROM lessons WHERE player = ?", player.id):
        yield _line("lesson", partial(dict, lesson))


def _line(name: str, read: Callable[[], object]) -> bytes:
    """Rows too damaged to be written become an empty entry, which an import counts among the damaged."""
    try:
        fields = read()
        text = "" if fields is None else json.dumps({name: fields}, ensure_ascii=False, separators=(",", ":")) + "\n"
    except (ValueError, TypeError, LookupError, sqlite3.Error) as error:
        if isinstance(error, DreamwalkError) and error.key not in ("app.database-damaged", "app.game-damaged"):
            raise
        text = f'{{"{name}":{{}}}}\n'
    return text.encode()


def _sealed(matches: Matches, player: Player, mailbox: str) -> object:
    side = sides.find(matches, player.id, mailbox)
    return side and moving.sealed(side)


def _uninvited(matches: Matches, game: str) -> object:
    sql = "SELECT 1 FROM games LEFT JOIN pairings ON game = number WHERE id = ? AND ending IS NULL AND game IS NULL"
    return moving.sealed_uninvited(matches.get(game)) if matches.database.row(sql, game) else None


def _result(row: sqlite3.Row) -> object:
    review = None if row["given_away"] is None else {name: row[name] for name in names_in(SavedReview)}
    if review and review["spent"]:
        review["spent"] = json.loads(review["spent"])
    fields = {name: row[name] for name in names_in(ResultColumns) if name != "id"}
    return {"id": row["game_id"][:ORIGIN_LENGTH], **fields, "is_forfeit": bool(row["is_forfeit"]), "review": review}


def _game(database: Database, player: Player, number: int) -> object:
    row = database.row("SELECT * FROM games WHERE number = ?", number)
    seats = rows.load_seats(database, row["id"]) if row else []
    # A deleted game's number may have been given to another player's since the last step.
    if row is None or all(seat.player != player.id for seat in seats):
        return None
    gestures, kind = rows.load_gestures(database, number), kind_named(row["kind"])
    is_under_way = row["ending"] is None and kind.steps_left and kind.steps_left(row["tag"], moves_of(gestures))
    is_withheld = _is_secret(row) or (kind.travels and row["ending"] is None)
    if not (is_under_way or (kind.is_listed and not is_withheld)):
        return None
    puzzles = database.rows(f"SELECT {', '.join(names_in(SavedPuzzle))} FROM puzzles WHERE game = ?", number)
    return {
        **{name: row[name] for name in names_in(GameColumns)},
        **{name: bool(row[name]) for name in ("seed_is_late", "gave_up")},
        "id": row["id"][:ORIGIN_LENGTH],
        "aided": aided_once_exported(row),
        "seats": [{"who": _who(seat, player), "name": seat.name} for seat in seats],
        "gestures": gestures,
        "puzzles": [dict(puzzle) for puzzle in puzzles if seats[puzzle["seat"]].player == player.id],
        "past": [state for state in rows.past_states(database, number) if state != row["played"]][-MAX_MOVES:],
    }


def _who(seat: Seat, player: Player) -> str:
    return "you" if seat.player == player.id else "computer" if seat.holder is Holder.COMPUTER else "partner"
