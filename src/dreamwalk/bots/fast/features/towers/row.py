"""The row as it stands, and the chain that the hand carries farthest."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.bots.fast.features.towers.chains import ALIGNED, Chain, longest_look, prospects_of
from dreamwalk.bots.fast.layout import Section
from dreamwalk.bots.fast.rows import Rows
from dreamwalk.bots.fast.survey import Survey
from dreamwalk.engine.base.looks import ORDER
from dreamwalk.engine.bits import kinds_of, of_color
from dreamwalk.engine.card import Card
from dreamwalk.engine.modules.towers.module import TOWER_FALLS, is_threatened
from dreamwalk.engine.modules.towers.row import BLANK, BOTH, ROW, TOWERS, left_edge, right_edge
from dreamwalk.engine.state import State

_NO_CHAIN: Final = Chain(0, 0, 0, 0)


def _best_chain(row: tuple[Card, ...], held: i64, unseen: i64) -> Chain:
    best = _NO_CHAIN
    most: i64 = 0
    for chain in prospects_of(row).chains:
        if not row:
            return chain
        if chain.length == ALIGNED or chain.joiners & (held | unseen):
            reach = chain.reach(held)
            if reach > most or (reach == most and chain.length > best.length):
                best, most = chain, reach
    return best


def _write(rows: Rows, state: State, survey: Survey) -> None:
    row, held, unseen = ROW.of(state), survey.hand.kinds & TOWERS, survey.deck.kinds & TOWERS
    best, longest, is_at_risk = _best_chain(row, held, unseen), prospects_of(row).longest, is_threatened(state)
    rows.flag(True)
    rows.flag(state.rules.has("dust"))
    rows.steps(longest, 4)
    rows.steps(best.length, 3)
    rows.steps(best.reach(held), 4)
    rows.steps(len(row) - longest, 3)
    rows.steps(survey.hand.count_among(TOWERS), 3)
    rows.ratio(survey.deck.count_among(TOWERS), 6)
    rows.ratio(6 * state.deck.bag.count_among(best.joiners), state.deck.bag.size)
    rows.flag(is_at_risk)
    rows.flag(is_at_risk and state.is_pending(TOWER_FALLS))
    rows.ratio(_openness(left_edge(row[0])) if row else 0, 2)
    rows.ratio(_openness(right_edge(row[-1])) if row else 0, 2)
    rows.ratio(longest_look(held), 4)
    rows.flag(longest < ALIGNED and best.joiners & (held | unseen) == 0)
    rows.flag(len(row) > 0 and left_edge(row[0]) | right_edge(row[-1]) == BOTH)
    top, in_row = state.deck.top, kinds_of(list(row))
    for suit in survey.suits:
        towers = TOWERS & of_color(suit.color)
        rows.steps(survey.hand.count_among(towers), 2)
        rows.steps(survey.deck.count_among(towers), 3)
        rows.flag(in_row & towers != 0)
        rows.flag(best.colors & towers != 0)
        rows.flag(held & best.joiners & towers != 0)
        rows.ratio(survey.deck.count_among(best.joiners & towers), 2)
        for place in range(3):
            coming = top[place].card.bit & towers if place < len(top) else 0
            rows.ratio((2 if coming & best.joiners else 1) if coming else 0, 2)
    rows.ratio(state.owed if state.is_pending(ORDER) else 0, 4)


def _openness(edge: i64) -> i64:
    return 2 if edge == BLANK else 0 if edge == BOTH else 1


STANDING: Final = Section("towers", 29 + 4 * 12, _write)
