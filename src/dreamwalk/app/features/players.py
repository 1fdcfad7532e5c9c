"""Commands for players and their devices."""

from typing import Literal, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.core.host import Link, Reach
from dreamwalk.app.store.players import Player


class Server(TypedDict):
    reach: Reach
    url: str


class Greeting(TypedDict):
    key: str
    owner: bool
    name: str
    games: int
    version: str
    server: Server | None


class CodeReading(TypedDict):
    kind: Literal["own", "device", "owner"]  # "own": a device link of the caller's own.
    name: str
    has_games: bool  # Whether the caller has any of their own.


@command(is_open=True)
def hello(call: Call) -> Greeting:
    """Who the caller is. A stranger becomes a new player."""
    if call.visitor:
        return _greet(call, call.visitor, call.caller.key)
    call.app.host.spend(call.caller, "player")
    return _greet(call, *call.app.players.create())


@command(is_open=True)
def read_code(call: Call, code: str) -> CodeReading:
    """What a link would do. Nothing changes, so that the page can ask first."""
    players = call.app.players
    player, is_for_device = players.read_code(code)
    return {
        "kind": "owner" if not is_for_device else "own" if player == call.visitor else "device",
        "name": player.name,
        "has_games": call.visitor is not None and players.has_played(call.visitor),
    }


@command(is_open=True)
def redeem_code(call: Call, code: str, bring: bool) -> Greeting:
    """Become the player whom a code names. `bring` says whether the caller's games come along."""
    return _greet(call, *call.app.players.redeem(code, call.visitor, call.matches if bring else None))


def _greet(call: Call, player: Player, key: str) -> Greeting:
    host = call.app.host
    return {
        "key": key,
        "owner": player.is_owner,
        "name": player.name,
        "games": call.app.players.count_games(player),
        "version": host.release,
        "server": {"reach": host.address.reach, "url": host.address.shared_url} if host.address else None,
    }


@command()
def link_device(call: Call) -> Link:
    return call.app.host.reached_at().link(f"/#code={call.app.players.device_code(call.player)}")
