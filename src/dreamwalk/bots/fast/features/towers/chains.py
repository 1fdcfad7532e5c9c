"""How far some Towers can carry a chain of different colors."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.bits import cards_of, first_of, kinds_of, of_color
from dreamwalk.engine.card import COLORS, Card
from dreamwalk.engine.modules.towers.row import TOWERS, fits, longest_chain

ALIGNED: Final[i64] = len(COLORS)
_ROWS_REMEMBERED: Final = 256
_ALL: Final = cards_of(TOWERS)
_BEFORE: Final[dict[Card, int]] = {tower: kinds_of([each for each in _ALL if fits(each, tower)]) for tower in _ALL}
_AFTER: Final[dict[Card, int]] = {tower: kinds_of([each for each in _ALL if fits(tower, each)]) for tower in _ALL}


class Chain:
    """Neighboring Towers of different colors that touch an end of the row."""

    def __init__(self, length: i64, colors: i64, on_left: i64, on_right: i64) -> None:
        self.length = length
        self.colors = colors  # Every kind of card of its colors.
        self.on_left = on_left  # The Towers that fit there; none where the row goes on.
        self.on_right = on_right
        self.joiners = (on_left | on_right) & ~colors

    def reach(self, towers: i64) -> i64:
        return self.length + _growth(self.on_left, self.on_right, towers & ~self.colors, ALIGNED - self.length)


def _growth(on_left: i64, on_right: i64, towers: i64, room: i64) -> i64:
    most: i64 = 0
    kinds = towers & (on_left | on_right)
    while kinds and most < room:
        tower = first_of(kinds)
        others = towers & ~of_color(tower.color)
        if tower.bit & on_right:
            most = max(most, 1 + _growth(on_left, _AFTER[tower], others, room - 1))
        if tower.bit & on_left:
            most = max(most, 1 + _growth(_BEFORE[tower], on_right, others, room - 1))
        kinds &= ~tower.bit
    return most


def playable(row: tuple[Card, ...]) -> i64:
    return _BEFORE[row[0]] | _AFTER[row[-1]] if row else TOWERS


def chains_of(row: tuple[Card, ...]) -> list[Chain]:
    size: i64 = len(row)
    if size == 0:
        return [Chain(0, 0, 0, TOWERS)]
    chains: list[Chain] = []
    for side in range(2):
        colors: i64 = 0
        for length in range(1, size + 1):
            tower = row[length - 1 if side == 0 else size - length]
            if colors & tower.bit:
                break
            colors |= of_color(tower.color)
            on_left = _BEFORE[row[0]] if side == 0 or length == size else 0
            chains.append(Chain(length, colors, on_left, _AFTER[row[-1]] if side == 1 or length == size else 0))
    return chains


class Prospects:
    """A row, for asking what different sets of Towers could make of it."""

    def __init__(self, row: tuple[Card, ...]) -> None:
        self.longest = longest_chain(row)
        self.chains = chains_of(row)
        self._reaches: dict[int, int] = {}

    def reach(self, towers: i64) -> i64:
        most: i64 = self._reaches.get(towers, -1)
        if most < 0:
            most = self.longest
            for chain in self.chains:
                if most < ALIGNED:
                    most = max(most, chain.reach(towers))
            self._reaches[towers] = most
        return most


_PROSPECTS: Final[dict[tuple[Card, ...], Prospects]] = {}


def prospects_of(row: tuple[Card, ...]) -> Prospects:
    """The positions of one search ask the same of the same few rows."""
    prospects = _PROSPECTS.get(row)
    if prospects is None:
        if len(_PROSPECTS) >= _ROWS_REMEMBERED:
            _PROSPECTS.clear()
        prospects = _PROSPECTS[row] = Prospects(row)
    return prospects


def longest_look(towers: i64) -> i64:
    """That discarding one of them would give."""
    look: i64 = 0
    for tower in cards_of(towers):
        look = max(look, tower.look)
    return look
