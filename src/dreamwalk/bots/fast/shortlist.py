"""The moves that the network bots consider, and how they finish a look without thinking."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import CAST, DISCARD, PASS, PAY_AUTO, PUT, Action, Verb
from dreamwalk.engine.cards import DOOR_OF, DOORS, HAPPY_DREAM, KEY_OF, KEYS, NIGHTMARE, Card, Symbol, first_of
from dreamwalk.engine.doors import lacks, refusal
from dreamwalk.engine.gaining import DOOR_STEP, SEARCH_STEP
from dreamwalk.engine.hand import holds
from dreamwalk.engine.happy_dreams import FORESIGHT, SEEKING
from dreamwalk.engine.nightmare import NIGHTMARE_STEP
from dreamwalk.engine.refill import REFILL
from dreamwalk.engine.side_cards import PLANNING_SPELL, PROPHECY_SPELL
from dreamwalk.engine.spells import BOTTOM, PAYMENT, PLANNING
from dreamwalk.engine.state import State, Step

CAST_PROPHECY: Final = CAST[PROPHECY_SPELL.index]
CAST_PLANNING: Final = CAST[PLANNING_SPELL.index]
_BOTTOM_MATTERS_BELOW: Final[i64] = 12  # With more cards in the bag, a shuffle nearly always comes first.


def shortlist(state: State) -> list[Action]:
    """Never empty, and not to be changed."""
    step = state.step()
    if step is PAYMENT:
        return [PAY_AUTO]
    if step is BOTTOM and state.deck.bag.size >= _BOTTOM_MATTERS_BELOW:
        return [by_habit(state)]
    if step is FORESIGHT and state.looking.has(NIGHTMARE):
        return [DISCARD[NIGHTMARE.index]]
    kept = [action for action in state.offered if _is_worth_a_thought(state, step, action)]
    return kept if kept else state.offered


def _door_at_hand(state: State, step: Step) -> Card | None:
    if step is SEARCH_STEP:
        return DOOR_OF[state.player.stretch_color()]
    return state.drawn if step is DOOR_STEP else None


def _is_worth_a_thought(state: State, step: Step, action: Action) -> bool:
    verb = action.verb
    if verb is Verb.CAST:
        if action is CAST_PLANNING:
            door = _door_at_hand(state, step)
            return door is not None and refusal(state, door) == "goal" and lacks(state, door)
        return step is (REFILL if action is CAST_PROPHECY else NIGHTMARE_STEP)
    if step is PLANNING:
        return action.first == 0 and state.goals[action.second] is _door_at_hand(state, state.steps()[-2])
    if step is SEARCH_STEP and action is PASS:
        return bool(state.face_up or state.deck.top or state.deck.bottom or state.rules.book)
    if verb is Verb.UNLOCK:
        return not refusal(state, DOOR_OF[action.card.color])
    if step is SEEKING:
        return action.card is not NIGHTMARE and action.card is not HAPPY_DREAM
    treasures = DOORS | KEYS | HAPPY_DREAM.bit if step is FORESIGHT else DOORS
    return verb is not Verb.DISCARD or action.card.bit & treasures == 0


def by_habit(state: State) -> Action:
    """The next card of a look: what helps soonest goes first, and Nightmares last or away."""
    if state.step() is FORESIGHT and state.looking.has(NIGHTMARE):
        return DISCARD[NIGHTMARE.index]
    kinds = state.looking.kinds
    best = first_of(kinds)
    while kinds:
        card = first_of(kinds)
        if _urgency(state, card) > _urgency(state, best):
            best = card
        kinds &= kinds - 1
    return PUT[best.index]


def _urgency(state: State, card: Card) -> i64:
    if card is NIGHTMARE:
        return 0
    if card is HAPPY_DREAM:
        return 1
    if card.symbol is Symbol.DOOR:
        if refusal(state, card):
            return 2
        if holds(state, KEY_OF[card.color]):
            return 9
        return 7 if state.looking.has(KEY_OF[card.color]) or _is_next(state, KEY_OF[card.color]) else 2
    if card.symbol is Symbol.KEY:
        return 8
    if card.symbol is Symbol.TOWER:
        return 4
    if not lacks(state, DOOR_OF[card.color]):
        return 3
    return 6 if card.color == state.player.stretch_color() else 5


def _is_next(state: State, card: Card) -> bool:
    return state.placed > 0 and state.deck.top[state.placed - 1].card is card
