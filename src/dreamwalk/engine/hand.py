"""The active player's hand: their own cards and, for two, the shared ones."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import Action
from dreamwalk.engine.cards import HAND_CARDS, Card, first_of
from dreamwalk.engine.journal import Place
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Chore
from dreamwalk.engine.taking import Take

HAND_SIZE: Final[i64] = 5


def cards_short(state: State) -> i64:
    return HAND_SIZE - state.player.hand.size - state.shared.size


def holds(state: State, card: Card) -> bool:
    return state.player.hand.has(card) or state.shared.has(card)


def add_own(state: State, card: Card, partner_knows: bool) -> None:
    state.player.hand.add(card)
    if partner_knows and state.rules.hidden_hands:
        state.player.shown.add(card)


def remove_own(state: State, card: Card) -> None:
    player = state.player
    player.hand.remove(card)
    if player.shown.has(card):
        player.shown.remove(card)


def add_to_hand(state: State, card: Card, source: Place, partner_knows: bool) -> None:
    """The player's own cards are filled before the shared ones."""
    if state.player.hand.size < state.rules.own_cards:
        add_own(state, card, partner_knows)
        state.moved(card, source, Place.HAND, True)
    else:
        state.shared.add(card)
        state.moved(card, source, Place.SHARED)


def release(state: State, action: Action) -> Place:
    """Take the move's card out of the hand, and say where it lay."""
    if action.shared:
        state.shared.remove(action.card)
        return Place.SHARED
    remove_own(state, action.card)
    return Place.HAND


class Deal(Take):
    """Fills the hand. Doors and Dreams go to Limbo with no effect."""

    def wants(self, state: State) -> bool:
        return cards_short(state) > 0

    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        if card.bit & HAND_CARDS:
            add_to_hand(state, card, source, partner_knows)
        else:
            state.to_limbo_from(card, source)
        state.push(self)

    def run_out(self, state: State) -> None:
        state.lose("deal")


DEAL: Final = Deal("deal")


def replace_hand(state: State) -> None:
    while state.player.hand.kinds:
        card = first_of(state.player.hand.kinds)
        remove_own(state, card)
        state.discard_from(card, Place.HAND)
    while state.shared.kinds:
        card = first_of(state.shared.kinds)
        state.shared.remove(card)
        state.discard_from(card, Place.SHARED)
    state.push(DEAL)


def empty_limbo(state: State) -> None:
    """An empty Limbo shuffles nothing."""
    if state.limbo.size == 0:
        return
    if state.journal is not None:
        for card in state.limbo.cards():
            state.moved(card, Place.LIMBO, Place.DECK)
    state.deck.bag.add_all(state.limbo)
    state.limbo.clear()
    state.shuffle()


class EmptyLimbo(Chore):
    def run(self, state: State) -> None:
        empty_limbo(state)


class DiscardDream(Chore):
    def run(self, state: State) -> None:
        state.discard_from(state.release_drawn(), Place.DRAWN)


EMPTY_LIMBO: Final = EmptyLimbo("empty-limbo")
DISCARD_DREAM: Final = DiscardDream("discard-dream")
