"""What is sure to follow a move: the chores, the forced moves and the draws of known cards."""

from itertools import takewhile

from dreamwalk.engine import flow
from dreamwalk.engine.base.refill import DRAW, REFILL
from dreamwalk.engine.bits import cards_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.deck import Placed
from dreamwalk.engine.journal import Entry, Journal
from dreamwalk.engine.known_to import known_to
from dreamwalk.engine.state import State


def played_ahead(after: State) -> tuple[State, list[Entry]]:
    """A copy, played on as a table would until chance or a real question, and what happened on the way."""
    state, journal = after.copy(), Journal()
    state.journal = journal
    guesses = _guessed_hand(state)
    if state.rules.hidden_hands:
        _forget_places(state)
    for card in guesses:  # While they lie in the bag too, no draw of a guess can look certain.
        state.deck.bag.add(card)
    flow.settle(state)
    while state.result is None and state.step() is REFILL and _only_draws(state):
        flow.play(state, DRAW)
    if not takes_held_cards(journal.entries):
        for card in guesses:
            state.deck.bag.remove(card)
    return state, journal.entries


def _only_draws(state: State) -> bool:
    return all(action is DRAW or (action.offer is not None and action.offer.is_aside) for action in state.offered)


def takes_held_cards(entries: list[Entry]) -> bool:
    """With hidden hands, how many of these the deck held may be a guess."""
    return any(entry.source == "deck" and entry.card is not None and entry.card.is_held for entry in entries)


def _forget_places(state: State) -> None:
    """Each end of the deck stays only as far as the first card that the player does not know."""

    def known(end: tuple[Placed, ...]) -> tuple[Placed, ...]:
        return tuple(takewhile(lambda placed: placed.is_known_to(state.seat), end))

    deck = state.deck
    top, bottom = known(deck.top), known(deck.bottom[::-1])[::-1]
    deck.shuffle()
    for placed in top + bottom:
        deck.bag.remove(placed.card)
    deck.top, deck.bottom = top, bottom


def _guessed_hand(state: State) -> list[Card]:
    """The partner's hidden cards, unless every deal would give them the same ones."""
    known, held = known_to(state, state.seat), state.rules.held
    if known.unseen.count_among(held) == known.hidden_in_hand or len(cards_of(known.unseen.kinds & held)) < 2:
        return []
    hidden = state.at_seat(1 - state.seat).hand.copy()
    for card in known.partner.cards():
        hidden.remove(card)
    return hidden.cards()
