"""The Book's three spells. Steps that allow them call `offer_spells` and `cast`."""

from typing import Final

from dreamwalk.engine.actions import CAST, EXCHANGE, PAY, PAY_AUTO, Action, offer
from dreamwalk.engine.cards import NIGHTMARE, Card, first_of
from dreamwalk.engine.hand import DISCARD_DREAM
from dreamwalk.engine.journal import Place
from dreamwalk.engine.side_cards import PLANNING_SPELL, PROPHECY_SPELL, SPELLS, Spell
from dreamwalk.engine.state import State, Step
from dreamwalk.engine.steps import Choice, Chore
from dreamwalk.engine.taking import LOOK, LOOK_AT_BOTTOM, Put, placed_by_player, put_back

PARADOX_CARDS: Final = 5


def can_pay(state: State, spell: Spell) -> bool:
    return state.rules.book and state.discard.size >= state.rules.cost(spell)


def has_target(state: State, spell: Spell) -> bool:
    if spell is PROPHECY_SPELL:
        return state.deck.size() > 0
    if spell is PLANNING_SPELL:
        return any(goal is not state.goals[0] for goal in state.goals)
    return state.drawn is NIGHTMARE


def offer_spells(state: State, actions: list[Action]) -> list[Action]:
    if state.rules.book:
        for spell in SPELLS:
            if can_pay(state, spell) and has_target(state, spell):
                actions.append(CAST[spell.index])
    return actions


def cast(state: State, action: Action, interrupted: Step) -> None:
    spell = SPELLS[action.first]
    if spell is PROPHECY_SPELL:
        state.push(interrupted)
        state.push(BEGIN_PARADOX)
    elif spell is PLANNING_SPELL:
        state.push(interrupted)
        state.push(PLANNING)
    else:
        state.push(DISCARD_DREAM)
    state.owed = state.rules.cost(spell)
    state.push(PAYMENT)


def being_paid(state: State) -> Spell | None:
    if state.result is not None or state.step() is not PAYMENT:
        return None
    return SPELLS[[BEGIN_PARADOX, PLANNING, DISCARD_DREAM].index(state.steps()[-2])]


def _pay(state: State, card: Card) -> None:
    state.discard.remove(card)
    state.removed.add(card)
    state.owed -= 1
    state.moved(card, Place.DISCARD, Place.REMOVED)


class Payment(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer([PAY_AUTO], PAY, state.discard.kinds)

    def apply(self, state: State, action: Action) -> None:
        if action is PAY_AUTO:
            while state.owed:
                _pay(state, NIGHTMARE if state.discard.has(NIGHTMARE) else first_of(state.discard.kinds))
        else:
            _pay(state, action.card)
        if state.owed:
            state.push(self)


class BeginParadox(Chore):
    def run(self, state: State) -> None:
        state.owed = PARADOX_CARDS
        state.push(BOTTOM)
        state.push(PARADOX)
        state.push(LOOK_AT_BOTTOM if state.rules.bottom_prophecy else LOOK)


class Paradox(Put):
    def apply(self, state: State, action: Action) -> None:
        put_back(state, action.card, False)


class Bottom(Put):
    def apply(self, state: State, action: Action) -> None:
        state.looking.remove(action.card)
        state.deck.bottom += (placed_by_player(state, action.card),)
        state.moved(action.card, Place.LOOKING, Place.BOTTOM, True)
        state.push(self)


class Planning(Choice):
    def actions(self, state: State) -> list[Action]:
        goals = state.goals
        return [EXCHANGE[a][b] for a in range(len(goals)) for b in range(a, len(goals)) if goals[a] is not goals[b]]

    def apply(self, state: State, action: Action) -> None:
        goals = list(state.goals)
        goals[action.first], goals[action.second] = goals[action.second], goals[action.first]
        state.goals = tuple(goals)


PAYMENT: Final[Step] = Payment("pay")
BEGIN_PARADOX: Final[Step] = BeginParadox("begin-paradox")
PARADOX: Final[Step] = Paradox("paradox")
BOTTOM: Final[Step] = Bottom("bottom")
PLANNING: Final[Step] = Planning("planning")
