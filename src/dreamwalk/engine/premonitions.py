"""Dark Premonitions: their conditions and penalties."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import DISCARD, LOSE, LOSE_PARTNER, RESOLVE, REVEAL, Action, offer
from dreamwalk.engine.cards import (
    BLUE,
    BROWN,
    CHAMBERS,
    DOOR_OF,
    DOORS,
    GREEN,
    HAPPY_DREAM,
    KEYS,
    NIGHTMARE,
    RED,
    Card,
    first_of,
    of_color,
)
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.doors import doors_gained, lose_door, wins_with
from dreamwalk.engine.hand import replace_hand
from dreamwalk.engine.journal import Place
from dreamwalk.engine.pile import Pile
from dreamwalk.engine.side_cards import (
    ALL_COLORS,
    ANY_PAIR,
    FIVE_DOORS,
    PREMONITIONS,
    THREE_DOORS,
    TWO_BLUE,
    TWO_BROWN,
    TWO_GREEN,
    TWO_RED,
    Premonition,
)
from dreamwalk.engine.state import NO_ACTIONS, State
from dreamwalk.engine.steps import Chance, Choice


def doors_on_table(state: State) -> Pile:
    doors = state.player.doors.copy()
    doors.add_all(state.partner.doors)
    return doors


def _pairs(doors: Pile) -> i64:
    kinds: i64 = 0
    for door in DOOR_OF:
        if doors.count(door) >= 2:
            kinds |= door.bit
    return kinds


def conditions_met(doors: Pile) -> i64:
    """The set of Premonitions whose condition these Doors meet."""
    pairs = _pairs(doors)
    met: i64 = 0
    if pairs & DOOR_OF[RED].bit:
        met |= TWO_RED.bit
    if pairs & DOOR_OF[BLUE].bit:
        met |= TWO_BLUE.bit
    if pairs & DOOR_OF[GREEN].bit:
        met |= TWO_GREEN.bit
    if pairs & DOOR_OF[BROWN].bit:
        met |= TWO_BROWN.bit
    if pairs:
        met |= ANY_PAIR.bit
    if doors.kinds == DOORS:
        met |= ALL_COLORS.bit
    if doors.size >= 3:
        met |= THREE_DOORS.bit
    if doors.size >= 5:
        met |= FIVE_DOORS.bit
    return met


def met_with(state: State, door: Card) -> i64:
    """The face-up Premonitions whose condition would hold with this Door too on the table."""
    doors = doors_on_table(state)
    doors.add(door)
    return conditions_met(doors) & state.face_up


def set_off_by(state: State, door: Card) -> i64:
    """What gaining this Door would set off. The Door that wins sets off nothing."""
    return 0 if not state.face_up or wins_with(state, doors_gained(state) + 1) else met_with(state, door)


def offer_premonitions(table: list[Action], mask: i64) -> list[Action]:
    return [table[premonition.index] for premonition in PREMONITIONS if mask & premonition.bit]


class Reveal(Chance):
    def actions(self, state: State) -> list[Action]:
        return offer_premonitions(REVEAL, state.face_down)

    def roll(self, state: State, dealer: Dealer) -> Action:
        return REVEAL[dealer.pick_premonition(state.face_down).index]

    def apply(self, state: State, action: Action) -> None:
        premonition = PREMONITIONS[action.first]
        state.face_down &= ~premonition.bit
        state.face_up |= premonition.bit
        state.note("premonition-shown", premonition.name)


class Resolve(Choice):
    """Comes back after each penalty, so the conditions are looked at afresh."""

    def actions(self, state: State) -> list[Action]:
        if not state.face_up:
            return NO_ACTIONS
        return offer_premonitions(RESOLVE, state.face_up & conditions_met(doors_on_table(state)))

    def apply(self, state: State, action: Action) -> None:
        premonition = PREMONITIONS[action.first]
        state.face_up &= ~premonition.bit
        state.note("premonition-fired", premonition.name)
        state.push(self)
        _suffer(state, premonition)


def _suffer(state: State, premonition: Premonition) -> None:
    if premonition is TWO_RED:
        _search_and_discard(state, CHAMBERS & of_color(RED))
    elif premonition is TWO_BLUE:
        state.shuffle()
        state.owed = 2
        state.push(DISCARD_KEYS)
    elif premonition is TWO_GREEN:
        if state.discard.has(NIGHTMARE):
            state.discard.remove(NIGHTMARE)
            state.to_limbo_from(NIGHTMARE, Place.DISCARD)
    elif premonition is TWO_BROWN:
        state.push(FORFEIT_ONE)
    elif premonition is ANY_PAIR:
        state.push(FORFEIT_PAIRS)
    elif premonition is ALL_COLORS:
        _search_and_discard(state, HAPPY_DREAM.bit)
    elif premonition is THREE_DOORS:
        state.push(REVEAL_PREMONITION)
        replace_hand(state)
    else:
        state.push(REVEAL_PREMONITION)
        state.push(REVEAL_PREMONITION)


def _discard_from_deck(state: State, card: Card) -> None:
    state.deck.bag.remove(card)
    state.discard_from(card, Place.DECK)


def _search_and_discard(state: State, kinds: i64) -> None:
    state.shuffle()
    while state.deck.bag.kinds & kinds:
        _discard_from_deck(state, first_of(state.deck.bag.kinds & kinds))


class DiscardKeys(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer([], DISCARD, state.deck.bag.kinds & KEYS)

    def apply(self, state: State, action: Action) -> None:
        _discard_from_deck(state, action.card)
        state.owed -= 1
        if state.owed:
            state.push(self)

    def skip(self, state: State) -> None:
        state.owed = 0


class Forfeit(Choice):
    def __init__(self, key: str, each_pair: bool) -> None:
        super().__init__("forfeit", key)
        self.each_pair = each_pair

    def actions(self, state: State) -> list[Action]:
        kinds = _pairs(doors_on_table(state)) if self.each_pair else DOORS
        own = offer([], LOSE, state.player.doors.kinds & kinds)
        return offer(own, LOSE_PARTNER, state.partner.doors.kinds & kinds)

    def apply(self, state: State, action: Action) -> None:
        lose_door(state, action.card, 1 - state.seat if action.partner else state.seat)
        if self.each_pair:
            state.push(self)


REVEAL_PREMONITION: Final = Reveal("premonition")
RESOLVE_PREMONITIONS: Final = Resolve("resolve")
DISCARD_KEYS: Final = DiscardKeys("keys")
FORFEIT_ONE: Final = Forfeit("forfeit-one", False)
FORFEIT_PAIRS: Final = Forfeit("forfeit-pairs", True)
