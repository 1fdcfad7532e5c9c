"""Each decision's number in the action spaces. Version 0 is fixed for ever, so it names its own cards and moves."""

from itertools import combinations, permutations
from typing import Final

from dreamwalk.engine.actions import ACTION_SPELLED

_COLORS: Final = ["red", "blue", "green", "brown"]
_PREMONITIONS: Final = [f"two-{color}" for color in _COLORS] + ["any-pair", "all-colors", "three-doors", "five-doors"]


def _cards(faces: str) -> list[str]:
    return [f"{color}-{face}" for color in _COLORS for face in faces.split()]


_CHAMBERS: Final = _cards("sun moon key")
_TOWERS: Final = _cards("tower-3 tower-4 tower-5")
_HELD: Final = _cards("sun moon key tower-3 tower-4 tower-5")
_ALL: Final = [*_cards("sun moon key door tower-3 tower-4 tower-5"), "nightmare", "happy-dream"]
_TOWER_PLAYS: Final = [f"{tower} {side}" for tower in _TOWERS for side in ["left", "right"]]


def _each(verb: str, objects: list[str]) -> list[str]:
    return [f"{verb} {each}" for each in objects]


_SOLO: Final = [
    *_each("play", _CHAMBERS + _TOWER_PLAYS),
    *_each("discard", _ALL),
    *_each("put", _ALL),
    *_each("unlock", _cards("key")),
    *_each("lose", [*_cards("key"), *_cards("door"), *_TOWERS, "deck", "hand"]),
    *["search", "pass", "draw", "spare", "foresee", "seek"],
    *_each("cast", ["prophecy", "planning", "punishment"]),
    *_each("pay", [*_ALL, "auto"]),
    *_each("exchange", [" ".join(places) for places in combinations("12345678", 2)]),
    *_each("resolve", _PREMONITIONS),
    *_each("banish", _PREMONITIONS),
]
_FOR_TWO: Final = [
    *_each("take", _HELD),
    *_each("play shared", _CHAMBERS + _TOWER_PLAYS),
    *_each("discard shared", _HELD),
    *_each("unlock shared", _cards("key")),
    *_each("lose shared", _cards("key")),
    *_each("lose partner", _cards("door")),
    *_each("swap", [" ".join(pair) for pair in permutations(_HELD, 2)]),
]

SPELLINGS: Final = _SOLO + _FOR_TWO
SOLO_ACTIONS: Final = len(_SOLO)
ACTIONS: Final = [ACTION_SPELLED[spelling] for spelling in SPELLINGS]
NUMBER_OF: Final = {action: number for number, action in enumerate(ACTIONS)}
