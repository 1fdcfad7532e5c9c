"""Tables as rows. The caller holds the transaction."""

import sqlite3
import time
from itertools import accumulate, pairwise

from dreamwalk import DreamwalkError, Game
from dreamwalk.record import format_record
from dreamwalk.tables.database import Database
from dreamwalk.tables.refusal import Refusal
from dreamwalk.tables.table import Holder, Mode, Seat, Table


def load(database: Database, table_id: str) -> Table | None:
    row = database.row("SELECT * FROM games WHERE id = ?", table_id)
    if row is None:
        return None
    stored = database.rows("SELECT * FROM gestures WHERE game = ? ORDER BY number", row["number"])
    pieces = [gesture["lines"].splitlines() for gesture in stored]
    table = Table(
        id=table_id,
        game=_replay(row, [line for piece in pieces for line in piece]),
        seed_is_late=bool(row["seed_is_late"]),
        mode=Mode(row["mode"]),
        kind=row["kind"],
        seats=load_seats(database, table_id),
        started=row["started"],
        tag=row["tag"],
        number=row["number"],
        version=row["version"],
        aided=tuple(row["aided"].split()),
        gave_up=bool(row["gave_up"]),
        undo_asked_by=row["undo_asked_by"],
    )
    bounds = pairwise(accumulate(map(len, pieces), initial=0))
    table.add_gestures(
        (gesture["seat"], start + gesture["by_hand"], end) for gesture, (start, end) in zip(stored, bounds, strict=True)
    )
    return table


def _replay(row: sqlite3.Row, lines: list[str]) -> Game:
    try:
        game = Game.from_text(format_record(row["rules"], None if row["seed_is_late"] else row["seed"], lines))
        if row["seed_is_late"]:
            game = game._with_seed(row["seed"])
    except DreamwalkError as error:  # Its message could name a hidden card.
        raise Refusal("game-damaged") from error
    if game._lines() != lines:
        raise Refusal("game-damaged")
    return game


def load_seats(database: Database, table_id: str) -> list[Seat]:
    sql = "SELECT seats.* FROM seats JOIN games ON game = number WHERE id = ? ORDER BY seat"
    return [_seat(row) for row in database.rows(sql, table_id)]


def _seat(row: sqlite3.Row) -> Seat:
    return Seat(Holder(row["holder"]), row["name"], row["player"], row["token"])


def insert(database: Database, table: Table) -> None:
    table.number = database.run(
        "INSERT INTO games (id, rules, seed, seed_is_late, mode, kind, tag, started, version, aided, gave_up, played,"
        " turn, doors, to_move) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, 0, '', 0)",
        *(table.id, table.game.rules, table.game.seed, table.seed_is_late),
        *(table.mode, table.kind, table.tag, table.started),
    )
    save_seats(database, table)
    save(database, table, 0)


def save_seats(database: Database, table: Table) -> None:
    for number, seat in enumerate(table.seats):
        database.run(
            "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)",
            *(table.number, number, seat.holder, seat.player, seat.token, seat.name),
        )


def save(database: Database, table: Table, gestures_stored: int) -> None:
    """Write what has changed since the table had that many gestures. A result is stored with its deciding move."""
    _save_gestures(database, table, gestures_stored)
    game, ending, now = table.game, table.ending, time.time()
    doors = [color for _, color in table.gestures[-1].doors]
    database.run(
        "UPDATE games SET version = ?, aided = ?, gave_up = ?, undo_asked_by = ?, played = ?,"
        " ending = ?, turn = ?, doors = ?, to_move = ? WHERE number = ?",
        *(table.version, " ".join(table.aided), table.gave_up, table.undo_asked_by, now),
        *(ending, game.turns + (game.step == "turn"), " ".join(doors), game.seat, table.number),
    )
    if ending is not None:
        database.run(
            "INSERT OR IGNORE INTO results SELECT player, id, rules, mode, kind, tag, ending, aided, ?, ?, started, ?"
            " FROM games JOIN seats ON game = number WHERE number = ? AND player IS NOT NULL",
            *(game.turns, len(doors), now, table.number),
        )


def _save_gestures(database: Database, table: Table, stored: int) -> None:
    if len(table.gestures) < stored:
        database.run("DELETE FROM gestures WHERE game = ? AND number >= ?", table.number, len(table.gestures))
    lines = table.game._lines()
    for number, gesture in enumerate(table.gestures[stored:], stored):
        text = "\n".join(lines[gesture.start : gesture.end])
        database.run(
            "INSERT INTO gestures VALUES (?, ?, ?, ?, ?)",
            *(table.number, number, gesture.seat, text, gesture.table_from - gesture.start),
        )
