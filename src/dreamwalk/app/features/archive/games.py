"""Adding one game of an archive to a player's. A time only names a state here, so two machines' clocks may disagree."""

import secrets
import sqlite3
from collections.abc import Mapping

from dreamwalk.app.features.archive.entries import GameColumns, SavedGame, SavedPuzzle, names_in
from dreamwalk.app.features.practice.puzzles import MENDED
from dreamwalk.app.match import Holder, Mode, Seat
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.rows import Standing, moves_of
from dreamwalk.errors import DreamwalkError

MAX_BRANCHES = 100  # Of one game. Each is compared with the next that comes, within one step.
_START = ("rules", "seed", "seed_is_late", "position")


def take_game(matches: Matches, player: int, saved: SavedGame, standing: Standing) -> str:
    """Gives its fate: `added`, `known`, `advanced`, or `branched` if it is kept beside one that went another way."""
    if matches.is_cancelled(player, saved["id"], saved["played"]):
        return "known"
    if (result := matches.result(player, saved["id"])) and result["is_forfeit"]:
        matches.remove_result(player, saved["id"])
    fate, number = _place(matches, player, saved, standing)
    if fate != "known":
        matches.attach_result(player, saved["id"])
    for puzzle in saved["puzzles"]:
        _take_puzzle(matches.database, player, number, puzzle)
    return fate


def take_scripted(matches: Matches, player: int, saved: SavedGame, standing: Standing) -> bool:
    """A lesson has one script and so no branches: the game that is further on is kept. Gives whether it is this."""
    steps_left = kind_named(saved["kind"]).steps_left
    assert steps_left is not None
    sql = "SELECT * FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND tag = ? AND player = ? AND seat = 0"
    begun = matches.database.rows(sql, saved["kind"], saved["tag"], player)
    for row in begun:
        left = steps_left(row["tag"], _moves(matches.database, row))
        if row["ending"] is None and 0 < left <= steps_left(saved["tag"], moves_of(saved["gestures"])):
            return False
        if row["id"].startswith(saved["id"]) and not left:
            return False  # It was finished here since.
    for row in begun:
        matches.remove(row["id"])
    _add(matches, player, saved, standing)
    return True


def _place(matches: Matches, player: int, saved: SavedGame, standing: Standing) -> tuple[str, int]:
    database, state, past = matches.database, saved["played"], saved.get("past", [])
    copies, theirs = matches.copies(player, saved["id"]), _course(saved, moves_of(saved["gestures"]))
    ahead, behind = [], []
    for copy in copies:
        ours, differs = _course(copy, _moves(database, copy)), copy["played"] != state
        if differs and state in rows.past_states(database, copy["number"]):
            return "known", copy["number"]
        # A server's game by link is also the partner's, so one player's file never changes it.
        may_change = copy["mode"] != Mode.LINK or kind_named(copy["kind"]).travels
        was_left = may_change and differs and copy["played"] in past and ours[: len(_START)] == theirs[: len(_START)]
        if not was_left and ours[: len(theirs)] == theirs:
            ahead.append(copy)
        elif was_left or (may_change and theirs[: len(ours)] == ours):
            behind.append(copy)
    seen = {*past, *(each for copy in behind for each in (copy["played"], *rows.past_states(database, copy["number"])))}
    if ahead:
        fate, kept = "known", [copy["number"] for copy in ahead]
    elif behind:
        fate, kept = "advanced", [_advance(matches, behind.pop(0), saved, standing)]
    elif len(copies) < MAX_BRANCHES:
        fate, kept = "branched" if copies else "added", [_add(matches, player, saved, standing)]
    else:
        raise DreamwalkError("app.too-many-branches", most=MAX_BRANCHES)
    for copy in behind:
        matches.remove(copy["id"])
        matches.on_altered(copy["id"])
    # An end needs no note of its own until it is undone.
    is_noted = standing.ending is None or any(copy["played"] != state for copy in ahead)
    for number in kept:
        matches.note_states(number, [*seen, *[state] * is_noted])
    return "advanced" if behind else fate, kept[0]


def _moves(database: Database, game: sqlite3.Row) -> list[str]:
    return moves_of(rows.load_gestures(database, game["number"]))


def _course(game: Mapping[str, object] | sqlite3.Row, moves: list[str]) -> list[object]:
    """All that happened in a game, in order."""
    return [*(game[name] for name in _START), *moves, *(["gave up"] if game["gave_up"] else [])]


def _add(matches: Matches, player: int, saved: SavedGame, standing: Standing) -> int:
    columns = {name: saved.get(name) for name in names_in(GameColumns)} | standing._asdict() | {"version": 1}
    if matches.database.row("SELECT 1 FROM games WHERE id = ?", saved["id"]):  # A branch, or another player's copy.
        columns["id"] = f"{saved['id']}-{secrets.token_hex(4)}"
    # The partner of a running game is not on this server, so it goes on at one device.
    if is_stranded := saved["mode"] == Mode.LINK and standing.ending is None:
        columns["mode"] = Mode.DEVICE
    seats = [
        Seat(Holder.PLAYER, tidy_name(sitter["name"]), player)
        if sitter["who"] == "you" or is_stranded
        else Seat(Holder.COMPUTER if sitter["who"] == "computer" else Holder.LEFT, tidy_name(sitter["name"]))
        for sitter in saved["seats"]
    ]
    return matches.insert(columns, seats, saved["gestures"])


def _advance(matches: Matches, copy: sqlite3.Row, saved: SavedGame, standing: Standing) -> int:
    columns = {name: saved.get(name) for name in ("gave_up", "gave_up_by", "played")} | standing._asdict()
    columns["aided"] = " ".join(dict.fromkeys(f"{copy['aided']} {saved['aided']}".split()))
    matches.overwrite(copy, columns, saved["gestures"])
    return int(copy["number"])


def _take_puzzle(database: Database, player: int, game: int, puzzle: SavedPuzzle) -> None:
    if not database.row("SELECT 1 FROM seats WHERE game = ? AND seat = ? AND player = ?", game, puzzle["seat"], player):
        return
    streak = (puzzle.get("streak") or MENDED) if puzzle["solved"] else 0  # Format 1 has no streaks.
    sql = "SELECT * FROM puzzles WHERE game = ? AND seat = ? AND lines = ?"
    known = database.row(sql, game, puzzle["seat"], puzzle["lines"])
    if known is None:
        database.insert("puzzles", {"game": game, **puzzle, "streak": streak})
    # A solved puzzle comes back and may then be missed, so until it is mended only the clocks can tell the later.
    elif (known["streak"] == MENDED, known["shown"], known["tries"]) < (
        streak == MENDED,
        puzzle["shown"],
        puzzle["tries"],
    ):
        sql = "UPDATE puzzles SET tries = ?, solved = ?, shown = ?, streak = ? WHERE number = ?"
        database.run(sql, puzzle["tries"], puzzle["solved"], puzzle["shown"], streak, known["number"])
