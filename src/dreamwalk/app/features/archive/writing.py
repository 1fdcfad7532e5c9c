"""A player's data as an archive."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, TypedDict

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features.archive.checks import Fields
from dreamwalk.app.features.archive.entries import FORMAT, GAME_COLUMNS, PUZZLE, RESULT_COLUMNS, REVIEW, moves_of
from dreamwalk.app.features.archive.unpacking import GZIP_WINDOW
from dreamwalk.app.features.lessons import LESSON_KIND
from dreamwalk.app.features.lessons.script import LESSONS, script_of
from dreamwalk.app.match import Holder, Seat
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.store import rows, scanning
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players
from dreamwalk.app.store.rows import ORIGIN_LENGTH, is_listed
from dreamwalk.coach.work import Work
from dreamwalk.text.rules import parse_rules


class ExportEffects(TypedDict):
    secret: int
    spoiled: int


def survey(database: Database, player: Player) -> ExportEffects:
    """What an export would do: how many running games it would mark as aided, and how many it would leave out."""
    running = database.rows(
        "SELECT rules, count(*), sum(aided = '' AND seed IS NOT NULL) FROM games"
        f" WHERE number IN (SELECT game FROM seats WHERE player = ?) AND {is_listed()} AND ending IS NULL"
        " GROUP BY rules",
        player.id,
    )
    return {
        "secret": sum(games for rules, games, _ in running if parse_rules(rules).hidden_hands),
        "spoiled": sum(unaided for rules, _, unaided in running if not parse_rules(rules).hidden_hands),
    }


def exporting(matches: Matches, player: Player, file: BinaryIO) -> Work[None]:
    """Play may go on between two steps. How much is left is not known, so every step says 0."""
    database, packer, count = matches.database, zlib.compressobj(wbits=GZIP_WINDOW), 0
    sources: Iterator[tuple[str, sqlite3.Row | int]] = chain(
        (("game", number) for number in scanning.games_of(database, player.id)),
        (("result", row) for row in scanning.results_of(database, player.id)),
    )
    file.write(packer.compress(_line({"dreamwalk": {"format": FORMAT, "name": player.name}})))
    for batch in in_steps(sources):
        with database.transaction():  # Running games are marked together.
            for name, source in batch:
                if fields := _game(matches, player, source) if isinstance(source, int) else _result(source):
                    file.write(packer.compress(_line({name: fields})))
                    count += 1
        yield 0.0
    Players(database).check_not_erased(player)  # Or a part would pass for the whole.
    finished = database.rows("SELECT lesson, finished FROM lessons WHERE player = ?", player.id)
    last = [*({"lesson": dict(row)} for row in finished), {"end": 1 + count + len(finished)}]
    file.write(packer.compress(b"".join(map(_line, last))) + packer.flush())


def _line(entry: object) -> bytes:
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _result(row: sqlite3.Row) -> Fields:
    review = None if row["given_away"] is None else {name: row[name] for name in REVIEW}
    if review and review["spent"]:
        review["spent"] = json.loads(review["spent"])
    fields = {name: row[name] for name in RESULT_COLUMNS if name != "id"}
    return {"id": row["game_id"][:ORIGIN_LENGTH], **fields, "review": review}


def _game(matches: Matches, player: Player, number: int) -> Fields | None:
    database = matches.database
    row = database.row("SELECT * FROM games WHERE number = ?", number)
    seats = rows.load_seats(database, row["id"]) if row else []
    # A deleted game's number may have been given to another player's since the last step.
    if row is None or all(seat.player != player.id for seat in seats):
        return None
    gestures = rows.load_gestures(database, number)
    if not _is_exported(row, gestures):
        return None
    aided = row["aided"]
    tells_cards_to_come = row["ending"] is None and row["seed"] is not None
    if tells_cards_to_come and "record" not in aided.split():
        aided = f"{aided} record".strip()
        database.run("UPDATE games SET aided = ? WHERE number = ?", aided, number)
        matches.forget(row["id"])
    puzzles = database.rows(f"SELECT {', '.join(PUZZLE)} FROM puzzles WHERE game = ?", number)
    return {
        **{name: row[name] for name in GAME_COLUMNS},
        **{name: bool(row[name]) for name in ("seed_is_late", "gave_up")},
        "id": row["id"][:ORIGIN_LENGTH],
        "aided": aided,
        "seats": [{"who": _who(seat, player), "name": seat.name} for seat in seats],
        "gestures": gestures,
        "puzzles": [dict(puzzle) for puzzle in puzzles if seats[puzzle["seat"]].player == player.id],
    }


def _is_exported(game: sqlite3.Row, gestures: list[rows.StoredGesture]) -> bool:
    is_running = game["ending"] is None
    if game["kind"] == LESSON_KIND.name:
        return is_running and game["tag"] in LESSONS and bool(script_of(game["tag"]).still_asked(moves_of(gestures)))
    return kind_named(game["kind"]).is_listed and not (is_running and parse_rules(game["rules"]).hidden_hands)


def _who(seat: Seat, player: Player) -> str:
    return "you" if seat.player == player.id else "computer" if seat.holder is Holder.COMPUTER else "partner"
