"""A state as it may be for all that one seat knows: the cards that are hidden from it are dealt anew."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import NO_ACTIONS
from dreamwalk.engine.bits import Pile, cards_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.dealer import FURTHER_STREAMS, Stream, stream_of
from dreamwalk.engine.deck import Placed
from dreamwalk.engine.known_to import known_to
from dreamwalk.engine.state import State

_GUESSING_STREAM: Final[i64] = 2 * FURTHER_STREAMS
_ANY: Final[i64] = -1


def guessed(state: State, seat: i64, seed: i64) -> State:
    """A copy that depends only on what the seat knows, and on the seed. Every deal that fits is as likely."""
    twin = state.copy()
    if not state.rules.hidden_hands:
        return twin
    known, stream, deck = known_to(state, seat), stream_of(seed, _GUESSING_STREAM), twin.deck
    hand, is_choice = known.partner.copy(), state.result is None and not state.step().is_chance
    is_asked = is_choice and seat == state.seat
    if is_asked and state.offered and state.step().searched(state):
        bag = _after_search(state, known.unseen, hand, known.hidden_in_hand, stream)
    else:
        bag = known.unseen.copy()
        # The hand comes first, since only some cards can lie there.
        for _ in range(known.hidden_in_hand):
            hand.add(_take(bag, state.rules.held, stream))
    twin.at_seat(1 - seat).hand, deck.bag = hand, bag
    deck.top, deck.bottom = _dealt(deck.top, seat, bag, stream), _dealt(deck.bottom, seat, bag, stream)
    if known.hidden_in_look:
        twin.looking.clear()
        for _ in range(known.hidden_in_look):
            twin.looking.add(_take(bag, _ANY, stream))
    if not is_asked:  # The partner's moves would tell their cards.
        twin.offered = twin.step().actions(twin) if is_choice else NO_ACTIONS
    return twin


def _take(pile: Pile, kinds: i64, stream: Stream) -> Card:
    place = stream.below(pile.count_among(kinds))
    for card in cards_of(pile.kinds & kinds):
        place -= pile.count(card)
        if place < 0:
            pile.remove(card)
            return card
    raise ValueError("no card is left for a hidden place")


def _dealt(end: tuple[Placed, ...], seat: i64, bag: Pile, stream: Stream) -> tuple[Placed, ...]:
    return tuple([each if each.is_known_to(seat) else Placed(_take(bag, _ANY, stream), each.known_to) for each in end])


def _after_search(state: State, unseen: Pile, hand: Pile, hidden: i64, stream: Stream) -> Pile:
    """Fills the partner's hand, and returns the rest. The moves on offer show which kinds the shuffled deck holds."""
    found: i64 = 0
    for action in state.offered:
        found |= action.card.bit
    free = unseen.copy()
    for card in unseen.cards():
        if card.bit & state.step().searched(state) & ~found:
            free.remove(card)
            hand.add(card)
            hidden -= 1
    spare: i64 = 0  # The kinds of which the hand may have some.
    room: i64 = 0
    for card in cards_of(free.kinds & state.rules.held):
        copies = free.count(card) - (1 if card.bit & found else 0)
        spare, room = spare | (card.bit if copies else 0), room + copies
    if not 0 <= hidden <= room or found & ~free.kinds:
        raise ValueError("no deal fits the search")
    while True:  # Setting a copy of each found kind aside would make its others too rare in the hand.
        bag = free.copy()
        taken = [_take(bag, spare, stream) for _ in range(hidden)]
        if not found & ~bag.kinds:
            for card in taken:
                hand.add(card)
            return bag
