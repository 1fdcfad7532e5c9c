"""A Nightmare's four penalties."""

from typing import Final

from dreamwalk.engine.actions import LOSE, LOSE_DECK, LOSE_HAND, LOSE_SHARED, Action, Verb, offer
from dreamwalk.engine.cards import HAND_CARDS, KEYS, Card, Symbol
from dreamwalk.engine.doors import lose_door
from dreamwalk.engine.hand import release, replace_hand
from dreamwalk.engine.journal import Place
from dreamwalk.engine.spells import cast, offer_spells
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Choice
from dreamwalk.engine.taking import Take
from dreamwalk.engine.towers import TOWER_FALLS

DECK_PENALTY: Final = 5


class Nightmare(Choice):
    def actions(self, state: State) -> list[Action]:
        actions = offer([], LOSE, (state.player.hand.kinds & KEYS) | state.player.doors.kinds)
        offer(actions, LOSE_SHARED, state.shared.kinds & KEYS)
        actions.append(LOSE_DECK)
        actions.append(LOSE_HAND)
        return offer_spells(state, actions)

    def apply(self, state: State, action: Action) -> None:
        if action.verb is Verb.CAST:
            cast(state, action, self)
            return
        state.push(TOWER_FALLS)
        if action is LOSE_DECK:
            state.owed = DECK_PENALTY
            state.push(LOSE_FROM_DECK)
        elif action is LOSE_HAND:
            replace_hand(state)
        elif action.card.symbol is Symbol.KEY:
            state.discard_from(action.card, release(state, action))
        else:
            lose_door(state, action.card, state.seat)


class LoseFromDeck(Take):
    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        if card.bit & HAND_CARDS:
            state.discard_from(card, source)
        else:
            state.to_limbo_from(card, source)
        state.owed -= 1
        state.push(self)


NIGHTMARE_STEP: Final = Nightmare("nightmare")
LOSE_FROM_DECK: Final = LoseFromDeck("lose-from-deck")
