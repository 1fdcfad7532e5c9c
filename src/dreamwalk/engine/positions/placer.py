"""A position's form, and where a module joins it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from dreamwalk.engine.bits import CARD_NAMED, Pile
from dreamwalk.engine.card import NO_CARD, Card
from dreamwalk.engine.module import Module
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Cause

Position = Mapping[str, tuple[str, ...]]  # Each key's words: names, a number, or piles apart by `PILE_BREAK`.
PILE_BREAK = "/"


@dataclass(frozen=True)
class Key:
    """`shape` is a zone's. `names` are the words that it takes, if those are not cards or a number."""

    name: str
    shape: str
    names: Collection[str] = ()


class Impossible(ValueError):
    """A position that no game could hold. `cause` has a key under `position.` in the catalogs."""

    def __init__(self, key: str, cause: str, card: Card = NO_CARD, **values: object) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = Cause(f"position.{cause}", card, values)


class Placement:
    """A position on its way onto the table. Cards come out of the bag, so none can be laid twice."""

    def __init__(self, state: State, position: Position) -> None:
        self.state = state
        self.position = position
        self.optional: Pile = state.rules.optional.copy()  # Those that have not joined the game.

    def words(self, key: str) -> tuple[str, ...]:
        return self.position.get(key, ())

    def cards(self, key: str) -> list[Card]:
        return [self.take(key, CARD_NAMED[name]) for name in self.words(key)]

    def take(self, key: str, card: Card) -> Card:
        rules = self.state.rules
        source = self.optional if rules.optional.has(card) else self.state.deck.bag
        if not source.has(card):
            copies = rules.deck.count(card) + rules.optional.count(card)
            if not copies:
                raise Impossible(key, "not-in-these-rules", card)
            raise Impossible(key, "too-many", card, count=copies, places=self._places_of(card))
        source.remove(card)
        return card

    def _places_of(self, card: Card) -> dict[str, int]:
        counts = {
            key: words.count(card.hue if key == "doors" and card.is_door else card.name)
            for key, words in self.position.items()
        }
        return {key: count for key, count in counts.items() if count}

    def number(self, key: str, most: int) -> int:
        number = int(self.words(key)[0])
        if number > most:
            raise Impossible(key, "too-high", most=most)
        return number


class Placer:
    """A module's zones are read and written by their shape. This is for whatever else it needs."""

    more_keys: tuple[Key, ...] = ()
    allows_equal_neighbors = False

    def complete(self, placement: Placement) -> None:
        """Once every zone is laid: read `more_keys`, fill in what was left out, and refuse what cannot be."""

    def check_reachable(self, state: State) -> None:
        """Refuse in a new position what no deal leads to. Records are not held to this, since stored ones must open."""

    def write(self, state: State) -> Position:
        """Its `more_keys`."""
        return {}


@cache
def placer_of(module: Module) -> Placer:
    return defined_by(module.name, "dreamwalk.engine.modules", "PLACER", "position") or Placer()
