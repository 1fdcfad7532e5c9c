"""Writing a module's zone into the field of its name."""

from typing import cast

from mypy_extensions import i64

from dreamwalk.engine.bits import CARDS, Pile, first_of
from dreamwalk.engine.state import State
from dreamwalk.engine.zones import Count, Heap, NameSet, Piles, Row, Zone
from dreamwalk.envs.fast.numbering import Numbering


def write_counts(out: bytearray, start: i64, pile: Pile) -> None:
    kinds = pile.kinds
    while kinds:
        card = first_of(kinds)
        out[start + card.index] = pile.count(card)
        kinds &= kinds - 1


class ZoneField:
    def __init__(self, zone: Zone, numbering: Numbering) -> None:
        self.zone = zone
        self.start: i64 = numbering.spans[zone.key][0]
        self.partner: i64 = numbering.start(f"partner_{zone.key}")
        self.pile_count: i64 = numbering.start(f"{zone.key}_left")
        names = numbering.rows.get(zone.key, [])
        self.pitch: i64 = len(names) or numbering.kinds
        self.codes = [names.index(card.name) if card.name in names else -1 for card in CARDS]

    def write(self, out: bytearray, state: State, viewer: i64) -> None:
        zone, start = self.zone, self.start
        if isinstance(zone, Row):
            for card in zone.of(state):
                out[start + self.codes[card.index]] = 1
                start += self.pitch
        elif isinstance(zone, Heap):
            write_counts(out, start, zone.of(state))
        elif isinstance(zone, NameSet):
            mask = zone.of(state)
            while mask:
                out[start] = mask & 1
                start, mask = start + 1, mask >> 1
        elif isinstance(zone, Count):
            out[start] = zone.of(state)
        else:
            self._write_piles(out, cast(Piles, zone).of(state), viewer)

    def _write_piles(self, out: bytearray, piles: list[Pile], viewer: i64) -> None:
        if self.zone.shape == "seats":
            write_counts(out, self.start, piles[viewer])
            if len(piles) > 1:
                write_counts(out, self.partner, piles[1 - viewer])
            return
        out[self.pile_count] = len(piles)
        start = self.start
        for pile in piles:
            write_counts(out, start, pile)
            start += self.pitch
