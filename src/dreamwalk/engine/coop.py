"""What only two players do: the draft and the swap."""

from typing import Final

from dreamwalk.engine.actions import PASS, SWAP, TAKE, Action, offer
from dreamwalk.engine.cards import HAND_CARDS, Card, first_of
from dreamwalk.engine.hand import add_own, remove_own
from dreamwalk.engine.journal import Place
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Choice
from dreamwalk.engine.taking import Take

POOL_SIZE: Final = 8


class DealPool(Take):
    """The draft's pool lies where the shared cards will."""

    def wants(self, state: State) -> bool:
        return state.shared.size < POOL_SIZE

    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        if card.bit & HAND_CARDS:
            state.shared.add(card)
            state.moved(card, source, Place.SHARED)
        else:
            state.to_limbo_from(card, source)
        state.push(self)


def _take_shared(state: State, card: Card) -> None:
    state.shared.remove(card)
    add_own(state, card, True)
    state.moved(card, Place.SHARED, Place.HAND)


class Draft(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer([], TAKE, state.shared.kinds)

    def apply(self, state: State, action: Action) -> None:
        _take_shared(state, action.card)
        state.change_seats()
        if state.player.hand.size < state.rules.own_cards:
            state.push(self)


class Swap(Choice):
    def actions(self, state: State) -> list[Action]:
        actions = [PASS]
        kinds = state.player.hand.kinds
        while kinds:
            own = first_of(kinds)
            offer(actions, SWAP[own.index], state.shared.kinds & ~own.bit)
            kinds &= kinds - 1
        return actions

    def apply(self, state: State, action: Action) -> None:
        if action is not PASS:
            remove_own(state, action.card)
            state.shared.add(action.card)
            state.moved(action.card, Place.HAND, Place.SHARED)
            _take_shared(state, action.other)


DEAL_POOL: Final = DealPool("deal-pool")
DRAFT: Final = Draft("draft")
SWAP_STEP: Final = Swap("swap")
