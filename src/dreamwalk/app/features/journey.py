"""The journey: chapters of rule sets in order. Any win under a dream's rules lights it, wherever the game began.

So a dream's rules must never change. `journey.json` spells them with every implied word, as results store them.
"""

import json
from importlib.resources import files
from typing import NamedTuple, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.difficulty import Depth, describe
from dreamwalk.app.features.statistics import tallying
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.match.table import Table
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.players import Player
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError

JOURNEY = declare(Kind("journey", "journey", "dream", counts="open"))


class Stop(NamedTuple):
    chapter: str
    door: str  # The color of the Doors in its part of the map.
    rules: str


class Dream(TypedDict):
    name: str
    chapter: str
    door: str
    rules: str
    games: int
    wins: int
    unaided: int
    running: str | None
    measured: Depth | None


class Journey(TypedDict):
    dreams: list[Dream]
    next: str | None


DREAMS = {
    name: Stop(chapter, door, rules)
    for chapter, lands in json.loads(files(__package__).joinpath("journey.json").read_bytes()).items()
    for door, dreams in lands.items()
    for name, rules in dreams.items()
}


@command()
def show_journey(call: Call) -> Work[Journey]:
    return (yield from overview(call.database, call.player))


@command(cost="game")
def start_dream(call: Call, dream: str) -> Table:
    return call.show(call.matches.add(dream_for(call.player, dream)), Change())


def dream_for(player: Player, dream: str) -> Match:
    if dream not in DREAMS:
        raise DreamwalkError("app.field-wrong", field="'dream'")
    match = seating.for_player(player, DREAMS[dream].rules, None, None, ())
    match.kind, match.about = JOURNEY, {"dream": dream}
    return match


def overview(database: Database, player: Player) -> Work[Journey]:
    """The dreams, and the one to suggest: the first that is still dark."""
    games, wins, _ = yield from tallying(database, player)
    sql = "SELECT rules, id FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND player = ?"
    running = dict(map(tuple, database.rows(f"{sql} AND ending IS NULL ORDER BY played", JOURNEY.name, player.id)))
    dreams = [
        Dream(
            name=name,
            chapter=chapter,
            door=door,
            rules=rules,
            games=games[rules, False] + games[rules, True],
            wins=wins[rules, False] + wins[rules, True],
            unaided=wins[rules, False],
            running=running.get(rules),
            measured=describe(rules)["measured"],
        )
        for name, (chapter, door, rules) in DREAMS.items()
    ]
    return {"dreams": dreams, "next": next((dream["name"] for dream in dreams if not dream["wins"]), None)}
