"""A pile whose order does not matter."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.cards import Card, cards_of, first_of

_PER_WORD: Final[i64] = 15


@mypyc_attr(acyclic=True)
class Pile:
    """Counts are packed four bits a kind, because a search copies piles millions of times."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self.kinds: i64 = 0
        self.low: i64 = 0
        self.high: i64 = 0

    def copy(self) -> "Pile":
        twin = Pile()
        twin.add_all(self)
        return twin

    def has(self, card: Card) -> bool:
        return self.kinds & card.bit != 0

    def count(self, card: Card) -> i64:
        return self.count_at(card.index)

    def count_at(self, index: i64) -> i64:
        if index < _PER_WORD:
            return (self.low >> (4 * index)) & 15
        return (self.high >> (4 * (index - _PER_WORD))) & 15

    def count_among(self, kinds: i64) -> i64:
        total: i64 = 0
        kinds &= self.kinds
        while kinds:
            total += self.count(first_of(kinds))
            kinds &= kinds - 1
        return total

    def add(self, card: Card) -> None:
        self._change(card.index, 1)
        self.kinds |= card.bit

    def remove(self, card: Card) -> None:
        self._change(card.index, -1)
        if self.count(card) == 0:
            self.kinds &= ~card.bit

    def add_all(self, other: "Pile") -> None:
        self.size += other.size
        self.kinds |= other.kinds
        self.low += other.low
        self.high += other.high

    def clear(self) -> None:
        self.size = self.kinds = self.low = self.high = 0

    def cards(self) -> list[Card]:
        """Every copy, in card order."""
        cards: list[Card] = []
        for card in cards_of(self.kinds):
            cards += [card] * self.count(card)
        return cards

    def _change(self, index: i64, by: i64) -> None:
        one: i64 = 1
        self.size += by
        if index < _PER_WORD:
            self.low += by * (one << (4 * index))
        else:
            self.high += by * (one << (4 * (index - _PER_WORD)))


def pile_of(cards: list[Card]) -> Pile:
    pile = Pile()
    for card in cards:
        pile.add(card)
    return pile
