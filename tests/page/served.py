"""Prints, as JSON, what the page would be served. Seeded `games` and `walks` come one to a line, as they are played."""

import json
import random
import sys
import tempfile
from pathlib import Path

from dreamwalk import Event, Game
from dreamwalk.hosts.page import data_files
from dreamwalk.text.sentences import said_of
from tests.app.clients import Client, RunningApp
from tests.effort import EFFORT
from tests.walks import lucky_move

RULES = [
    "base",
    "lost-steps towers dust premonitions-6",
    "glyphs crossroads dreamcatchers oniverse",
    "book towers premonitions glyphs intersections dreamcatchers oniverse",
    "open-hands book towers premonitions",
    "open-hands glyphs crossroads dreamcatchers oniverse",
]


def keen_move(table, rng):
    """Runs and Doors come too seldom by chance alone."""
    facts = table["facts"]["moves"]
    keen = [move for move, fact in facts.items() if fact.get("door") or fact.get("run", {}).get("count", 0) > 1]
    return rng.choice(keen if keen and rng.random() < 0.8 else table["view"]["legal"])


def played(client, rules, seed):
    """Each table in turn, an undo's too, and a study board made halfway with its log."""
    rng = random.Random(seed)
    tables = [client.call("new_game", rules=rules, seed=seed, mode="device" if "open-hands" in rules else "solo")]
    log = client.act(tables[0], "show_log")["events"]
    while not (table := tables[-1])["result"]:
        undoes = table["undo"]["possible"] and rng.random() < 0.1
        tables.append(client.undo(table) if undoes else client.tap(table, keen_move(table, rng)))
    board = client.act(table, "study_game", position=table["gestures"] // 2)
    study = {"table": client.show(board), "log": client.act(board, "show_log")["events"]}
    return {"name": f"{rules}, seed {seed}", "log": log, "tables": tables, "study": study}


def games(client):
    return (played(client, rules, seed) for rules in RULES for seed in range(2 * EFFORT))


def asked_at(client, record):
    table = client.call("new_paper_game", record=record)
    return {"table": table, "log": client.act(table, "show_log")["events"][-40:]}


def walk(client, rules, seed):
    """The questions of a lucky game, which gets to the late rules: one for each step and number of moves."""
    game, rng, records = Game(rules, manual=True), random.Random(seed), {}
    while game.result is None:
        if not game.chances():
            records[game.step, min(len(game.legal_moves()), 5)] = game.to_text()
        game.play(lucky_move(game, rng, 8))
    return {"name": f"{rules}, seed {seed}", "questions": [asked_at(client, record) for record in records.values()]}


def walks(client):
    return (walk(client, rules, seed) for rules in RULES[1:] for seed in range(EFFORT))


def questions(client):
    hand = "dreamwalk 2\nhand: green-sun red-key blue-moon red-sun brown-sun\ndiscard: " + "red-sun " * 8
    known = "labyrinth: blue-sun\ntop: nightmare blue-moon red-key"
    unknown = "card brown-sun\ncard green-sun"
    positions = {
        "twoDoors": "rules: book dreamcatchers\nlabyrinth: green-sun green-moon\n"
        "catchers: green-door / green-door lost-dream\nplay green-sun",
        "spies": f"rules: oniverse\n{known}\ndenizens: {'squirrel-spies mirror architect cyclobot ' * 2}\n"
        f"use squirrel-spies\n{unknown}",
        "paradox": f"rules: book\n{known}\ncast prophecy\npay auto\n{unknown}",
    }
    yield {name: asked_at(client, f"{hand}\n{lines}") for name, lines in positions.items()}


def turns():
    def card(name, source, target, owner=0):
        return Event("card", 0, 1, name, source, target, owner)

    def move(name, step):
        return Event("move", 0, 1, name=name, step=step)

    discard = [move("discard brown-moon", "turn"), card("brown-moon", "hand", "discard")]
    nightmare = card("nightmare", "deck", "drawn")
    key = [move("lose red-key", "nightmare"), card("red-key", "hand", "discard")]
    hand = [card(name, "hand", "discard") for name in ("red-sun", "blue-sun", "blue-key")]
    doors = [
        card("red-sun", "hand", "labyrinth"),
        card("red-door", "deck", "doors"),
        card("blue-door", "deck", "limbo"),
    ]
    doors += [card("green-door", "doors", "limbo"), card("brown-door", "doors", "limbo", 1)]
    named = {
        "plain": [*discard, card("red-sun", "deck", "hand")],
        "doors": doors,
        "escape": [move("escape", "turn"), *hand],
        "lost hand": [*discard, nightmare, move("lose hand", "nightmare"), *hand],
        "two Nightmares": [*discard, nightmare, *key, nightmare, *key],
        "overload": [*discard, card("blue-door", "deck", "drawn"), Event("overload", 0, 1)],
    }
    return {
        name: [event.to_dict() | {"said": said and vars(said)} for event, said in zip(told, said_of(told), strict=True)]
        for name, told in named.items()
    }


def files():
    return {name: json.loads(content) for name, content in data_files().items()}


def answers(what):
    if fixed := {"files": files, "turns": turns}.get(what):
        yield fixed()
        return
    with tempfile.TemporaryDirectory() as folder, RunningApp(Path(folder)) as running:
        yield from {"games": games, "walks": walks, "questions": questions}[what](Client(running))


if __name__ == "__main__":
    for answer in answers(sys.argv[1]):
        sys.stdout.write(json.dumps(answer) + "\n")
