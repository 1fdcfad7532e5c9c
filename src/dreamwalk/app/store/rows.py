"""Matches as rows. The caller holds the transaction."""

import sqlite3
import time
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.match import FirstResult, Holder, Match, Mode, Seat, UndoOutcome
from dreamwalk.app.match.kinds import kind_named, of_kinds
from dreamwalk.app.store.database import Database
from dreamwalk.game import playthrough_of, with_seed
from dreamwalk.text.positions import format_position
from dreamwalk.text.record import format_record

Start = sqlite3.Row | Mapping[str, Any]  # With a game's `rules`, `seed`, `seed_is_late` and `position`.
StoredGesture = tuple[int, str, int]  # The seat, the lines, and how many of them were made by hand.


# This much of an id names a game on every machine. A copy or a branch that an archive brings has more.
ORIGIN_LENGTH = 16


class Standing(NamedTuple):
    """What follows from the gestures, and is stored so that a list needs no replay."""

    ending: str | None
    turn: int
    doors: str
    to_move: int


def same_origin(column: str, game_id: str) -> str:
    """SQL for an id that names the same game as this one. It is a range, so an index can serve it."""
    origin = f"substr({game_id}, 1, {ORIGIN_LENGTH})"
    return f"{column} BETWEEN {origin} AND {origin} || '~'"


def is_listed() -> str:
    return of_kinds(lambda kind: kind.is_listed)


def load(database: Database, match_id: str) -> Match | None:
    row = database.row("SELECT * FROM games WHERE id = ?", match_id)
    if row is None:
        return None
    gestures, kind = load_gestures(database, row["number"]), kind_named(row["kind"])
    match = Match(
        id=match_id,
        game=replay(row, gestures),
        seed_is_late=bool(row["seed_is_late"]),
        mode=Mode(row["mode"]),
        kind=kind,
        seats=load_seats(database, match_id),
        started=row["started"],
        about=kind.about(row["tag"]),
        number=row["number"],
        version=row["version"],
        aided=tuple(row["aided"].split()),
        gave_up=bool(row["gave_up"]),
        gave_up_by=row["gave_up_by"],
        undo_asked_by=row["undo_asked_by"],
        undo_outcome=row["undo_outcome"] and UndoOutcome(row["undo_outcome"], row["undo_outcome_for"]),
        rematch=row["rematch"],
        rematch_of=row["rematch_of"],
        first_result=_first_result(database, row["number"]),
    )
    add_gestures(match, gestures)
    return match


def _first_result(database: Database, game: int) -> FirstResult | None:
    row = database.row(
        "SELECT results.ending, results.aided FROM games CROSS JOIN seats ON game = number CROSS JOIN results"
        f" ON results.player = seats.player AND {same_origin('game_id', 'id')} WHERE number = ?",
        game,
    )
    return FirstResult(row["ending"], bool(row["aided"])) if row else None


def load_gestures(database: Database, game: int) -> list[StoredGesture]:
    rows = database.rows("SELECT seat, lines, by_hand FROM gestures WHERE game = ? ORDER BY number", game)
    return [(seat, lines, by_hand) for seat, lines, by_hand in rows]


def add_gestures(match: Match, gestures: Sequence[StoredGesture]) -> None:
    bounds = pairwise(accumulate((len(lines.splitlines()) for _, lines, _ in gestures), initial=0))
    match.add_gestures(
        (seat, start + by_hand, end) for (seat, _, by_hand), (start, end) in zip(gestures, bounds, strict=True)
    )


def record_of(start: Start, seed: int | None, lines: Sequence[str]) -> str:
    if start["position"] is None:
        return format_record(start["rules"], seed, lines)
    return format_record(start["rules"], seed, [start["position"], *lines], position={})


def replay(start: Start, gestures: Sequence[StoredGesture]) -> Game:
    lines = [line for _, text, _ in gestures for line in text.splitlines()]
    try:
        game = Game.from_text(record_of(start, None if start["seed_is_late"] else start["seed"], lines))
        if start["seed_is_late"]:
            game = with_seed(game, start["seed"])
    except DreamwalkError as error:  # Its message could name a hidden card.
        raise DreamwalkError("app.game-damaged") from error
    if playthrough_of(game).lines() != lines or _position_of(game) != start["position"]:
        raise DreamwalkError("app.game-damaged")
    return game


