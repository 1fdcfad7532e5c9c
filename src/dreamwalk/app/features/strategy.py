"""The strategy guide's principles. `python -m benchmarks.strategy` measures them and finds their positions."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, TypedDict

from dreamwalk import Game
from dreamwalk.app.core.commands import Call, command
from dreamwalk.errors import DreamwalkError

SHIPPED = "strategy.json"


class Principle(TypedDict):
    name: str
    theme: str  # A kind of decision, or an expansion's rule word.
    worth: float  # The share of games that the expert loses by never following it.


class Guide(TypedDict):
    principles: list[Principle]


@command()
def show_guide(_: Call) -> Guide:
    return {"principles": principles()}


@cache
def _shipped() -> dict[str, Any]:
    principles: dict[str, Any] = json.loads(files(__package__).joinpath(SHIPPED).read_bytes())
    return principles


def principles() -> list[Principle]:
    return [Principle(name=name, theme=each["theme"], worth=each["worth"][0]) for name, each in _shipped().items()]


def principle_against(habit: str) -> str | None:
    return next((name for name, each in _shipped().items() if habit in each["habits"]), None)


def position_for(name: str) -> Game:
    if name not in _shipped():
        raise DreamwalkError("app.field-wrong", field="'principle'")
    principle = _shipped()[name]
    game = Game(principle["rules"], principle["seed"])
    for move in principle["moves"]:
        game.play(move)
    return game
