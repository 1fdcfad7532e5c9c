"""Features of the Book and of the Premonitions."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.bots.fast.rows import ONE, Rows
from dreamwalk.bots.fast.survey import NO_GOAL, Survey
from dreamwalk.engine.cards import HAND_CARDS, HAPPY_DREAM, NIGHTMARE
from dreamwalk.engine.happy_dreams import FORESIGHT, HAPPY_DREAM_STEP
from dreamwalk.engine.premonitions import REVEAL_PREMONITION, met_with
from dreamwalk.engine.refill import REFILL
from dreamwalk.engine.side_cards import ANY_PAIR, PREMONITIONS, SPELLS
from dreamwalk.engine.spells import PARADOX, can_pay
from dreamwalk.engine.state import State

BOOK_FEATURES: Final[i64] = 30 + 4 * 8
PREMONITION_FEATURES: Final[i64] = 28 + 4 * 10


def write_book(rows: Rows, state: State, survey: Survey) -> None:
    deck, discards = state.deck, state.discard.size
    buried_nightmares: i64 = 0
    buried: i64 = 0
    for placed in deck.bottom:
        buried |= placed.card.bit
        if placed.card is NIGHTMARE:
            buried_nightmares += 1
    rows.flag(True)
    rows.flag(state.rules.lost_steps)
    rows.flag(state.rules.bottom_prophecy)
    rows.ramps(discards, 3, 7)
    rows.ratio(discards - 21, 10)
    for spell in SPELLS:
        rows.flag(can_pay(state, spell))
    rows.steps(discards // state.rules.cost(SPELLS[0]) - 1, 2)
    rows.flag(state.step() is REFILL)
    rows.flag(state.is_pending(PARADOX))
    rows.ramps(len(deck.bottom), 4, 3)
    rows.steps(buried_nightmares, 3)
    rows.ramps(12 - deck.bag.size, 4, 3)
    first = deck.bottom[0].card.bit if deck.bottom and deck.bag.size < 5 else 0
    rows.flag(first & HAND_CARDS != 0)
    rows.flag(first == NIGHTMARE.bit)
    rows.flag(len(state.goals) > 1 and state.goals[0] is state.goals[1])
    for suit in survey.suits:
        rows.one_of(suit.goal, 3)
        rows.ratio(NO_GOAL - suit.goal, 6)
        rows.ratio(NO_GOAL - suit.next_goal, 6)
        rows.flag(suit.next_goal == suit.goal + 1 and suit.next_goal < NO_GOAL)
        rows.flag(buried & suit.door.bit != 0)
        rows.flag(buried & suit.key.bit != 0)


def write_premonitions(rows: Rows, state: State, survey: Survey) -> None:
    top, step = state.deck.top, state.step()
    rows.flag(True)
    rows.bits(state.face_up, len(PREMONITIONS), ONE)
    rows.bits(state.face_down, len(PREMONITIONS), ONE // 2)
    rows.steps(survey.deck.count(HAPPY_DREAM) + state.limbo.count(HAPPY_DREAM), 4)
    for place in range(3):
        rows.flag(place < len(top) and top[place].card is HAPPY_DREAM)
    rows.flag(step is HAPPY_DREAM_STEP)
    rows.flag(state.is_pending(FORESIGHT))
    rows.flag(state.is_pending(REVEAL_PREMONITION))
    rows.flag(state.discard.has(NIGHTMARE))
    for suit in survey.suits:
        own = PREMONITIONS[suit.color].bit  # The first four are the colors' own, in color order.
        set_off = met_with(state, suit.door) if suit.missing and state.face_up else 0
        rows.one_of(suit.color if state.face_up & own else -1, 4)
        rows.flag(state.face_down & own != 0)
        rows.flag(set_off & own != 0)
        rows.bits(set_off >> ANY_PAIR.index, 4, ONE)