def _position_of(game: Game) -> str | None:
    position = playthrough_of(game).position
    return None if position is None else "\n".join(format_position(position))


def load_seats(database: Database, match_id: str) -> list[Seat]:
    sql = "SELECT seats.* FROM seats JOIN games ON game = number WHERE id = ? ORDER BY seat"
    return [_seat(row) for row in database.rows(sql, match_id)]


def _seat(row: sqlite3.Row) -> Seat:
    return Seat(Holder(row["holder"]), row["name"], row["player"], row["token"])


def insert(database: Database, match: Match) -> None:
    match.number = database.run(
        "INSERT INTO games (id, rules, seed, seed_is_late, position, mode, kind, tag, rematch_of, started, version,"
        " aided, gave_up, played, turn, doors, to_move) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, 0, '', 0)",
        *(match.id, match.game.rules, match.game.seed, match.seed_is_late, _position_of(match.game)),
        *(match.mode, match.kind.name, match.kind.tag(match.about), match.rematch_of, match.started),
    )
    save_seats(database, match)
    save(database, match, 0)


def save_seats(database: Database, match: Match) -> None:
    for number, seat in enumerate(match.seats):
        database.run(
            "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)",
            *(match.number, number, seat.holder, seat.player, seat.token, seat.name),
        )
        if seat.holder is Holder.LEFT:
            database.run("DELETE FROM puzzles WHERE game = ? AND seat = ?", match.number, number)


def save(database: Database, match: Match, gestures_stored: int) -> None:
    """Write what has changed since the match had that many gestures. A result is stored with its deciding move."""
    _save_gestures(database, match, gestures_stored)
    standing, now = standing_of(match), time.time()
    # Only play counts as playing: a hint or an export does not move a game up the list.
    database.run(
        "UPDATE games SET played = CASE version WHEN ?1 THEN played ELSE ?2 END, version = ?1, aided = ?, gave_up = ?,"
        " gave_up_by = ?, undo_asked_by = ?, undo_outcome = ?, undo_outcome_for = ?, rematch = ?,"
        " ending = ?, turn = ?, doors = ?, to_move = ? WHERE number = ?",
        *(match.version, now, " ".join(match.aided), match.gave_up, match.gave_up_by, match.undo_asked_by),
        *(*(match.undo_outcome or (None, None)), match.rematch, *standing, match.number),
    )
    if standing.ending is not None and match.kind.is_listed:
        database.run(
            "INSERT OR IGNORE INTO results SELECT player, id, rules, mode, kind, tag, ending, aided, ?, ?, started, ?,"
            " ? FROM games JOIN seats ON game = number WHERE number = ? AND player IS NOT NULL AND NOT EXISTS"
            f" (SELECT 1 FROM results WHERE player = seats.player AND {same_origin('game_id', 'games.id')})",
            *(match.game.turns, len(match.gestures[-1].doors), now, match.score, match.number),
        )
        match.first_result = match.first_result or _first_result(database, match.number)


def standing_of(match: Match) -> Standing:
    game, doors = match.game, " ".join(color for _, color in match.gestures[-1].doors)
    return Standing(match.ending, game.turns + (game.step == "turn"), doors, game.seat)


def _save_gestures(database: Database, match: Match, stored: int) -> None:
    if len(match.gestures) < stored:
        database.run("DELETE FROM gestures WHERE game = ? AND number >= ?", match.number, len(match.gestures))
    lines = playthrough_of(match.game).lines()
    for number, gesture in enumerate(match.gestures[stored:], stored):
        text = "\n".join(lines[gesture.start : gesture.end])
        database.run(
            "INSERT INTO gestures VALUES (?, ?, ?, ?, ?)",
            *(match.number, number, gesture.seat, text, gesture.auto_from - gesture.start),
        )
