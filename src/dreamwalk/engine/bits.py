"""All the bit packing. A set of kinds of card is a mask, and a `Pile` is counts packed into two words."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from dreamwalk.engine.card import COLORS, MOST_KINDS, NO_CARD, NO_COLOR, Card
from dreamwalk.engine.dealer import GAMMA, WORD, Stream, mix

_WORD_BITS: Final[i64] = 63  # The sign stays clear, so that compiled and plain Python agree.

CARDS: Final[list[Card]] = []  # In the order that sorts every list.
CARD_NAMED: Final[dict[str, Card]] = {}  # In the same order.
_BY_REMAINDER: Final = [NO_CARD] * 67
_INDEX_BY_REMAINDER: Final = vec[i64]([0] * 67)
_OF_COLOR: Final = [0] * len(COLORS)
_BITS_USED: Final = [0, 0]


def admit(card: Card, room: int) -> Card:
    """Give a new kind its bit, and a field in every pile that can count `room` copies."""
    assert 0 <= card.index < MOST_KINDS, f"a set holds only {MOST_KINDS} kinds of card"
    assert card.name not in CARD_NAMED and all(other.index != card.index for other in CARDS), f"{card} is taken"
    width: i64 = room.bit_length()
    word = 0 if _BITS_USED[0] + width <= _WORD_BITS else 1
    card.bit, card.room, card.shift = 1 << card.index, room, _BITS_USED[word]
    assert card.shift + width <= _WORD_BITS, f"a pile has no room left for {card}"
    _BITS_USED[word] += int(width)
    one: i64 = 1 << card.shift
    card.low_one, card.high_one = (one, i64(0)) if word == 0 else (i64(0), one)
    card.low_field, card.high_field = card.low_one * ((1 << width) - 1), card.high_one * ((1 << width) - 1)
    _BY_REMAINDER[card.bit % 67], _INDEX_BY_REMAINDER[card.bit % 67] = card, card.index
    CARDS.insert(len([other for other in CARDS if other.index < card.index]), card)
    CARD_NAMED.clear()
    for other in CARDS:
        CARD_NAMED[other.name] = other
        if other.symbol == card.symbol:
            other.alike |= card.bit
            card.alike |= other.bit
    if card.color != NO_COLOR:
        _OF_COLOR[card.color] |= int(card.bit)
    return card


def kinds_of(cards: list[Card]) -> i64:
    kinds: i64 = 0
    for card in cards:
        kinds |= card.bit
    return kinds


def of_color(color: i64) -> i64:
    return _OF_COLOR[color]


def first_of(kinds: i64) -> Card:
    """The first card of a set that is not empty. The first 66 powers of two all differ modulo 67."""
    return _BY_REMAINDER[(kinds & -kinds) % 67]


def index_of_first(kinds: i64) -> i64:
    return _INDEX_BY_REMAINDER[(kinds & -kinds) % 67]


def cards_of(kinds: i64) -> list[Card]:
    cards: list[Card] = []
    while kinds:
        cards.append(first_of(kinds))
        kinds &= kinds - 1
    return cards


@mypyc_attr(acyclic=True, free_list_len=1)
class Pile:
    """Cards in no order. A search copies piles millions of times, so nothing is checked here; `pile_of` checks."""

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
        return ((self.low & card.low_field) | (self.high & card.high_field)) >> card.shift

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
        if (self.low & card.low_field) | (self.high & card.high_field) == 0:
            self.kinds &= ~card.bit

    def add_all(self, other: "Pile") -> None:
        self.size += other.size
        self.kinds |= other.kinds
        self.low += other.low
        self.high += other.high

    def clear(self) -> None:
        self.size = self.kinds = self.low = self.high = 0

    def plus(self, card: Card) -> "Pile":
        twin = self.copy()
        twin.add(card)
        return twin

    def minus(self, card: Card) -> "Pile":
        twin = self.copy()
        twin.remove(card)
        return twin

    def cards(self) -> list[Card]:
        """Every copy, in card order."""
        cards: list[Card] = []
        for card in cards_of(self.kinds):
            cards += [card] * self.count(card)
        return cards

    def names(self) -> tuple[str, ...]:
        return tuple([card.name for card in self.cards()]) if self.size else ()


def pile_of(cards: list[Card]) -> Pile:
    pile = Pile()
    for card in cards:
        if pile.count(card) >= card.room:
            raise ValueError(f"no deck has so many of {card}")
        pile.add(card)
    return pile


@mypyc_attr(acyclic=True)
class Slots:
    """Physical cards in a fixed order, which a stream's values point into."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        bits: i64 = (len(cards) - 1).bit_length()
        self._unused_bits = u64(64 - bits)
        # Three numbers a slot: its kind's field in each of a pile's words, and the count that would lack its copy.
        table = vec[i64]([0] * (3 << bits))
        earlier = Pile()
        at: i64 = 0
        for card in cards:
            table[at], table[at + 1], table[at + 2] = card.low_field, card.high_field, earlier.count(card) << card.shift
            earlier.add(card)
            at += 3
        self._table = table

    def pick(self, stream: Stream, bag: Pile) -> Card:
        """The next slot whose copy number is below the bag's count. This is the engine's hottest loop."""
        table, unused, low, high, position = self._table, self._unused_bits, bag.low, bag.high, stream.position
        while True:
            position = (position + GAMMA) & WORD
            slot = i64(mix(position) >> unused)
            if (low & table[3 * slot]) | (high & table[3 * slot + 1]) > table[3 * slot + 2]:
                stream.position = position
                return self.cards[slot]
