"""Reading matches and results from their rows."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.match import FirstResult, Holder, Match, Mode, Seat, UndoOutcome
from dreamwalk.app.match.kinds import kind_named, of_kinds
from dreamwalk.app.store import pairings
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
        played=row["played"],
        version=row["version"],
        aided=tuple(row["aided"].split()),
        gave_up=bool(row["gave_up"]),
        gave_up_by=row["gave_up_by"],
        undo_asked_by=row["undo_asked_by"],
        undo_outcome=row["undo_outcome"] and UndoOutcome(row["undo_outcome"], row["undo_outcome_for"]),
        rematch=row["rematch"],
        rematch_of=row["rematch_of"],
        first_result=first_result(database, row["number"]),
        pairing=pairings.of_game(database, row["number"]) if kind.travels else None,
    )
    add_gestures(match, gestures)
    return match


def first_result(database: Database, game: int) -> FirstResult | None:
    row = database.row(
        "SELECT results.ending, results.aided FROM games CROSS JOIN seats ON game = number CROSS JOIN results"
        f" ON results.player = seats.player AND {same_origin('game_id', 'id')} WHERE number = ?",
        game,
    )
    return FirstResult(row["ending"], bool(row["aided"])) if row else None


def past_states(database: Database, game: int) -> list[float]:
    return [row[0] for row in database.rows("SELECT played FROM past_states WHERE game = ? ORDER BY played", game)]


def has_met(database: Database, player: int, match: Match) -> bool:
    """Whether the player began another game on this deal before, even one that they have deleted since."""
    is_earlier = "player = ?1 AND seed = ?2 AND rules = ?3 AND started < ?4"
    sql = (
        f"SELECT 1 FROM seats JOIN games ON number = game WHERE {is_earlier}"
        f" UNION ALL SELECT 1 FROM results WHERE {is_earlier}"
    )
    return database.row(sql, player, match.game.seed, match.game.rules, match.started) is not None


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
    """Stored lines are exact and whole, so they skip the reading that a person's file needs."""
    lines = moves_of(gestures)
    try:
        game = Game.from_text(record_of(start, None if start["seed_is_late"] else start["seed"], []))
        played = playthrough_of(game).played
        while len(played) < len(lines):
            game.play(lines[len(played)])
        if start["seed_is_late"]:
            game = with_seed(game, start["seed"])
    except DreamwalkError as error:  # Its message could name a hidden card.
        raise DreamwalkError("app.game-damaged") from error
    if playthrough_of(game).lines() != lines or position_text(game) != start["position"]:
        raise DreamwalkError("app.game-damaged")
    return game


def position_text(game: Game) -> str | None:
    position = playthrough_of(game).position
    return None if position is None else "\n".join(format_position(position))


def load_seats(database: Database, match_id: str) -> list[Seat]:
    sql = "SELECT seats.* FROM seats JOIN games ON game = number WHERE id = ? ORDER BY seat"
    return [_seat(row) for row in database.rows(sql, match_id)]


def _seat(row: sqlite3.Row) -> Seat:
    return Seat(Holder(row["holder"]), row["name"], row["player"], row["token"])


def standing_of(match: Match) -> Standing:
    game, doors = match.game, " ".join(color for _, color in match.gestures[-1].doors)
    return Standing(match.ending, game.turns + (game.step == "turn"), doors, game.seat)


def moves_of(gestures: Iterable[StoredGesture]) -> list[str]:
    return [line for _, lines, _ in gestures for line in lines.splitlines()]
