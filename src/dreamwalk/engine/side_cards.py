"""What the expansions lay beside the deck: the spells and the Premonitions."""

from typing import Final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Spell:
    def __init__(self, index: i64, name: str, cost: i64, hard_cost: i64) -> None:
        self.index = index
        self.name = name
        self.cost = cost
        self.hard_cost = hard_cost


PROPHECY_SPELL: Final = Spell(0, "prophecy", 5, 6)
PLANNING_SPELL: Final = Spell(1, "planning", 7, 9)
PUNISHMENT_SPELL: Final = Spell(2, "punishment", 10, 12)
SPELLS: Final = [PROPHECY_SPELL, PLANNING_SPELL, PUNISHMENT_SPELL]


@mypyc_attr(acyclic=True)
class Premonition:
    def __init__(self, index: i64, name: str) -> None:
        self.index = index
        self.bit: i64 = 1 << index
        self.name = name


TWO_RED: Final = Premonition(0, "two-red")
TWO_BLUE: Final = Premonition(1, "two-blue")
TWO_GREEN: Final = Premonition(2, "two-green")
TWO_BROWN: Final = Premonition(3, "two-brown")
ANY_PAIR: Final = Premonition(4, "any-pair")
ALL_COLORS: Final = Premonition(5, "all-colors")
THREE_DOORS: Final = Premonition(6, "three-doors")
FIVE_DOORS: Final = Premonition(7, "five-doors")
PREMONITIONS: Final = [TWO_RED, TWO_BLUE, TWO_GREEN, TWO_BROWN, ANY_PAIR, ALL_COLORS, THREE_DOORS, FIVE_DOORS]
ALL_PREMONITIONS: Final[i64] = 255


def premonitions_of(mask: i64) -> list[Premonition]:
    return [premonition for premonition in PREMONITIONS if mask & premonition.bit]
