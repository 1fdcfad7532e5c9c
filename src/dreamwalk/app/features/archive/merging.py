"""Importing an archive. Nothing is doubled and no play is lost, so an import that was cut off can be repeated."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import BinaryIO

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features import lessons
from dreamwalk.app.features.archive import reading
from dreamwalk.app.features.archive.checks import Fields
from dreamwalk.app.features.archive.entries import RESULT_COLUMNS
from dreamwalk.app.features.archive.games import copies_of, is_undone_end, take_game, take_lesson
from dreamwalk.app.features.archive.unpacking import MAX_UNPACKED_BYTES, Lines, weight_of
from dreamwalk.app.features.lessons import LESSON_KIND
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players
from dreamwalk.app.store.rows import Standing, same_origin
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError

MAX_IMPORTED_BYTES = 2 * MAX_UNPACKED_BYTES
_OUTCOMES = ("added", "advanced", "branched", "known", "results", "lessons")


def importing(matches: Matches, player: Player, file: BinaryIO) -> Work[dict[str, int]]:
    """Checks the whole file, then merges it. Gives how many games met each fate, and the new results and lessons."""
    lines = Lines(file)
    for checks in in_steps(reading.checking_wholeness(lines)):
        for _ in checks:
            pass
        yield 0.0
    with TemporaryFile("w+", encoding="ascii") as standings:  # So that no game is replayed twice.
        for found in in_steps(reading.checking_entries(lines)):
            standings.writelines(f"{json.dumps(standing)}\n" for standing in found if standing)
            yield 0.7 * lines.share_read
        standings.seek(0)
        merger = _Merger(matches, player, (Standing(*json.loads(line)) for line in standings))
        for batch in in_steps(lines):
            merger.take(batch)
            yield 0.7 + 0.3 * lines.share_read
    return {outcome: merger.counts[outcome] for outcome in _OUTCOMES}


class _Merger:
    def __init__(self, matches: Matches, player: Player, standings: Iterator[Standing]) -> None:
        self.counts: Counter[str] = Counter()
        self._matches = matches
        self._database = matches.database
        self._player = player
        self._standings = standings

    def take(self, lines: Iterator[tuple[int, bytes]]) -> None:
        database, player, added = self._database, self._player, 0
        with database.transaction():
            Players(database).check_not_erased(player)
            for number, text in lines:
                changes = database.changes
                if text:
                    self._take_entry(reading.parse(text, number))
                added += weight_of(text) * (database.changes > changes)
            if not added or player.is_owner:
                return
            database.run("UPDATE players SET imported = imported + ? WHERE id = ?", added, player.id)
            if database.row("SELECT 1 FROM players WHERE id = ? AND imported > ?", player.id, MAX_IMPORTED_BYTES):
                raise DreamwalkError("app.imports-full", most=MAX_IMPORTED_BYTES // 10**6)

    def _take_entry(self, entry: Fields) -> None:
        database, player = self._database, self._player.id
        if (header := entry["dreamwalk"]) and header["name"]:
            database.run("UPDATE players SET name = ? WHERE id = ? AND name = ''", header["name"], player)
        if (game := entry["game"]) and game["kind"] == LESSON_KIND.name:
            self.counts["lessons"] += take_lesson(self._matches, player, game, next(self._standings))
        elif game:
            self.counts[take_game(self._matches, player, game, next(self._standings))] += 1
        if result := entry["result"]:
            self.counts["results"] += _take_result(self._matches, player, result)
        if lesson := entry["lesson"]:
            changes = database.changes
            lessons.note_finished(database, player, lesson["lesson"], lesson["finished"])
            self.counts["lessons"] += database.changes - changes


def _take_result(matches: Matches, player: int, result: Fields) -> bool:
    """Whether it is new. A result that is here already stands."""
    database = matches.database
    if is_undone_end(database, player, result["id"], result["ended"]):
        return False
    sql = f"SELECT game_id, ended FROM results WHERE player = ?1 AND {same_origin('game_id', '?2')}"
    known = database.row(sql, player, result["id"])
    if (
        known and kind_named(result["kind"]).forgives_slips and known["ended"] < result["ended"]
    ):  # The earlier was a slip, undone.
        database.run("DELETE FROM results WHERE player = ? AND game_id = ?", player, known["game_id"])
        known = None
    copies = [] if known else copies_of(database, player, result["id"])
    for copy in copies:
        matches.forget(copy["id"])
    key = {"player": player, "game_id": known["game_id"] if known else _game_of(result, copies)}
    if not known:
        database.insert("results", key | {name: result[name] for name in RESULT_COLUMNS if name != "id"})
    if result["review"] and (not known or known["ended"] == result["ended"]):
        database.insert("reviews", key | result["review"])
    return not known


def _game_of(result: Fields, copies: list[sqlite3.Row]) -> str:
    """The id of the branch that ended so, or else of the newest."""
    copies.sort(key=lambda copy: (copy["ending"] == result["ending"], copy["turn"] == result["turns"], copy["number"]))
    return str((copies[-1] if copies else result)["id"])
