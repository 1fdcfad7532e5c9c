"""The journey: twelve rule sets in order. Any win under a dream's rules lights it, wherever the game began."""

from dreamwalk.tables import seating
from dreamwalk.tables.database import Database
from dreamwalk.tables.depth import depth_of
from dreamwalk.tables.players import Player
from dreamwalk.tables.refusal import Refusal
from dreamwalk.tables.statistics import IS_AIDED, IS_COUNTED
from dreamwalk.tables.table import Table

KIND = "journey"
DREAMS = {  # With every implied word, as results store their rules.
    "shore": "base",
    "library": "book",
    "lighthouse": "towers",
    "attic": "premonitions",
    "crossroads": "book towers premonitions",
    "cat": "book lost-steps towers premonitions",
    "glade": "book lost-steps towers dust premonitions",
    "thicket": "book lost-steps towers dust premonitions premonitions-5",
    "stag": "book lost-steps towers dust premonitions premonitions-6",
    "stairs": "towers premonitions premonitions-5",
    "ruins": "towers dust premonitions premonitions-5",
    "dawn": "towers dust premonitions premonitions-6",
}


def new_table(player: Player, dream: str) -> Table:
    if dream not in DREAMS:
        raise Refusal("field-wrong", field="'dream'")
    table = seating.for_player(player, DREAMS[dream], None, None, ())
    table.kind, table.tag = KIND, dream
    return table


def overview(database: Database, player: Player) -> dict[str, object]:
    """The dreams, and the one to suggest: the first that is still dark."""
    tallies = database.rows(
        "SELECT rules, count(*) AS games, sum(ending = 'won') AS wins,"
        f" sum(ending = 'won' AND NOT {IS_AIDED}) AS unaided"
        f" FROM results WHERE player = ? AND {IS_COUNTED} GROUP BY rules",
        player.id,
    )
    tally_of = {row["rules"]: dict(row) for row in tallies}
    sql = "SELECT tag, id FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND ending IS NULL AND player = ?"
    running = {row["tag"]: row["id"] for row in database.rows(f"{sql} ORDER BY played", KIND, player.id)}
    untried = {"games": 0, "wins": 0, "unaided": 0}
    dreams = [
        {"name": name, "rules": rules, **tally_of.get(rules, untried), "running": running.get(name), **depth_of(rules)}
        for name, rules in DREAMS.items()
    ]
    return {"dreams": dreams, "next": next((dream["name"] for dream in dreams if not dream["wins"]), None)}
