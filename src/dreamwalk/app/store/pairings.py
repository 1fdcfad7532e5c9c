"""The rows of games between two phones. A guest has one before the deal has come, and so before there is a game."""

import json
import sqlite3

from dreamwalk.app.match.pairing import Pairing, mailbox_of
from dreamwalk.app.store.database import Database

_WITH_GAMES = "SELECT mailbox, state, id FROM pairings LEFT JOIN games ON number = game WHERE player = ?"


def of_game(database: Database, game: int) -> Pairing | None:
    row = database.row("SELECT state FROM pairings WHERE game = ?", game)
    return None if row is None else state_of(row)


def state_of(row: sqlite3.Row) -> Pairing:
    state: Pairing = json.loads(row["state"])
    return state


def find(database: Database, player: int, mailbox: str) -> sqlite3.Row | None:
    return database.row(f"{_WITH_GAMES} AND mailbox = ?", player, mailbox)


def every(database: Database, player: int) -> list[sqlite3.Row]:
    """The oldest come first, so that an import has each game before its rematch."""
    return database.rows(f"{_WITH_GAMES} ORDER BY game NULLS LAST", player)


def lively(database: Database, player: int, ended_since: float, most: int) -> list[sqlite3.Row]:
    """Those not yet dealt, then the games that run, ended lately, or have a rematch running. The latest come first."""
    has_rematch = "EXISTS (SELECT 1 FROM games next WHERE next.id = games.rematch AND next.ending IS NULL)"
    sql = f"{_WITH_GAMES} AND (ending IS NULL OR played > ? OR {has_rematch})"
    return database.rows(
        f"{sql} ORDER BY ending IS NULL DESC, played DESC NULLS FIRST LIMIT ?", player, ended_since, most
    )


def last_played(database: Database, player: int) -> sqlite3.Row | None:
    return database.row(f"{_WITH_GAMES} ORDER BY played DESC", player)


def awaits_rematch(database: Database, player: int, finished: Pairing) -> bool:
    """Whether the player has accepted one, whose deal has not come."""
    undealt = database.rows("SELECT state FROM pairings WHERE player = ? AND game IS NULL", player)
    return any(state_of(row)["invitation"]["after"] == mailbox_of(finished["invitation"]) for row in undealt)


def save(database: Database, player: int, game: int | None, pairing: Pairing) -> None:
    """Saving what is there already writes nothing, so a letter that comes again needs no room."""
    values = (player, mailbox_of(pairing["invitation"]), game, json.dumps(pairing))
    if not database.row("SELECT 1 FROM pairings WHERE (player, mailbox, game, state) IS (?, ?, ?, ?)", *values):
        database.run("INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?)", *values)


def remove_undealt(database: Database, player: int, mailbox: str) -> None:
    database.run("DELETE FROM pairings WHERE player = ? AND mailbox = ? AND game IS NULL", player, mailbox)
