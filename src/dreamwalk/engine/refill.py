"""Refilling the hand, one card at a time."""

from typing import Final

from dreamwalk.engine.actions import DRAW, Action
from dreamwalk.engine.cards import HAND_CARDS, NIGHTMARE, Card, Symbol
from dreamwalk.engine.gaining import DOOR_STEP
from dreamwalk.engine.hand import add_to_hand, cards_short
from dreamwalk.engine.happy_dreams import HAPPY_DREAM_STEP
from dreamwalk.engine.journal import Place
from dreamwalk.engine.nightmare import NIGHTMARE_STEP
from dreamwalk.engine.spells import cast, offer_spells
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Choice
from dreamwalk.engine.taking import Take


class Refill(Choice):
    """Step `draw`. It is asked only when a spell could be cast, and a draw that nobody chose is not noted."""

    def proceed(self, state: State) -> bool:
        if cards_short(state) == 0:
            state.pop()
            return True
        if state.rules.book:
            state.offered = self.actions(state)
            if len(state.offered) > 1:
                return False
        state.push(DRAW_CARD)
        return True

    def actions(self, state: State) -> list[Action]:
        return offer_spells(state, [DRAW])

    def apply(self, state: State, action: Action) -> None:
        if action is DRAW:
            state.push(self)
            state.push(DRAW_CARD)
        else:
            cast(state, action, self)


class DrawCard(Take):
    def wants(self, state: State) -> bool:
        return True

    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        if card.bit & HAND_CARDS:
            add_to_hand(state, card, source, partner_knows)
            return
        state.drawn = card
        state.moved(card, source, Place.DRAWN)
        if card.symbol is Symbol.DOOR:
            state.push(DOOR_STEP)
        elif card is NIGHTMARE:
            state.push(NIGHTMARE_STEP)
        else:
            state.push(HAPPY_DREAM_STEP)

    def run_out(self, state: State) -> None:
        state.lose("refill")


REFILL: Final = Refill("draw")
DRAW_CARD: Final = DrawCard("draw-card")
