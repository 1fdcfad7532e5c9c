"""What programs may rely on. A release may add to these lists, and never takes from them."""

import inspect
from functools import reduce
from importlib import import_module

import pytest

import dreamwalk
from dreamwalk.hosts.server.routes import PUBLIC

CALLS = {
    "Game": "rules seed manual",
    "Game.legal_moves": "self",
    "Game.chances": "self",
    "Game.play": "self move",
    "Game.undo": "self",
    "Game.copy": "self",
    "Game.view": "self seat",
    "Game.events": "self seat since",
    "Game.to_text": "self",
    "Game.from_text": "text",
    "Game.from_view": "view seed",
    "View.to_dict": "self",
    "View.from_dict": "data",
    "Event.to_dict": "self",
    "bots.load": "name seed",
    "bots.Bot.choose": "self view",
    "coach.advise": "view",
}
OPTIONS = {
    "play": "--rules --seed --lang",
    "replay": "--json --log --lang",
    "review": "--json --lang",
    "serve": "--host --port --data --no-browser --lan --public-url --lang",
    "simulate": "--rules --bot --against --games --seed --jobs --cluster --json --results --records --only --lang",
}
VIEW_KEYS = (
    "rules step seat result legal hand shared partner labyrinths doors deck top bottom drawn looking discard limbo "
    "removed goals towers premonitions extra"
)


@pytest.mark.parametrize(("name", "arguments"), CALLS.items())
def test_a_call_keeps_its_arguments_and_needs_no_new_one(name, arguments):
    import_module("dreamwalk.bots"), import_module("dreamwalk.coach")
    parameters = list(inspect.signature(reduce(getattr, name.split("."), dreamwalk)).parameters.values())
    promised = arguments.split()
    assert [each.name for each in parameters[: len(promised)]] == promised
    assert [each.name for each in parameters[len(promised) :] if each.default is each.empty] == []


def test_a_game_and_its_view_keep_their_attributes():
    game = dreamwalk.Game(seed=7)
    names = ("rules", "seed", "seats", "step", "seat", "result", "turns")
    assert [getattr(game, name) for name in names] == ["base", 7, 1, "turn", 0, None, 0]
    assert set(VIEW_KEYS.split()) <= game.view().to_dict().keys() & set(dir(game.view()))
    assert game.view().unseen["nightmare"] == 10


@pytest.mark.parametrize(("name", "options"), OPTIONS.items())
def test_a_command_keeps_its_options(name, options):
    command = import_module(f"dreamwalk.hosts.cli.{name}").command
    assert set(options.split()) <= {option for parameter in command.params for option in parameter.opts}


def test_the_routes_stay():
    served = {f"{method} {path.removeprefix('/api/games')}" for method, path in PUBLIC.values()}
    assert served >= {"POST ", "GET /{game}", "POST /{game}/moves", "POST /{game}/undo", "GET /{game}/record"}
