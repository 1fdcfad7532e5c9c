"""Adding one game of an archive to a player's. Moves decide, never times: two machines' clocks may disagree."""

import secrets
import sqlite3

from dreamwalk.app.features.archive.checks import Fields
from dreamwalk.app.features.archive.entries import GAME_COLUMNS, moves_of
from dreamwalk.app.features.lessons import LESSON_KIND
from dreamwalk.app.features.lessons.script import script_of
from dreamwalk.app.match import Holder, Mode
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.rows import same_origin
from dreamwalk.errors import DreamwalkError

MAX_BRANCHES = 100  # Of one game. Each is compared with the next that comes, within one step.
_START = ("rules", "seed", "seed_is_late", "position")
_OWN = "EXISTS (SELECT 1 FROM seats WHERE game = number AND player = ?1)"
# A solved puzzle comes back and may then be missed, so between two with streaks only the clocks can tell the later.
_IS_PUZZLE_BEHIND = "CASE WHEN streak + ?5 IS NULL THEN (solved, shown) < (?2, ?3) ELSE (shown, tries) < (?3, ?1) END"


def copies_of(database: Database, player: int, origin: str) -> list[sqlite3.Row]:
    return database.rows(f"SELECT * FROM games WHERE {same_origin('id', '?2')} AND {_OWN}", player, origin)


def is_undone_end(database: Database, player: int, origin: str, ended: float) -> bool:
    """The time only names the end, so clocks need not agree."""
    sql = f"SELECT 1 FROM games JOIN undone_ends ON game = number WHERE {same_origin('id', '?2')} AND ended = ?3"
    return database.row(f"{sql} AND {_OWN}", player, origin, ended) is not None


def take_game(matches: Matches, player: int, saved: Fields, standing: rows.Standing) -> str:
    """Gives its fate: `added`, `known`, `advanced`, or `branched` if it is kept beside one that went another way."""
    database = matches.database
    if standing.ending and is_undone_end(database, player, saved["id"], saved["played"]):
        return "known"
    outcome, number = _place(matches, player, saved, standing)
    for puzzle in saved["puzzles"]:
        _take_puzzle(database, player, number, puzzle)
    return outcome


def take_lesson(matches: Matches, player: int, saved: Fields, standing: rows.Standing) -> bool:
    """A lesson has one script and so no branches: the game that is further on is kept. Gives whether it is this."""
    database, script = matches.database, script_of(saved["tag"])
    left = len(script.still_asked(moves_of(saved["gestures"])))
    sql = f"SELECT * FROM games WHERE kind = ?2 AND tag = ?3 AND {_OWN}"
    begun = database.rows(sql, player, LESSON_KIND.name, saved["tag"])
    if any(row["ending"] is None and 0 < len(script.still_asked(_moves(database, row))) <= left for row in begun):
        return False
    if any(row["id"].startswith(saved["id"]) and not script.still_asked(_moves(database, row)) for row in begun):
        return False  # It was finished here since.
    for row in begun:
        matches.remove(row["id"])
    _add(database, player, saved, standing)
    return True


def _place(matches: Matches, player: int, saved: Fields, standing: rows.Standing) -> tuple[str, int]:
    database = matches.database
    copies = copies_of(database, player, saved["id"])
    theirs = _course(saved, moves_of(saved["gestures"]))
    courses = [(copy, _course(copy, _moves(database, copy))) for copy in copies]
    for copy, ours in courses:
        if ours[: len(theirs)] == theirs:
            return "known", copy["number"]
    for copy, ours in courses:
        # A game by link is also the partner's, so one player's file never changes it.
        if theirs[: len(ours)] == ours and copy["mode"] != Mode.LINK:
            _advance(database, copy, saved, standing)
            matches.forget(copy["id"])
            return "advanced", copy["number"]
    if len(copies) >= MAX_BRANCHES:
        raise DreamwalkError("app.too-many-branches", most=MAX_BRANCHES)
    number = _add(database, player, saved, standing)
    if not copies:  # Its result may have outlived an earlier copy.
        database.run(
            "UPDATE results SET game_id = (SELECT id FROM games WHERE number = ?3)"
            f" WHERE player = ?1 AND {same_origin('game_id', '?2')}",
            *(player, saved["id"], number),
        )
    return "branched" if copies else "added", number


def _moves(database: Database, game: sqlite3.Row) -> list[str]:
    return moves_of(rows.load_gestures(database, game["number"]))


def _course(game: Fields | sqlite3.Row, moves: list[str]) -> list[object]:
    """All that happened in a game, in order."""
    return [*(game[name] for name in _START), *moves, *(["gave up"] if game["gave_up"] else [])]


def _add(database: Database, player: int, saved: Fields, standing: rows.Standing) -> int:
    is_taken = database.row("SELECT 1 FROM games WHERE id = ?", saved["id"])  # By a branch, or another player's copy.
    # The partner of a running game is not on this server, so it goes on at one device.
    is_stranded = saved["mode"] == Mode.LINK and standing.ending is None
    fields = {name: saved[name] for name in GAME_COLUMNS} | standing._asdict()
    fields["id"] += f"-{secrets.token_hex(4)}" if is_taken else ""
    number = database.insert("games", fields | {"mode": Mode.DEVICE if is_stranded else saved["mode"], "version": 1})
    for seat, sitter in enumerate(saved["seats"]):
        is_mine = sitter["who"] == "you" or is_stranded
        holder = Holder.PLAYER if is_mine else Holder.COMPUTER if sitter["who"] == "computer" else Holder.LEFT
        seated = {"holder": holder, "player": player if is_mine else None, "name": sitter["name"]}
        database.insert("seats", {"game": number, "seat": seat, **seated})
    _insert_gestures(database, number, saved)
    return number


def _advance(database: Database, copy: sqlite3.Row, saved: Fields, standing: rows.Standing) -> None:
    aided = " ".join(dict.fromkeys(f"{copy['aided']} {saved['aided']}".split()))
    database.run("DELETE FROM gestures WHERE game = ?", copy["number"])
    _insert_gestures(database, copy["number"], saved)
    database.run(
        "UPDATE games SET version = version + 1, aided = ?, gave_up = ?, gave_up_by = ?, played = max(played, ?),"
        " ending = ?, turn = ?, doors = ?, to_move = ? WHERE number = ?",
        *(aided, saved["gave_up"], saved["gave_up_by"], saved["played"], *standing, copy["number"]),
    )


def _insert_gestures(database: Database, number: int, saved: Fields) -> None:
    gestures = ((number, place, *gesture) for place, gesture in enumerate(saved["gestures"]))
    database.run_for_each("INSERT INTO gestures VALUES (?, ?, ?, ?, ?)", gestures)


def _take_puzzle(database: Database, player: int, game: int, puzzle: Fields) -> None:
    if not database.row("SELECT 1 FROM seats WHERE game = ? AND seat = ? AND player = ?", game, puzzle["seat"], player):
        return
    sql = "SELECT number FROM puzzles WHERE game = ? AND seat = ? AND lines = ?"
    if known := database.row(sql, game, puzzle["seat"], puzzle["lines"]):
        database.run(
            "UPDATE puzzles SET tries = ?1, solved = ?2, shown = ?3, streak = ?5"
            f" WHERE number = ?4 AND {_IS_PUZZLE_BEHIND}",
            *(puzzle["tries"], puzzle["solved"], puzzle["shown"], known["number"], puzzle["streak"]),
        )
    else:
        database.insert("puzzles", {"game": game, **puzzle})
