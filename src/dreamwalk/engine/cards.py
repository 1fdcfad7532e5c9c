"""The cards of the deck. Each kind is one shared object, and a set of kinds is a bit mask."""

from enum import Enum
from typing import Final

from mypy_extensions import i64, mypyc_attr, u32

COLORS: Final = ["red", "blue", "green", "brown"]
RED: Final[i64] = 0
BLUE: Final[i64] = 1
GREEN: Final[i64] = 2
BROWN: Final[i64] = 3
NO_COLOR: Final[i64] = -1
DOORS_PER_COLOR: Final[i64] = 2
_KINDS_PER_WORD: Final[i64] = 15


class Symbol(Enum):
    SUN = "sun"
    MOON = "moon"
    KEY = "key"
    DOOR = "door"
    TOWER = "tower"
    NIGHTMARE = "nightmare"
    HAPPY_DREAM = "happy-dream"


# A Tower's edge is a set of symbols.
BLANK: Final[i64] = 0
SUN_EDGE: Final[i64] = 1
MOON_EDGE: Final[i64] = 2
BOTH: Final[i64] = 3


@mypyc_attr(acyclic=True)
class Card:
    def __init__(self, index: i64, name: str, color: i64, symbol: Symbol, copies: i64) -> None:
        self.index = index
        self.bit: i64 = 1 << index
        # A pile counts this kind in four bits of one of two words: what one copy adds to each, and where they lie.
        self.shift: i64 = 4 * (index % _KINDS_PER_WORD)
        self.low_one: i64 = 1 << self.shift if index < _KINDS_PER_WORD else 0
        self.high_one: i64 = 0 if index < _KINDS_PER_WORD else 1 << self.shift
        self.name = name
        self.color = color
        self.symbol = symbol
        self.copies = copies
        self.look: i64 = 5 if symbol is Symbol.KEY else 0  # How many cards its discard shows.
        self.left: i64 = BLANK
        self.right: i64 = BLANK

    def __repr__(self) -> str:
        return self.name


_SUNS: Final = [9, 8, 7, 6]
_TOWER_EDGES: Final = [  # Per color, the left and right edges of Towers 3, 4 and 5.
    [(BOTH, MOON_EDGE), (SUN_EDGE, MOON_EDGE), (BLANK, MOON_EDGE)],
    [(MOON_EDGE, BOTH), (MOON_EDGE, MOON_EDGE), (MOON_EDGE, BLANK)],
    [(SUN_EDGE, BOTH), (SUN_EDGE, SUN_EDGE), (SUN_EDGE, BLANK)],
    [(BOTH, SUN_EDGE), (MOON_EDGE, SUN_EDGE), (BLANK, SUN_EDGE)],
]


def _all_cards() -> list[Card]:
    cards: list[Card] = []
    for color, hue in enumerate(COLORS):
        counts = [(Symbol.SUN, _SUNS[color]), (Symbol.MOON, 4), (Symbol.KEY, 3), (Symbol.DOOR, int(DOORS_PER_COLOR))]
        for symbol, copies in counts:
            cards.append(Card(len(cards), f"{hue}-{symbol.value}", color, symbol, copies))
        for place, (left, right) in enumerate(_TOWER_EDGES[color]):
            tower = Card(len(cards), f"{hue}-tower-{place + 3}", color, Symbol.TOWER, 1)
            tower.look, tower.left, tower.right = place + 3, left, right
            cards.append(tower)
    cards.append(Card(len(cards), "nightmare", NO_COLOR, Symbol.NIGHTMARE, 10))
    cards.append(Card(len(cards), "happy-dream", NO_COLOR, Symbol.HAPPY_DREAM, 4))
    return cards


CARDS: Final = _all_cards()  # In the order that sorts every list.
CARD_NAMED: Final = {card.name: card for card in CARDS}
NIGHTMARE: Final = CARD_NAMED["nightmare"]
HAPPY_DREAM: Final = CARD_NAMED["happy-dream"]
SUN_OF: Final = [card for card in CARDS if card.symbol is Symbol.SUN]
MOON_OF: Final = [card for card in CARDS if card.symbol is Symbol.MOON]
KEY_OF: Final = [card for card in CARDS if card.symbol is Symbol.KEY]
DOOR_OF: Final = [card for card in CARDS if card.symbol is Symbol.DOOR]


def kinds_of(cards: list[Card]) -> i64:
    kinds: i64 = 0
    for card in cards:
        kinds |= card.bit
    return kinds


SUNS: Final[i64] = kinds_of(SUN_OF)
MOONS: Final[i64] = kinds_of(MOON_OF)
KEYS: Final[i64] = kinds_of(KEY_OF)
DOORS: Final[i64] = kinds_of(DOOR_OF)
TOWERS: Final[i64] = kinds_of([card for card in CARDS if card.symbol is Symbol.TOWER])
CHAMBERS: Final[i64] = SUNS | MOONS | KEYS
HAND_CARDS: Final[i64] = CHAMBERS | TOWERS
ALL_KINDS: Final[i64] = kinds_of(CARDS)


def of_color(color: i64) -> i64:
    """The kinds of one color, which lie side by side in card order."""
    return (SUN_OF[BLUE].bit - 1) << SUN_OF[color].index


def _by_remainder() -> list[Card]:
    table = [NIGHTMARE] * 37
    for card in CARDS:
        table[card.bit % 37] = card
    return table


_BY_REMAINDER: Final = _by_remainder()


def first_of(kinds: i64) -> Card:
    """The first card of a set that is not empty. The first 36 powers of two all differ modulo 37."""
    return _BY_REMAINDER[i64(u32(kinds & -kinds) % 37)]


def cards_of(kinds: i64) -> list[Card]:
    cards: list[Card] = []
    while kinds:
        cards.append(first_of(kinds))
        kinds &= kinds - 1
    return cards
