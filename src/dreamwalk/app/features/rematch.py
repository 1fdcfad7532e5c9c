"""After a game by link either player may offer another. The partner's seat waits until they take it."""

from typing import Literal, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.invitations import GUEST
from dreamwalk.app.match import Holder, Match, Mode, Seat, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.pairing import is_open
from dreamwalk.app.match.table import Table
from dreamwalk.app.store import pairings
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player
from dreamwalk.errors import DreamwalkError


class RematchState(TypedDict):
    state: Literal["none", "offered", "seated"]  # `offered` by the partner; `seated` if the caller is in it.
    same_deal: bool


@command()
def show_rematch(call: Call, game: str) -> RematchState:
    finished = call.match(game)
    offered = running(call.matches, finished)
    if offered is None or not is_open_to(offered, call.player):
        return {"state": "none", "same_deal": False}
    same_deal = offered.game.seed == finished.game.seed
    return {"state": "seated" if offered.seats_of(call.player.id) else "offered", "same_deal": same_deal}


@command(cost="game")
def offer_rematch(call: Call, game: str, same_deal: bool = False) -> Table:
    finished = call.match(game)
    if finished.rematch_of and finished.awaits_guest:  # A withdrawn offer is made anew where the partner can see it.
        finished = call.match(finished.rematch_of)
    offered = offer(call.matches, finished, call.player, same_deal)
    call.announce(finished, Change())
    return call.changed(offered, Change())


@command()
def join_rematch(call: Call, game: str) -> Table:
    return call.changed(join(call.matches, call.match(game), call.player), Change())


def running(matches: Matches, finished: Match) -> Match | None:
    """The game that was offered, unless it has ended or gone since."""
    sql = "SELECT id FROM games WHERE id = ? AND ending IS NULL"
    row = matches.database.row(sql, finished.rematch)
    return matches.get(row["id"]) if row else None


def is_open_to(rematch: Match, player: Player) -> bool:
    return bool(rematch.seats_of(player.id)) or rematch.seats[GUEST].holder is Holder.OPEN


def offer(matches: Matches, finished: Match, player: Player, same_deal: bool) -> Match:
    """If the partner was quicker, this joins their game, so that the two never wait in one each."""
    are_both_in = all(seat.holder in (Holder.PLAYER, Holder.PHONE) for seat in finished.seats)
    if finished.mode is not Mode.LINK or not finished.is_over or not are_both_in:
        raise DreamwalkError("app.no-rematch")
    earlier = running(matches, finished)
    if earlier and is_open_to(earlier, player):
        if same_deal and earlier.game.seed != finished.game.seed:
            raise DreamwalkError("app.rematch-differs")
        return join(matches, finished, player)
    seed = finished.shareable_seed if same_deal else None
    rematch = seating.for_player(player, finished.game.rules, seed, Mode.LINK, [_seat_of(finished, player).name])
    rematch.rematch_of = finished.id
    if pairing := finished.pairing:
        theirs = pairing["offer"]
        if (theirs and is_open(theirs)) or pairings.awaits_rematch(matches.database, player.id, pairing):
            raise DreamwalkError("app.rematch-waits")
        rematch.kind = finished.kind
    with matches.changing(finished):
        finished.rematch = matches.add(rematch).id
    return rematch


def join(matches: Matches, finished: Match, player: Player) -> Match:
    rematch = running(matches, finished)
    if rematch is None or not is_open_to(rematch, player):
        raise DreamwalkError("app.rematch-gone")
    if not rematch.seats_of(player.id):
        with matches.changing(rematch):
            rematch.seats[GUEST] = _seat_of(finished, player)
    return rematch


def _seat_of(match: Match, player: Player) -> Seat:
    return match.seats[match.seats_of(player.id)[0]]
