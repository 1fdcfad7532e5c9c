"""A Happy Dream's three gifts."""

from typing import Final

from dreamwalk.engine.actions import BANISH, DISCARD, FORESEE, PUT, SEEK, Action, Verb, offer
from dreamwalk.engine.hand import DISCARD_DREAM
from dreamwalk.engine.journal import Place
from dreamwalk.engine.premonitions import offer_premonitions
from dreamwalk.engine.side_cards import PREMONITIONS
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Choice
from dreamwalk.engine.taking import LOOK_FACE_UP, Put, discard_looked_at, placed_by_player, put_back

FORESEEN_CARDS: Final = 7


class HappyDream(Choice):
    def actions(self, state: State) -> list[Action]:
        actions = offer_premonitions(BANISH, state.face_up)
        actions.append(FORESEE)
        actions.append(SEEK)
        return actions

    def apply(self, state: State, action: Action) -> None:
        state.push(DISCARD_DREAM)
        if action is FORESEE:
            state.owed = FORESEEN_CARDS
            state.push(FORESIGHT)
            state.push(LOOK_FACE_UP)
        elif action is SEEK:
            state.shuffle()
            state.push(SEEKING)
        else:
            premonition = PREMONITIONS[action.first]
            state.face_up &= ~premonition.bit
            state.note("premonition-banished", premonition.name)


class Foresight(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer(offer([], PUT, state.looking.kinds), DISCARD, state.looking.kinds)

    def apply(self, state: State, action: Action) -> None:
        if action.verb is Verb.PUT:
            put_back(state, action.card, True)
        else:
            discard_looked_at(state, action.card)
        state.push(self)

    def skip(self, state: State) -> None:
        state.placed = 0


class Seeking(Put):
    def actions(self, state: State) -> list[Action]:
        return offer([], PUT, state.deck.bag.kinds)

    def apply(self, state: State, action: Action) -> None:
        state.deck.bag.remove(action.card)
        state.deck.top = (placed_by_player(state, action.card),)
        state.moved(action.card, Place.DECK, Place.TOP, True)


HAPPY_DREAM_STEP: Final = HappyDream("happy-dream")
FORESIGHT: Final = Foresight("foresee")
SEEKING: Final = Seeking("seek")
