"""What a search would find: which Towers would lengthen the best chain within reach, and what a fall would leave."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.bots.fast.features.towers.chains import ALIGNED, longest_look, playable, prospects_of
from dreamwalk.bots.fast.layout import Section
from dreamwalk.bots.fast.rows import Rows
from dreamwalk.bots.fast.survey import Survey
from dreamwalk.engine.bits import cards_of, kinds_of, of_color
from dreamwalk.engine.modules.towers.module import is_threatened
from dreamwalk.engine.modules.towers.row import ROW, TOWERS, may_fall
from dreamwalk.engine.state import State


def _write(rows: Rows, state: State, survey: Survey) -> None:
    row, deck = prospects_of(ROW.of(state)), survey.deck
    held, unseen = survey.hand.kinds & TOWERS, deck.kinds & TOWERS
    coming, now = kinds_of([placed.card for placed in state.deck.top]) & TOWERS, row.reach(held)
    is_short = now < ALIGNED
    outs = kinds_of([tower for tower in cards_of(unseen) if row.reach(held | tower.bit) > now]) if is_short else 0
    rows.steps(now - 1, 3)
    rows.steps((row.reach(held | coming) if coming else now) - 1, 3)
    rows.steps(row.reach(held | unseen) - 2, 2)
    rows.ramps(deck.count_among(outs), 2, 3)
    rows.ratio(8 * deck.count_among(outs), survey.hand_cards_left)
    rows.ramps(survey.hand_cards_left if is_short else 0, 8, 4)
    rows.ramps(deck.count_among(TOWERS) if is_short else 0, 2, 3)
    _write_fall(rows, state, held, unseen, now)
    for suit in survey.suits:
        towers = TOWERS & of_color(suit.color)
        own = held & towers
        rows.steps(deck.count_among(outs & towers), 2)
        rows.flag(coming & outs & towers != 0)
        rows.flag(own != 0 and row.reach(held & ~own) < now)
        rows.flag(own & playable(ROW.of(state)) != 0)
        rows.ratio(longest_look(own), 4)
        must_draw = is_short and own == 0 and row.reach((held | unseen) & ~towers) < ALIGNED
        rows.flag(must_draw)
        rows.ratio(1 if must_draw else 0, deck.count_among(towers))


def _write_fall(rows: Rows, state: State, held: i64, unseen: i64, now: i64) -> None:
    row = ROW.of(state)
    longest: i64 = 0
    reach: i64 = 0
    can_recover = False
    for place in range(len(row) if is_threatened(state) else 0):
        if may_fall(row, place):
            rest = prospects_of(row[:place] + row[place + 1 :])
            longest, reach = max(longest, rest.longest), max(reach, rest.reach(held))
            can_recover = can_recover or rest.reach(held | unseen) == ALIGNED
    rows.steps(longest - 1, 3)
    rows.steps(reach - 1, 3)
    rows.flag(can_recover)
    rows.flag(reach >= now > 0)


REACH: Final = Section("towers.reach", 27 + 4 * 8, _write)
