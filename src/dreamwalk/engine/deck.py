"""The deck: a known top, an unordered bag and a known bottom. No hidden order is stored anywhere."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.bits import Pile
from dreamwalk.engine.card import Card

EVERYONE: Final[i64] = -1


@mypyc_attr(acyclic=True)
class Placed:
    """A card at a known place in the deck, and the seat that knows it."""

    def __init__(self, card: Card, known_to: i64) -> None:
        self.card = card
        self.known_to = known_to

    def is_known_to(self, seat: i64) -> bool:
        return self.known_to == EVERYONE or self.known_to == seat


@mypyc_attr(acyclic=True)
class Deck:
    """Both ends are listed from the top down. They are tuples, so copies can share them."""

    def __init__(self, bag: Pile, top: tuple[Placed, ...], bottom: tuple[Placed, ...]) -> None:
        self.bag = bag
        self.top = top
        self.bottom = bottom

    def copy(self) -> "Deck":
        return Deck(self.bag.copy(), self.top, self.bottom)

    def size(self) -> i64:
        return self.bag.size + len(self.top) + len(self.bottom)

    def contents(self) -> Pile:
        pile = self.bag.copy()
        for placed in self.top:
            pile.add(placed.card)
        for placed in self.bottom:
            pile.add(placed.card)
        return pile

    def shuffle(self) -> None:
        if self.top or self.bottom:
            self.bag = self.contents()
            self.top = self.bottom = ()
