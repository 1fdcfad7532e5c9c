"""Every move there is, each built once. The engine's form of a move is an `Action`; users get a `Move`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.bits import CARDS, index_of_first
from dreamwalk.engine.card import MOST_KINDS, NO_CARD, Card

if TYPE_CHECKING:
    from dreamwalk.engine.steps import Offer

Accepts = Callable[[Card], bool]


@mypyc_attr(acyclic=True)
class Action:
    """Fields that a verb has no use for keep their defaults."""

    def __init__(self, verb: str, text: str) -> None:
        self.verb = verb
        self.text = text
        self.card = NO_CARD
        self.other = NO_CARD  # A second card that it names.
        self.source = ""  # The word before the card, such as "shared".
        self.holding: i64 = 0  # The place of that word in `SOURCES`.
        self.side = ""  # The word after the card.
        self.name = ""  # What it names that is no card.
        self.numbers: list[int] = []  # As spelled, from 1.
        self.first: i64 = 0  # An index that its module chose: a number from 0, or the place of `name` in a list.
        self.second: i64 = 0
        self.offer: Offer | None = None  # Who applies it, if not the step.
        self.public: Any = None  # Its `Move`, once a program has been shown it.

    def __repr__(self) -> str:
        return self.text


ACTION_SPELLED: Final[dict[str, Action]] = {}
CHANCE_VERBS: Final[set[str]] = set()
SOURCES: Final[list[str]] = []


def spelled(verb: str, words: str = "", offer: Offer | None = None) -> Action:
    text = f"{verb} {words}".strip()
    action = ACTION_SPELLED.get(text)
    if action is None:
        action = ACTION_SPELLED[text] = Action(verb, text)
        action.offer = offer
    assert action.offer is offer, f"two modules claim the move {text}"
    return action


def named(verb: str, name: str, index: i64, offer: Offer | None = None) -> Action:
    action = spelled(verb, name, offer)
    action.name, action.first = name, index
    return action


def numbered(verb: str, indices: list[int], offer: Offer | None = None, card: Card = NO_CARD) -> Action:
    numbers = [index + 1 for index in indices]
    action = spelled(verb, " ".join([str(number) for number in numbers]) + f" {card.name}", offer)
    action.numbers, action.first, action.second, action.card = numbers, indices[0], indices[-1], card
    return action


NO_MOVE: Final = Action("", "")


class _CardMoves:
    """A table of moves by card index, which grows when a module brings new cards."""

    def __init__(self, accepts: Accepts, make: Callable[[Card], Action]) -> None:
        self.accepts = accepts
        self.make = make
        self.table = [NO_MOVE] * (MOST_KINDS + 1)

    def fill(self) -> None:
        for card in CARDS:
            if self.table[card.index] is NO_MOVE and self.accepts(card):
                self.table[card.index] = self.make(card)


_TABLES: Final[list[_CardMoves]] = []


def table_of(accepts: Accepts, make: Callable[[Card], Action]) -> list[Action]:
    _TABLES.append(_CardMoves(accepts, make))
    _TABLES[-1].fill()
    return _TABLES[-1].table


def per_card(verb: str, accepts: Accepts, offer: Offer | None = None, source: str = "", side: str = "") -> list[Action]:
    def make(card: Card) -> Action:
        action = spelled(verb, f"{source} {card.name} {side}".strip(), offer)
        action.card, action.source, action.side = card, source, side
        action.holding = SOURCES.index(source) if source in SOURCES else 0
        return action

    return table_of(accepts, make)


class HeldMoves:
    """One table for each place that a card can be used from: `tables[holding][card.index]`."""

    def __init__(self, verb: str, accepts: Accepts, offer: Offer | None = None, side: str = "") -> None:
        self.verb = verb
        self.accepts = accepts
        self.offer = offer
        self.side = side
        self.tables: list[list[Action]] = []
        _HELD_MOVES.append(self)
        self.fill()

    def fill(self) -> None:
        for source in SOURCES[len(self.tables) :]:
            self.tables.append(per_card(self.verb, self.accepts, self.offer, source, self.side))


_HELD_MOVES: Final[list[HeldMoves]] = []


def spell_new_moves() -> None:
    """For the cards and the sources that came after a table was made."""
    for moves in _HELD_MOVES:
        moves.fill()
    for table in _TABLES:
        table.fill()


def any_card(card: Card) -> bool:
    return True


def offer(actions: list[Action], table: list[Action], kinds: i64) -> list[Action]:
    """Add the table's action for each of these kinds of card."""
    while kinds:
        actions.append(table[index_of_first(kinds)])
        kinds &= kinds - 1
    return actions


NO_ACTIONS: Final[list[Action]] = []
PASS: Final = spelled("pass")
DISCARD: Final = per_card("discard", any_card)
TAKE: Final = per_card("take", lambda card: card.is_held or card.is_door)
