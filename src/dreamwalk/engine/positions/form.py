"""What each key of a position takes under some rules, for an editor that must hold no rule."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from dreamwalk.engine.bits import CARD_NAMED, cards_of
from dreamwalk.engine.positions.laying import base_keys, keys_of, lay_out
from dreamwalk.engine.positions.placer import Impossible, Key, Position, placer_of
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.steps import Cause

_TOO_HIGH = "999"


class PositionKey(TypedDict):
    name: str
    shape: str
    words: list[str]  # All that it takes: cards, names, or numbers.
    usual: str | None  # The number that it has when it is left out.


def form_of(rules: Rules) -> Iterator[PositionKey]:
    for key in base_keys() + [key for module in rules.modules for key in keys_of(module)]:
        yield _described(rules, key)


def _described(rules: Rules, key: Key) -> PositionKey:
    usual = None
    if key.shape == "number":
        words = [str(number) for number in range(int(str(_refusal(rules, key, _TOO_HIGH).values["most"])) + 1)]
        # A zone's count falls from its most, and any other tells what was lost.
        usual = words[0] if any(key in placer_of(module).more_keys for module in rules.modules) else words[-1]
    elif key.names:
        doors = {name: CARD_NAMED.get(f"{name}-door") for name in key.names}
        words = [name for name, door in doors.items() if door is None or door.bit & rules.kinds]
    else:
        cards = (card.name for card in cards_of(rules.kinds))
        words = [name for name in cards if _refusal(rules, key, name).key != "position.cannot-lie-here"]
    return {"name": key.name, "shape": key.shape, "words": words, "usual": usual}


def _refusal(rules: Rules, key: Key, word: str) -> Cause:
    """One word alone is never a position, and a fault of that word is found before what is missing."""
    try:
        lay_out(rules, {key.name: (word,)})
    except Impossible as error:
        return error.cause
    raise AssertionError("a position with one word")


def cards_left(rules: Rules, position: Position) -> dict[str, int]:
    """The copies of each card that the position does not name. It need not be a possible one."""
    named = Counter(word for words in position.values() for word in words)
    named.update(f"{color}-door" for color in position.get("doors", ()))
    copies = {card.name: rules.deck.count(card) + rules.optional.count(card) for card in cards_of(rules.kinds)}
    return {name: max(0, count - named[name]) for name, count in copies.items()}
