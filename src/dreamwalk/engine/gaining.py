"""Gaining a Door, and the two ways to it: a run of three, and a Key."""

from typing import Final

from dreamwalk.engine import goals
from dreamwalk.engine.actions import PASS, SEARCH, UNLOCK, UNLOCK_SHARED, Action, Verb, offer
from dreamwalk.engine.cards import COLORS, DOOR_OF, KEY_OF, Card
from dreamwalk.engine.doors import has_won, refusal
from dreamwalk.engine.hand import release
from dreamwalk.engine.journal import Place
from dreamwalk.engine.premonitions import RESOLVE_PREMONITIONS
from dreamwalk.engine.spells import cast, offer_spells
from dreamwalk.engine.state import NO_ACTIONS, State
from dreamwalk.engine.steps import Choice


def gain_door(state: State, door: Card, source: Place) -> None:
    reason = refusal(state, door)
    if reason:
        entry = state.note("door-refused", reason)
        if entry is not None:
            entry.card = door
        state.to_limbo_from(door, source)
        return
    state.player.doors.add(door)
    state.moved(door, source, Place.DOORS)
    goals.close_goal(state, door)
    if has_won(state):  # The win comes before any Premonition.
        state.win()
    else:
        state.push(RESOLVE_PREMONITIONS)


class Search(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer_spells(state, [SEARCH, PASS])

    def apply(self, state: State, action: Action) -> None:
        if action.verb is Verb.CAST:
            cast(state, action, self)
        elif action is SEARCH:
            door = DOOR_OF[state.player.stretch_color()]
            state.shuffle()
            if state.deck.bag.has(door):
                state.deck.bag.remove(door)
                gain_door(state, door, Place.DECK)
            else:
                state.note("search-failed", COLORS[door.color])


class DrawnDoor(Choice):
    """Without a Key of its color nothing is asked, not even whether to cast."""

    def actions(self, state: State) -> list[Action]:
        door = state.drawn
        assert door is not None
        key = KEY_OF[door.color].bit
        actions = offer(offer([], UNLOCK, state.player.hand.kinds & key), UNLOCK_SHARED, state.shared.kinds & key)
        if not actions:
            return NO_ACTIONS
        actions.append(PASS)
        return offer_spells(state, actions)

    def apply(self, state: State, action: Action) -> None:
        if action.verb is Verb.CAST:
            cast(state, action, self)
        elif action is PASS:
            self.skip(state)
        else:
            state.discard_from(action.card, release(state, action))
            gain_door(state, state.release_drawn(), Place.DRAWN)

    def skip(self, state: State) -> None:
        state.to_limbo_from(state.release_drawn(), Place.DRAWN)


SEARCH_STEP: Final = Search("search")
DOOR_STEP: Final = DrawnDoor("door")
