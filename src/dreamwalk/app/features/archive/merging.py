"""Importing an archive. Nothing is doubled and no play is lost, so an import that was cut off can be repeated."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.features import lessons
from dreamwalk.app.features.archive import reading
from dreamwalk.app.features.archive.entries import SavedResult
from dreamwalk.app.features.archive.games import take_game, take_scripted
from dreamwalk.app.features.archive.reading import Checked
from dreamwalk.app.features.archive.unpacking import MAX_UNPACKED_BYTES, Lines
from dreamwalk.app.features.phones.moving import take_sealed
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError

MAX_IMPORTED_BYTES = MAX_UNPACKED_BYTES
_COUNTS = ("added", "advanced", "branched", "known", "results", "lessons", "site_only", "damaged")


class Imported(NamedTuple):
    counts: dict[str, int]  # How many games met each fate, the new results and lessons, and the entries left out.
    first_fault: DreamwalkError | None


def importing(matches: Matches, player: Player, file: BinaryIO, is_site: bool = False) -> Work[Imported]:
    """A file that is not whole changes nothing. In a whole one, a damaged entry costs only itself."""
    lines, database = Lines(file), matches.database
    for checks in in_steps(reading.checking_wholeness(lines)):
        for _ in checks:
            pass
        yield 0.0
    counts, first_fault = Counter[str](), None
    for batch in in_steps(reading.checking_entries(lines)):
        with matches.rearranging():
            Players(database).check_not_erased(player)
            added = 0
            for checked in batch:
                if isinstance(checked, DreamwalkError):
                    counts["damaged"] += 1
                    first_fault = first_fault or checked
                elif checked:
                    changes = database.changes
                    counts.update(_take_entry(matches, player, checked, is_site))
                    added += checked.weight * (database.changes > changes)
            _charge(database, player, added)
        yield lines.share_read
    return Imported({name: counts[name] for name in _COUNTS}, first_fault)


def _charge(database: Database, player: Player, added: int) -> None:
    if added and not player.is_owner:
        database.run("UPDATE players SET imported = imported + ? WHERE id = ?", added, player.id)
        if database.row("SELECT 1 FROM players WHERE id = ? AND imported > ?", player.id, MAX_IMPORTED_BYTES):
            raise DreamwalkError("app.imports-full", most=MAX_IMPORTED_BYTES // 10**6)


def _take_entry(matches: Matches, player: Player, checked: Checked, is_site: bool) -> Iterator[str]:
    """Gives the counts that it adds to."""
    database, (entry, _, standing) = matches.database, checked
    if (header := entry.get("dreamwalk")) and header["name"]:
        database.run("UPDATE players SET name = ? WHERE id = ? AND name = ''", tidy_name(header["name"]), player.id)
    if undone := entry.get("undone"):
        known = matches.result(player.id, undone["origin"])
        if not known or kind_named(known["kind"]).forgives_slips:
            matches.cancel_end(player.id, undone["origin"], undone["ended"])
    if (game := entry.get("game")) and standing:
        if kind_named(game["kind"]).is_listed:
            yield take_game(matches, player.id, game, standing)
        elif take_scripted(matches, player.id, game, standing):
            yield "lessons"
    if (sealed := entry.get("sealed")) and (fate := take_sealed(matches, player.id, sealed, is_site)):
        yield fate
    if (result := entry.get("result")) and _take_result(matches, player.id, result):
        yield "results"
    if lesson := entry.get("lesson"):
        changes = database.changes
        lessons.note_finished(database, player.id, lesson["lesson"], lesson["finished"])
        yield from ["lessons"] * (database.changes - changes)


def _take_result(matches: Matches, player: int, result: SavedResult) -> bool:
    """Whether it is new."""
    if matches.is_cancelled(player, result["id"], result["ended"]):
        matches.cancel_end(player, result["id"], result["ended"])  # The file may have brought another copy's end.
        return False
    if is_new := _prevails(matches, player, result):
        columns = {name: value for name, value in result.items() if name not in ("id", "review")}
        matches.add_result(player, result["id"], columns)
    known = matches.result(player, result["id"])
    if (review := result.get("review")) and known and known["ended"] == result["ended"]:
        spent = None if review.get("spent") is None else json.dumps(review["spent"])
        matches.database.insert("reviews", {**review, "player": player, "game_id": known["game_id"], "spent": spent})
    return is_new


def _prevails(matches: Matches, player: int, result: SavedResult) -> bool:
    known = matches.result(player, result["id"])
    if result.get("is_forfeit"):  # Deleting one copy is no loss while another goes on.
        return not known and not matches.copies(player, result["id"])
    if not known or known["is_forfeit"]:
        return True
    # Both machines played it to an end. The first counts, but on paper that may have been a slip.
    return bool(
        result["ended"] > known["ended"]
        if kind_named(result["kind"]).forgives_slips
        else result["ended"] < known["ended"]
    )
