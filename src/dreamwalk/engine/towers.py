"""The Towers' moves: building the row, and what a Nightmare does to it."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import LOSE, SPARE, Action
from dreamwalk.engine.cards import TOWERS, first_of
from dreamwalk.engine.doors import has_won
from dreamwalk.engine.journal import Place
from dreamwalk.engine.state import NO_ACTIONS, State
from dreamwalk.engine.steps import Choice
from dreamwalk.engine.tower_row import fits_left, fits_right, is_aligned, may_fall


def offer_towers(state: State, actions: list[Action], kinds: i64, left: list[Action], right: list[Action]) -> None:
    kinds &= TOWERS
    while kinds:
        tower = first_of(kinds)
        if fits_left(state.towers, tower):
            actions.append(left[tower.index])
        if fits_right(state.towers, tower):
            actions.append(right[tower.index])
        kinds &= kinds - 1


def build(state: State, action: Action, source: Place) -> None:
    state.towers = (action.card, *state.towers) if action.left else (*state.towers, action.card)
    entry = state.moved(action.card, source, Place.TOWERS)
    if entry is not None:
        entry.name = "left" if action.left else "right"
    if has_won(state):
        state.win()


def is_threatened(state: State) -> bool:
    """Whether a Nightmare would ask for a Tower."""
    return len(state.towers) > 0 and (state.rules.dust or not is_aligned(state.towers))


class TowerFalls(Choice):
    """Ends every Nightmare that was suffered. With no Tower to ask for, the Nightmare is just discarded."""

    def actions(self, state: State) -> list[Action]:
        if not is_threatened(state):
            return NO_ACTIONS
        row = state.towers
        actions = [LOSE[row[place].index] for place in range(len(row)) if may_fall(row, place)]
        actions.append(SPARE)
        return actions

    def apply(self, state: State, action: Action) -> None:
        if action is SPARE:
            state.to_limbo_from(state.release_drawn(), Place.DRAWN)
            return
        state.towers = tuple([tower for tower in state.towers if tower is not action.card])
        state.discard_from(action.card, Place.TOWERS)
        self.skip(state)
        if has_won(state):
            state.win()

    def skip(self, state: State) -> None:
        state.discard_from(state.release_drawn(), Place.DRAWN)


TOWER_FALLS: Final = TowerFalls("tower")
