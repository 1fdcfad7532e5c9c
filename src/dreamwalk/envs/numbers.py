"""The numbers of version 1. It is fixed for ever, so it names its own cards, moves and fields."""

from itertools import combinations, permutations
from typing import NamedTuple

from dreamwalk.envs.fast.numbering import Numbering

_COLORS = ["red", "blue", "green", "brown"]
_PREMONITIONS = [f"two-{color}" for color in _COLORS] + ["any-pair", "all-colors", "three-doors", "five-doors"]
_PILES = ["1", "2", "3", "4"]


def _cards(faces: str) -> list[str]:
    return [f"{color}-{face}" for color in _COLORS for face in faces.split()]


def _each(verb: str, objects: list[str]) -> list[str]:
    return [f"{verb} {each}" for each in objects]


class _Cards(NamedTuple):
    plays: list[str]
    held: list[str]
    keys: list[str]
    doors: list[str]
    every: list[str]
    goals: int


_TOWERS = _cards("tower-3 tower-4 tower-5")
_DENIZENS = [
    *["architect", "cyclobot", "squirrel-spies", "harpoon-hunter"],
    *["hammer-bird", "chromatic-chaos", "mirror", "treasure-keeper"],
]
_NEW_CHAMBERS = [*_cards("glyph"), "wild-sun", "wild-moon", "wild-key"]
_FIRST = _Cards(
    plays=_cards("sun moon key") + [f"{tower} {side}" for tower in _TOWERS for side in ["left", "right"]],
    held=_cards("sun moon key tower-3 tower-4 tower-5"),
    keys=_cards("key"),
    doors=_cards("door"),
    every=[*_cards("sun moon key door tower-3 tower-4 tower-5"), "nightmare", "happy-dream"],
    goals=8,
)
_SECOND = _Cards(
    plays=_FIRST.plays + _NEW_CHAMBERS,
    held=[*_FIRST.held, *_NEW_CHAMBERS, "dead-end"],
    keys=[*_FIRST.keys, "wild-key"],
    doors=[*_FIRST.doors, "oniverse-door"],
    every=[*_FIRST.every, *_NEW_CHAMBERS, "dead-end", "lost-dream", "oniverse-door", *_DENIZENS],
    goals=13,
)


def _solo_moves(cards: _Cards) -> list[str]:
    return [
        *_each("play", cards.plays),
        *_each("discard", cards.every),
        *_each("put", cards.every),
        *_each("unlock", cards.keys),
        *_each("lose", [*cards.keys, *cards.doors, *_TOWERS, "deck", "hand"]),
        *["search", "pass", "draw", "spare", "foresee", "seek"],
        *_each("cast", ["prophecy", "planning", "punishment"]),
        *_each("pay", [*cards.every, "auto"]),
        *[f"exchange {first} {second}" for first, second in combinations(range(1, cards.goals + 1), 2)],
        *_each("resolve", _PREMONITIONS),
        *_each("banish", _PREMONITIONS),
    ]


def _moves_for_two(cards: _Cards) -> list[str]:
    return [
        *_each("take", cards.held),
        *_moves_from("shared", cards),
        *_each("lose partner", cards.doors),
        *_each("swap", [" ".join(pair) for pair in permutations(cards.held, 2)]),
    ]


def _moves_from(source: str, cards: _Cards) -> list[str]:
    return [
        *_each(f"play {source}", cards.plays),
        *_each(f"discard {source}", _loose(cards)),
        *_each(f"unlock {source}", cards.keys),
        *_each(f"lose {source}", cards.keys),
    ]


def _loose(cards: _Cards) -> list[str]:
    return [card for card in cards.held if card != "dead-end"]


_WORDS = [
    *["book", "lost-steps", "bottom-prophecy", "towers", "dust"],
    *["premonitions", "premonitions-5", "premonitions-6", "coop", "open-hands"],
    *["glyphs", "crossroads", "intersections", "dreamcatchers", "no-failsafes", "oniverse"],
]
_STEPS = [
    *["turn", "search", "prophecy", "order", "draw", "door", "nightmare", "pay", "paradox", "bottom", "planning"],
    *["tower", "resolve", "keys", "forfeit", "happy-dream", "foresee", "seek", "draft", "swap"],
    *["incantation", "free", "rally", "architect", "trade", "recover", "keep", "chaos"],
]


def _numbering() -> Numbering:
    cards, kinds = _SECOND, len(_SECOND.every)
    solo = [
        *_solo_moves(_FIRST),  # The first edition's moves have the lowest numbers.
        *_solo_moves(cards),
        *_each("take", _cards("sun moon key") + _NEW_CHAMBERS + cards.doors),
        "escape",
        *_each("free", _PILES),
        *_each("failsafe", _PILES),
        *[f"reclaim {pile} {door}" for pile in _PILES for door in cards.doors],
        *_each("search", cards.doors),
        *_each("use", _DENIZENS),
        *_each("keep", _loose(cards)),
        *_moves_from("kept", cards),
    ]
    for_two = [move for move in _moves_for_two(cards) + _each("keep shared", _loose(cards)) if move not in solo]
    numbering = Numbering(_WORDS, _STEPS, kinds, list(dict.fromkeys(solo)), for_two)
    own = [("begun", 5, 3), ("denizens", kinds, 2), ("kept", kinds, 2)]
    numbering.add(
        *[("rules", len(_WORDS), 1), ("step", len(_STEPS), 1), ("pending", len(_STEPS), 1)],
        *[("spell", 3, 1), ("owed", 1, 12), ("placed", 1, 7)],
        *[("hand", kinds, 5), ("last", kinds, 1), ("run", 1, 18), ("doors", len(cards.doors), 3)],
        *[("deck", 3, 133), ("unseen", kinds, 10), ("top", 7 * kinds, 1), ("ends", kinds, 10)],
        *[("drawn", kinds, 1), ("looking", kinds, 7), ("discard", kinds, 10), ("limbo", kinds, 10)],
        ("removed", kinds, 10),
    )
    numbering.add_row("goals", cards.goals, cards.doors)
    numbering.add_row("towers", len(_TOWERS), _TOWERS)
    numbering.add(("premonitions", len(_PREMONITIONS), 1), ("premonitions_gone", len(_PREMONITIONS), 1))
    numbering.add(*own, ("catchers", 4 * kinds, 10), ("catchers_left", 1, 4), ("failsafes", 1, 2))
    numbering.solo_width = len(numbering.highs)
    numbering.add(
        *[("active", 1, 1), ("shared", kinds, 8), ("partner", kinds, 3), ("known_to_partner", kinds, 3)],
        *[("partner_last", kinds, 1), ("partner_run", 1, 18), ("partner_doors", len(cards.doors), 2)],
        ("hidden", 2, 7),
        *[(f"partner_{name}", size, high) for name, size, high in own],
    )
    return numbering


NUMBERING = _numbering()
