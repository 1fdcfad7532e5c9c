"""A pile whose order does not matter."""

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.cards import Card, cards_of, first_of


@mypyc_attr(acyclic=True, free_list_len=1)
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
        return ((self.low & (15 * card.low_one)) | (self.high & (15 * card.high_one))) >> card.shift

    def count_among(self, kinds: i64) -> i64:
        total: i64 = 0
        kinds &= self.kinds
        while kinds:
            total += self.count(first_of(kinds))
            kinds &= kinds - 1
        return total

    def add(self, card: Card) -> None:
        self.size += 1
        self.low += card.low_one
        self.high += card.high_one
        self.kinds |= card.bit

    def remove(self, card: Card) -> None:
        self.size -= 1
        self.low -= card.low_one
        self.high -= card.high_one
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


def pile_of(cards: list[Card]) -> Pile:
    pile = Pile()
    for card in cards:
        pile.add(card)
    return pile
