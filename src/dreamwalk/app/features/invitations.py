"""Inviting a partner by link."""

import time
from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.core.host import Link
from dreamwalk.app.match import Holder, Match, Mode, Seat
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.match.table import Table
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players, digest, new_code
from dreamwalk.errors import DreamwalkError

GUEST = 1
# Only hashes are kept, so each look at the invitation makes a new code. The first ones are the likeliest to have
# been sent, so past this number it is the later ones that make room.
CODES_KEPT = 50


class Invitation(TypedDict):
    rules: str
    host: str
    table: str | None  # The game's id, if the reader has a seat in it.


@command()
def invite(call: Call, game: str) -> Link:
    return call.app.host.reached_at().link(f"/join#{new_invitation(call.matches, call.match(game))}")


@command()
def read_invitation(call: Call, code: str) -> Invitation:
    match = look(call.matches, code, call.player)
    own = match.id if match.seats_of(call.player.id) else None
    return {"rules": match.game.rules, "host": match.seats[0].name, "table": own}


@command()
def accept_invitation(call: Call, code: str, name: str = "") -> Table:
    return call.changed(accept(call.matches, code, call.player, name), Change())


def new_invitation(matches: Matches, match: Match) -> str:
    if match.mode is not Mode.LINK:
        raise DreamwalkError("app.no-guest-seat")
    _check_open(match)
    code = new_code()
    with matches.database.transaction():
        matches.database.run(
            "DELETE FROM invitations WHERE digest IN"
            " (SELECT digest FROM invitations WHERE game = ? ORDER BY created LIMIT -1 OFFSET ?)",
            *(match.number, CODES_KEPT - 1),
        )
        matches.database.run("INSERT INTO invitations VALUES (?, ?, ?)", digest(code), match.number, time.time())
    return code


def look(matches: Matches, code: str, player: Player) -> Match:
    """The match, if this player sits at it already or still may."""
    row = matches.database.row("SELECT id FROM games JOIN invitations ON game = number WHERE digest = ?", digest(code))
    if row is None:
        raise DreamwalkError("app.bad-invitation")
    match = matches.get(row["id"])
    if not match.seats_of(player.id):
        _check_open(match)
    return match


def accept(matches: Matches, code: str, player: Player, name: str) -> Match:
    """A player who sits there already, the host included, keeps the seat they have."""
    match = look(matches, code, player)
    if not match.seats_of(player.id):
        seat = Seat(Holder.PLAYER, tidy_name(name), player.id)
        with matches.changing(match):
            match.seats[GUEST] = seat
            Players(matches.database).remember_name(player, seat.name)
    return match


def _check_open(match: Match) -> None:
    if match.seats[GUEST].holder is not Holder.OPEN:
        raise DreamwalkError("app.seat-taken")
    if match.is_over:
        raise DreamwalkError("app.game-over")
