"""What is sure to follow a move: the chores, the forced moves and the draws of known cards."""

from itertools import takewhile

from dreamwalk.engine import flow
from dreamwalk.engine.base.refill import DRAW, REFILL
from dreamwalk.engine.journal import Entry, Journal
from dreamwalk.engine.known_to import known_to
from dreamwalk.engine.state import State


def played_ahead(after: State) -> tuple[State, list[Entry]]:
    """A copy, played on as a table would until chance or a real question, and what happened on the way."""
    state, journal = after.copy(), Journal()
    state.journal = journal
    if state.rules.hidden_hands:
        _forget_guesses(state)
    flow.settle(state)
    while state.result is None and state.step() is REFILL and _only_draws(state):
        flow.play(state, DRAW)
    return state, journal.entries


def _only_draws(state: State) -> bool:
    return all(action is DRAW or (action.offer is not None and action.offer.is_aside) for action in state.offered)


def _forget_guesses(state: State) -> None:
    """Every card that the player cannot place joins the bag, so that no guess is ever drawn."""
    deck, seat = state.deck, state.seat
    bag = known_to(state, seat).unseen.copy()
    top = tuple(takewhile(lambda placed: placed.is_known_to(seat), deck.top))
    for placed in deck.top[len(top) :] + deck.bottom:
        if placed.is_known_to(seat):
            bag.add(placed.card)
    deck.bag, deck.top, deck.bottom = bag, top, ()
