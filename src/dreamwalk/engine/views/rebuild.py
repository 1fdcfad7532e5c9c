"""From a view's values back to a state, for whoever must think about a position and may know only the view."""

from collections.abc import Mapping, Sequence
from typing import Any

from dreamwalk.engine.actions import ACTION_SPELLED, any_card
from dreamwalk.engine.base.turn import END_TURN, TURN
from dreamwalk.engine.bits import CARD_NAMED, CARDS, Pile, pile_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.deck import EVERYONE, Deck, Placed
from dreamwalk.engine.guessing import guessed
from dreamwalk.engine.labyrinth import Labyrinth
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import Result, State, empty_table
from dreamwalk.engine.steps import STEP_KEYED
from dreamwalk.engine.views.fit import blaming, check_moves, check_parts
from dreamwalk.engine.views.showing import HIDDEN, shown_zones
from dreamwalk.engine.zones import read_cards

Values = Mapping[str, Any]


def rebuild(rules: Rules, view: Values, guess: int) -> State:
    """A state that shows this view, or a `Misfit`. Hidden cards are dealt at random, by the number `guess`."""
    state = empty_table(rules)
    with blaming("seat"):
        state.seat = _count(view["seat"], rules.seats)
    with blaming("extra"):
        _resume_work(state, view)
        viewer = _count(view["extra"]["viewer"], rules.seats)
        unseen = _Unseen(view["extra"]["unseen"])
    _lay_out_seats(state, view, viewer, unseen)
    _lay_out_deck(state, view, viewer, unseen)
    _lay_out_table(state, view)
    check_parts(state, view)
    with blaming("legal"):
        state.offered = [ACTION_SPELLED[text] for text in view["legal"]]
        state = guessed(state, viewer, guess)
    check_moves(state, view)
    return state


def _count(value: object, below: int = 128) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise ValueError("out of range")
    return value


def _resume_work(state: State, view: Values) -> None:
    extra = view["extra"]
    state.owed, state.placed = _count(extra["owed"]), _count(extra["placed"])
    _count(len(extra["pending"]))  # Each stack of steps is kept for good.
    for key in extra["pending"] or [END_TURN.key]:
        state.push(STEP_KEYED[key])
    state.turns = _count(extra["turn"] - state.is_pending(TURN))
    state.result = Result(view["result"]) if view["result"] else None
    state.loss = str(extra["ran_out"] or "")


class _Unseen:
    """Fills the hidden places with any cards that can lie there, until they are dealt fairly."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self._cards = [card for card in CARDS if card.name in counts for _ in range(min(counts[card.name], card.room))]

    def take(self, kinds: int = -1) -> Card:
        return self._cards.pop([card.bit & kinds != 0 for card in self._cards].index(True))

    def fill(self, names: Sequence[str]) -> list[Card]:
        return [self.take() if name == HIDDEN else CARD_NAMED[name] for name in names]

    def rest(self) -> Pile:
        return pile_of(self._cards)


def _held(names: Sequence[str]) -> list[Card]:
    return read_cards(names, lambda card: card.is_held)


def _lay_out_seats(state: State, view: Values, viewer: int, unseen: _Unseen) -> None:
    rules, extra = state.rules, view["extra"]
    own, partner = state.at_seat(viewer), state.at_seat(1 - viewer)
    with blaming("extra"):
        own.shown, partner.shown = pile_of(_held(extra["known_to_partner"])), pile_of(_held(extra["partner_known"]))
    with blaming("hand"):
        own.hand = pile_of(_held(view["hand"]))
    with blaming("shared"):
        state.shared = pile_of(_held(view["shared"]))
    with blaming("partner"):
        cards = partner.shown.cards() if rules.hidden_hands else _held(view["partner"])
        partner.hand = pile_of(cards + [unseen.take(rules.held) for _ in range(len(view["partner"]) - len(cards))])
    for seat in range(rules.seats):
        player = state.at_seat(seat)
        with blaming("labyrinths"):
            for card in read_cards(view["labyrinths"][seat], lambda card: card.is_chamber):
                player.labyrinth = Labyrinth(card, player.labyrinth, rules.joker_places)
        with blaming("doors"):
            player.doors = pile_of([CARD_NAMED[f"{color}-door"] for color in view["doors"][seat]])


def _lay_out_deck(state: State, view: Values, viewer: int, unseen: _Unseen) -> None:
    def end(key: str) -> tuple[Placed, ...]:
        with blaming(key):
            names = view[key]
            face_up = view["extra"].get(f"{key}_face_up", [not state.rules.hidden_hands] * len(names))
            seats = [1 - viewer if name == HIDDEN else viewer for name in names]
            placed = zip(unseen.fill(names), seats, face_up, strict=True)
            return tuple(Placed(card, EVERYONE if is_open else seat) for card, seat, is_open in placed)

    top, bottom = end("top"), end("bottom")
    with blaming("looking"):
        state.looking = pile_of(unseen.fill(view["looking"]))
    state.deck = Deck(unseen.rest(), top, bottom)


def _lay_out_table(state: State, view: Values) -> None:
    with blaming("discard"):
        state.discard = pile_of(read_cards(view["discard"], any_card))
    with blaming("limbo"):
        state.limbo = pile_of(read_cards(view["limbo"], lambda card: not card.is_discardable))
    with blaming("drawn"):
        state.drawn = read_cards([view["drawn"]], lambda card: not card.is_held)[0] if view["drawn"] else None
    for zone in shown_zones(state.rules):
        with blaming("extra" if zone.is_extra else zone.key):
            shown = (view["extra"] if zone.is_extra else view)[zone.key]
            is_in_play = any(zone in module.zones for module in state.rules.modules)
            if shown and not is_in_play:
                raise ValueError("these rules have no such zone")
            if is_in_play:
                zone.put(state, zone.read(shown))
