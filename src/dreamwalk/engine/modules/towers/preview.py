"""What the Towers add to previews."""

from typing import TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.doors import doors_gained
from dreamwalk.engine.bits import Pile
from dreamwalk.engine.card import COLORS, Card
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.modules.towers.row import (
    ROW,
    colors_from,
    fits_left,
    fits_right,
    is_aligned,
    is_tower,
    longest_chain,
)
from dreamwalk.engine.preview.previewer import News, Previewer, Trial
from dreamwalk.engine.state import State


class TowersMoveFacts(TypedDict, total=False):
    chain: int
    aligns: bool
    unaligns: bool


class Chain(TypedDict):
    start: int
    length: int
    missing: list[str]
    aligned: bool


class TowersFacts(TypedDict):
    towers: Chain


class TowersPreviewer(Previewer):
    move_facts, table_facts = TowersMoveFacts, TowersFacts

    def news(self) -> dict[str, News]:
        return {"towers-to-discard": News("bad")}

    def move(self, trial: Trial) -> TowersMoveFacts:
        before, after = ROW.of(trial.before), ROW.of(trial.after)
        if before == after:
            return {}
        was, now = is_aligned(before), is_aligned(after)
        return {"chain": longest_chain(after), "aligns": now and not was, "unaligns": was and not now}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> TowersFacts:
        row = ROW.of(state)
        chains = [(start, colors_from(row, start)) for start in range(len(row))]
        # Of equally long chains, one at an end, where it can grow.
        start, length = max(chains, key=lambda each: (each[1], sum(each) == len(row), each[0] == 0), default=(0, 0))
        standing = {tower.hue for tower in row[start : start + length]}
        missing = [color for color in COLORS if color not in standing]
        return {"towers": {"start": start, "length": length, "missing": missing, "aligned": is_aligned(row)}}

    def notes(self, state: State, known: Knowledge, card: Card) -> list[str]:
        if not is_tower(card):
            return []
        row = ROW.of(state)
        rows = [(card, *row)] * fits_left(row, card) + [(*row, card)] * fits_right(row, card)
        return ["extends-towers"] if any(longest_chain(each) > longest_chain(row) for each in rows) else []

    def unplayable(self, state: State, card: Card) -> str | None:
        return "edges" if is_tower(card) else None

    def may_avert_loss(self, state: State, left: Pile) -> bool:
        """If only the Alignment is missing, losing a Tower to a Nightmare may yet form it."""
        return doors_gained(state) == state.rules.doors_needed and (state.drawn is NIGHTMARE or left.has(NIGHTMARE))


PREVIEWER = TowersPreviewer()
