"""The lines of a record that give a position, such as `hand: red-sun red-key`."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.module import Module
from dreamwalk.engine.positions.laying import base_keys, keys_of
from dreamwalk.engine.positions.placer import PILE_BREAK, Impossible, Key, Position
from dreamwalk.engine.registry import MODULES
from dreamwalk.engine.ruleset import Rules
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.text.spelling import nearest, parts_of
from dreamwalk.words import catalog

LONGEST_VALUE = 5000  # Twice the names of all the cards.
_LONGEST_NAME = 3  # The most parts that a card's name has.


def every_key() -> Mapping[str, Key]:
    return _keys_with(tuple(MODULES))


@cache
def _keys_with(modules: tuple[Module, ...]) -> Mapping[str, Key]:
    return {key.name: key for key in base_keys() + [key for module in modules for key in keys_of(module)]}


def format_position(position: Position) -> list[str]:
    return [f"{key}: {' '.join(words)}" for key, words in position.items() if words]


def read_words(key: Key, text: str) -> tuple[str, ...]:
    if len(text) > LONGEST_VALUE:
        raise DreamwalkError("position.too-long", most=LONGEST_VALUE)
    if key.shape == "number":
        if text and not (text.isascii() and text.isdecimal() and len(text) < 10):
            raise DreamwalkError("position.not-a-number", text=quotable(text))
        return (str(int(text)),) if text else ()
    piles = text.split(PILE_BREAK) if key.shape == "piles" else [text]
    read = [_names(pile, key.names or CARD_NAMED) for pile in piles]
    return tuple(word for names in read if names for word in (PILE_BREAK, *names))[1:]


def _names(text: str, known: Collection[str]) -> list[str]:
    """Spaces may stand for hyphens, so the longest name that fits is taken."""
    parts, names, place = parts_of(text.replace(",", " ")), [], 0
    while place < len(parts):
        tried = ["-".join(parts[place : place + size]) for size in range(_LONGEST_NAME, 0, -1)]
        name = next((each for each in tried if each in known), None)
        if name is None:
            guess = nearest(tried[1], known, 0.75) or nearest(tried[2], known, 0.75)
            word = quotable(tried[1] if guess and "-" in guess else tried[2])
            raise DreamwalkError("position.unknown-near" if guess else "position.unknown", word=word, guess=guess)
        names.append(name)
        place += name.count("-") + 1
        if f"{name}-door" in CARD_NAMED and parts[place : place + 1] == ["door"]:  # Where its color alone would do.
            place += 1
    return names


def module_needed(key: str, rules: Rules) -> str | None:
    """The rule word that these rules lack for this key."""
    lacking = (module for module in MODULES if module not in rules.modules)
    return next((module.name for module in lacking if any(each.name == key for each in keys_of(module))), None)


@contextmanager
def refusing_at_key() -> Iterator[None]:
    """An impossible position becomes the error `position.at-key`, with the key at fault as `name`."""
    try:
        yield
    except Impossible as error:
        values = dict(error.cause.values)
        if isinstance(places := values.get("places"), dict):
            values["places"] = [_copies_in(key, copies) for key, copies in places.items()]
        cause = DreamwalkError(error.cause.key, **values)
        raise DreamwalkError("position.at-key", name=error.key, cause=cause) from None


def _copies_in(key: str, copies: int) -> DreamwalkError:
    label = f"position.keys.{key}.name"
    return DreamwalkError(
        "position.copies-in", place=DreamwalkError(label) if label in catalog() else key, copies=copies
    )
