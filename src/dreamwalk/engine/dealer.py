"""Seeds. A seed stands for three endless streams: cards, Goals and Premonitions. These values must never change."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from dreamwalk.engine.cards import CARDS, DOOR_OF, Card
from dreamwalk.engine.pile import Pile
from dreamwalk.engine.side_cards import PREMONITIONS, Premonition

MAX_SEED: Final = (1 << 53) - 1
_MASK: Final[u64] = 0xFFFFFFFFFFFFFFFF
_GAMMA: Final[u64] = 0x9E3779B97F4A7C15


def mix(value: u64) -> u64:
    """SplitMix64's finalizer. The masks make plain Python wrap as compiled code does."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


@mypyc_attr(acyclic=True)
class Stream:
    def __init__(self, position: u64) -> None:
        self.position = position

    def copy(self) -> "Stream":
        return Stream(self.position)

    def bits(self, count: u64) -> i64:
        """The top bits of the next value, at most 63."""
        self.position = (self.position + _GAMMA) & _MASK
        return i64(mix(self.position) >> (64 - count))

    def below(self, bound: i64) -> i64:
        """For bots, not for deals: uniform to one part in 2**40 / bound."""
        return (self.bits(40) * bound) >> 40

    def fraction(self) -> float:
        """Strictly between 0 and 1."""
        return (float(self.bits(40)) + 0.5) / 1099511627776.0


def stream_of(seed: i64, number: i64) -> Stream:
    """Streams 0 to 2 are the deal's. Stream 3 is free for bots."""
    return Stream(mix((u64(4 * seed + number) + _GAMMA) & _MASK))


# Every physical card of every expansion has one of 128 slots, so one seed deals alike under different rules.
_SLOT_CARDS: Final = [card for card in CARDS for _ in range(card.copies)]


def _slot_table() -> vec[i64]:
    """Three numbers a slot: where each of a pile's words counts its kind, and the count that would lack its copy."""
    table = vec[i64]([0] * (3 * 128))
    at: i64 = 0
    for card in CARDS:
        for copy in range(card.copies):
            table[at], table[at + 1], table[at + 2] = 15 * card.low_one, 15 * card.high_one, copy << card.shift
            at += 3
    return table


_SLOT_TABLE: Final = _slot_table()


def pick_card(stream: Stream, bag: Pile) -> Card:
    """The next slot whose copy number is below the bag's count. This is the engine's hottest loop."""
    table, low, high, position = _SLOT_TABLE, bag.low, bag.high, stream.position
    while True:
        position = (position + _GAMMA) & _MASK
        slot = i64(mix(position) >> 57)
        if (low & table[3 * slot]) | (high & table[3 * slot + 1]) > table[3 * slot + 2]:
            stream.position = position
            return _SLOT_CARDS[slot]


@mypyc_attr(acyclic=True)
class Dealer:
    """Plays the chance steps. It is kept apart from the state, so whoever holds a state knows no future draw."""

    def __init__(self, cards: Stream, goals: Stream, premonitions: Stream) -> None:
        self.cards = cards
        self.goals = goals
        self.premonitions = premonitions

    def copy(self) -> "Dealer":
        return Dealer(self.cards.copy(), self.goals.copy(), self.premonitions.copy())

    def pick_goal(self, undealt: Pile) -> Card:
        while True:
            slot = self.goals.bits(3)
            door = DOOR_OF[slot >> 1]
            if slot & 1 < undealt.count(door):
                return door

    def pick_premonition(self, face_down: i64) -> Premonition:
        while True:
            premonition = PREMONITIONS[self.premonitions.bits(3)]
            if face_down & premonition.bit:
                return premonition


def dealer_for(seed: i64) -> Dealer:
    return Dealer(stream_of(seed, 0), stream_of(seed, 1), stream_of(seed, 2))
