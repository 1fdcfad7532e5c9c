"""A turn: act, refill, end."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import (
    DISCARD,
    DISCARD_SHARED,
    PLAY,
    PLAY_LEFT,
    PLAY_RIGHT,
    PLAY_SHARED,
    PLAY_SHARED_LEFT,
    PLAY_SHARED_RIGHT,
    Action,
    Verb,
    offer,
)
from dreamwalk.engine.cards import KEYS, MOONS, SUNS, Card, Symbol
from dreamwalk.engine.coop import SWAP_STEP
from dreamwalk.engine.gaining import SEARCH_STEP
from dreamwalk.engine.hand import empty_limbo, release
from dreamwalk.engine.journal import Place
from dreamwalk.engine.refill import REFILL
from dreamwalk.engine.spells import cast, offer_spells
from dreamwalk.engine.state import Labyrinth, Player, State
from dreamwalk.engine.steps import Choice, Chore
from dreamwalk.engine.taking import LOOK, ORDER, PROPHECY
from dreamwalk.engine.towers import build, offer_towers

RUN_LENGTH: Final[i64] = 3


def fitting_chambers(player: Player) -> i64:
    """The kinds of Chamber that may come next in this player's Labyrinth."""
    labyrinth = player.labyrinth
    if labyrinth is None:
        return SUNS | MOONS | KEYS
    if labyrinth.last.symbol is Symbol.SUN:
        return MOONS | KEYS
    return SUNS | KEYS if labyrinth.last.symbol is Symbol.MOON else SUNS | MOONS


class Turn(Choice):
    def proceed(self, state: State) -> bool:
        """A turn is asked even when it offers one move."""
        state.offered = self.actions(state)
        return False

    def actions(self, state: State) -> list[Action]:
        own, shared = state.player.hand.kinds, state.shared.kinds
        fitting = fitting_chambers(state.player)
        actions = offer([], PLAY, own & fitting)
        offer_towers(state, actions, own, PLAY_LEFT, PLAY_RIGHT)
        offer(actions, DISCARD, own)
        if shared:
            offer(actions, PLAY_SHARED, shared & fitting)
            offer_towers(state, actions, shared, PLAY_SHARED_LEFT, PLAY_SHARED_RIGHT)
            offer(actions, DISCARD_SHARED, shared)
        return offer_spells(state, actions)

    def apply(self, state: State, action: Action) -> None:
        if action.verb is Verb.CAST:
            cast(state, action, self)
            return
        state.turns += 1
        state.push(END_TURN)
        state.push(REFILL)
        source = release(state, action)
        if action.verb is Verb.DISCARD:
            _discard(state, action.card, source)
        elif action.card.symbol is Symbol.TOWER:
            build(state, action, source)
        else:
            _extend_labyrinth(state, action.card, source)


def _extend_labyrinth(state: State, card: Card, source: Place) -> None:
    player = state.player
    player.labyrinth = Labyrinth(card, player.labyrinth)
    state.moved(card, source, Place.LABYRINTH)
    if player.stretch() % RUN_LENGTH == 0:
        state.push(SEARCH_STEP)


def _discard(state: State, card: Card, source: Place) -> None:
    state.discard_from(card, source)
    if card.look:
        state.owed = card.look
        state.push(ORDER)
        if card.symbol is Symbol.KEY:
            state.push(PROPHECY)
        state.push(LOOK)
    if state.rules.coop:
        state.push(SWAP_STEP)


class BeginTurn(Chore):
    def run(self, state: State) -> None:
        state.note("turn")
        state.push(TURN)


class EndTurn(BeginTurn):
    def run(self, state: State) -> None:
        empty_limbo(state)
        if state.rules.coop:
            state.change_seats()
        super().run(state)


TURN: Final = Turn("turn")
BEGIN_TURN: Final = BeginTurn("begin-turn")
END_TURN: Final = EndTurn("end-turn")
