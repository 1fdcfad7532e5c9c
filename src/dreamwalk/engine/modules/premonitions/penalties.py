"""Turning a Premonition up, and suffering it."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import DISCARD, NO_ACTIONS, Action, named, offer
from dreamwalk.engine.base.cards import DOOR_OF, NIGHTMARE
from dreamwalk.engine.base.doors import doors_on_table, lose_door
from dreamwalk.engine.base.hand import replace_hand
from dreamwalk.engine.base.nightmare import LOSE, LOSE_PARTNER, why_not_lose_door
from dreamwalk.engine.bits import first_of, kinds_of, of_color
from dreamwalk.engine.card import COLORS, RED, Card
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.modules.premonitions.conditions import (
    ALL_COLORS,
    ANY_PAIR,
    FACE_UP,
    FIVE_DOORS,
    HAPPY_DREAM,
    PREMONITIONS,
    THREE_DOORS,
    TWO_BLUE,
    TWO_BROWN,
    TWO_GREEN,
    TWO_RED,
    Premonition,
    conditions_met,
    face_down,
    offer_premonitions,
    paired_colors,
    put_away,
)
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Cause, Chance, Choice

_STREAM: Final = 2
REVEAL: Final = [named("premonition", each.name, each.index) for each in PREMONITIONS]
RESOLVE: Final = [named("resolve", each.name, each.index) for each in PREMONITIONS]


class Reveal(Chance):
    def actions(self, state: State) -> list[Action]:
        return offer_premonitions(REVEAL, face_down(state))

    def roll(self, state: State, dealer: Dealer) -> Action:
        while True:
            premonition = PREMONITIONS[dealer.stream(_STREAM).bits(3)]
            if face_down(state) & premonition.bit:
                return REVEAL[premonition.index]

    def apply(self, state: State, action: Action) -> None:
        FACE_UP.put(state, FACE_UP.of(state) | PREMONITIONS[action.first].bit)
        state.note("premonition-shown", action.name)

    def why_not(self, state: State, action: Action) -> Cause | None:
        return Cause("already-turned", values={"name": action.name}) if action.verb == "premonition" else None


class Resolve(Choice):
    """Comes back after each penalty, so the conditions are looked at afresh."""

    def actions(self, state: State) -> list[Action]:
        face_up = FACE_UP.of(state)
        return offer_premonitions(RESOLVE, face_up & conditions_met(doors_on_table(state))) if face_up else NO_ACTIONS

    def apply(self, state: State, action: Action) -> None:
        put_away(state, PREMONITIONS[action.first], "premonition-fired")
        state.push(self)
        _suffer(state, PREMONITIONS[action.first])

    def why_not(self, state: State, action: Action) -> Cause | None:
        if action.verb != "resolve":
            return None
        is_face_up = FACE_UP.of(state) & PREMONITIONS[action.first].bit
        return Cause("not-set-off" if is_face_up else "not-face-up", values={"name": action.name})


def _suffer(state: State, premonition: Premonition) -> None:
    if premonition is TWO_RED:
        _search_and_discard(state, state.rules.chambers & of_color(RED))
    elif premonition is TWO_BLUE:
        state.shuffle()
        state.owed = 2
        state.push(DISCARD_KEYS)
    elif premonition is TWO_GREEN:
        if state.discard.has(NIGHTMARE):
            state.discard.remove(NIGHTMARE)
            state.to_limbo_from(NIGHTMARE, "discard")
    elif premonition is TWO_BROWN:
        state.push(FORFEIT_ONE)
    elif premonition is ANY_PAIR:
        state.push(_FORFEIT_PAIRS[0])
    elif premonition is ALL_COLORS:
        _search_and_discard(state, HAPPY_DREAM.bit)
    elif premonition is THREE_DOORS:
        state.push(REVEAL_PREMONITION)
        replace_hand(state)
    else:
        assert premonition is FIVE_DOORS
        state.push(REVEAL_PREMONITION)
        state.push(REVEAL_PREMONITION)


def _discard_from_deck(state: State, card: Card) -> None:
    state.deck.bag.remove(card)
    state.discard_from(card, "deck")


def _search_and_discard(state: State, kinds: i64) -> None:
    state.shuffle()
    while state.deck.bag.kinds & kinds:
        _discard_from_deck(state, first_of(state.deck.bag.kinds & kinds))


class DiscardKeys(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer([], DISCARD, self.searched(state) & state.deck.bag.kinds)

    def searched(self, state: State) -> i64:
        return state.rules.keys

    def apply(self, state: State, action: Action) -> None:
        _discard_from_deck(state, action.card)
        state.owed -= 1
        if state.owed:
            state.push(self)

    def skip(self, state: State) -> None:
        state.owed = 0

    def why_not(self, state: State, action: Action) -> Cause | None:
        if action.verb != "discard" or action.source:
            return None
        return Cause("not-in-deck" if action.card.is_key else "keys-only", action.card)


class Forfeit(Choice):
    def doors(self, state: State) -> i64:
        return state.rules.doors

    def actions(self, state: State) -> list[Action]:
        kinds = self.doors(state)
        own = offer([], LOSE, state.player.doors.kinds & kinds)
        return offer(own, LOSE_PARTNER, state.partner.doors.kinds & kinds)

    def apply(self, state: State, action: Action) -> None:
        lose_door(state, action.card, 1 - state.seat if action.source else state.seat)

    def why_not(self, state: State, action: Action) -> Cause | None:
        if action.verb != "lose" or not action.card.is_door:
            return None
        return why_not_lose_door(state, action) or Cause("not-a-pair", action.card)


class ForfeitPairs(Forfeit):
    """A color of three Doors is still a pair after it has paid, so there is a step for each set of such colors."""

    def __init__(self, paid: i64) -> None:
        super().__init__("forfeit", "pick", key=f"forfeit-pairs-{paid}" if paid else "forfeit-pairs")
        self.paid = paid

    def doors(self, state: State) -> i64:
        colors = paired_colors(doors_on_table(state)) & ~self.paid
        return kinds_of([door for door in DOOR_OF if colors >> door.color & 1])

    def apply(self, state: State, action: Action) -> None:
        super().apply(state, action)
        state.push(_FORFEIT_PAIRS[(self.paid | 1 << action.card.color) & paired_colors(doors_on_table(state))])


REVEAL_PREMONITION: Final = Reveal("premonition")
RESOLVE_PREMONITIONS: Final = Resolve("resolve", "options")
DISCARD_KEYS: Final = DiscardKeys("keys", "pick", continues="keys")
DISCARD_KEYS.is_search = True
FORFEIT_ONE: Final = Forfeit("forfeit", "pick", key="forfeit-one")
_FORFEIT_PAIRS: Final = [ForfeitPairs(paid) for paid in range(1 << len(COLORS))]
