"""A player's games. A list of them replays none."""

import math
import sqlite3
from typing import Literal, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.phones import sides
from dreamwalk.app.match import About, Holder, Mode, Result, result_of
from dreamwalk.app.match.kinds import Allows, Counting, kind_named
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.players import Player
from dreamwalk.app.store.rows import is_listed, same_origin
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import parse_rules

MAX_PAGE = 200
_STATUS = {None: "1", "running": "ending IS NULL", "over": "ending IS NOT NULL"}
_OWN_GAMES = (
    "SELECT games.*, own.seat, other.holder, other.name FROM seats own JOIN games ON number = own.game"
    " LEFT JOIN seats other ON other.game = own.game AND other.seat != own.seat"
    " WHERE own.player = ? AND (own.seat = 0 OR mode != 'device')"
)


class Summary(TypedDict):
    id: str
    version: int
    rules: str
    mode: Mode
    allows: Allows
    about: About
    ending: str | None
    turn: int
    result: Result
    aided: list[str]
    doors: list[str]
    doors_needed: int
    hidden_hands: bool
    counting: Counting
    puzzles: int
    has_copy: bool  # Another way that it went is kept too, so deleting this one is no loss.
    started: int  # In Unix seconds.
    played: int
    your_step: bool
    partner: str | None
    waiting_for_guest: bool


class GamesPage(TypedDict):
    games: list[Summary]
    next: str | None


class Lead(Summary):
    waits: Literal["move", "send"] | None  # What a partner on another phone is waiting for.


@command()
def show_lead(call: Call) -> Lead | None:
    """The game to go on with: one in which a partner waits for this player, or else the running one played last."""
    for side in sides.lively(call.matches, call.player.id):
        if side.match and side.pairing["partner"] and (side.has_step or side.delivery() == "unsent"):
            row = call.database.rows(f"{_OWN_GAMES} AND id = ?", call.player.id, side.match.id)[0]
            return {**_summary(call.database, call.player, row), "waits": "move" if side.has_step else "send"}
    games = page_of_games(call.database, call.player, "running", None, 1)["games"]
    return {**games[0], "waits": None} if games else None


@command()
def list_games(call: Call, status: str | None = None, before: str | None = None, limit: int = 30) -> GamesPage:
    return page_of_games(call.database, call.player, status, before, limit)


def page_of_games(database: Database, player: Player, status: str | None, before: str | None, limit: int) -> GamesPage:
    """One page, the last played first. `before` is the `next` of the page before."""
    if status not in _STATUS:
        raise DreamwalkError("app.field-wrong", field="'status'")
    limit = max(1, min(limit, MAX_PAGE))
    rows = database.rows(
        f"{_OWN_GAMES} AND {_STATUS[status]} AND {is_listed()}"
        " AND (played, id) < (?, ?) ORDER BY played DESC, id DESC LIMIT ?",
        *(player.id, *_position(before), limit + 1),
    )
    last = rows[limit - 1] if len(rows) > limit else None
    return {
        "games": [_summary(database, player, row) for row in rows[:limit]],
        "next": None if last is None else f"{last['played']!r}_{last['id']}",
    }


def _position(cursor: str | None) -> tuple[float, str]:
    played, _, match_id = (cursor or "").partition("_")
    try:
        return float(played) if cursor else math.inf, match_id
    except ValueError:
        raise DreamwalkError("app.field-wrong", field="'before'") from None


def _summary(database: Database, player: Player, row: sqlite3.Row) -> Summary:
    is_running, rules, kind = row["ending"] is None, parse_rules(row["rules"]), kind_named(row["kind"])
    has_result, puzzles, copies = database.rows(
        f"SELECT EXISTS (SELECT 1 FROM results WHERE player = ?1 AND {same_origin('game_id', '?2')}),"
        " (SELECT count(*) FROM puzzles JOIN seats USING (game, seat) WHERE player = ?1 AND game = ?3),"
        f" (SELECT count(DISTINCT game) FROM games CROSS JOIN seats ON game = number WHERE {same_origin('id', '?2')}"
        " AND player = ?1)",
        *(player.id, row["id"], row["number"]),
    )[0]
    return {
        "id": row["id"],
        "version": row["version"],
        "rules": row["rules"],
        "mode": row["mode"],
        "allows": kind.allows(row["rules"], not is_running),
        "about": kind.about(row["tag"]),
        "ending": row["ending"],
        "turn": row["turn"],
        "result": result_of(row["ending"]),
        "aided": row["aided"].split(),
        "doors": row["doors"].split(),
        "doors_needed": rules.doors_needed,
        "hidden_hands": rules.hidden_hands,
        "counting": kind.counting(has_result),
        "puzzles": puzzles,
        "has_copy": copies > 1,
        "started": int(row["started"]),
        "played": int(row["played"]),
        "your_step": is_running and (row["mode"] == Mode.DEVICE or row["to_move"] == row["seat"]),
        "partner": row["name"],
        "waiting_for_guest": is_running and row["holder"] == Holder.OPEN,
    }
