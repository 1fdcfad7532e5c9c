"""Proofs that a position is lost whatever is played and drawn, or can be won whatever is drawn."""

from mypy_extensions import i64

from dreamwalk.bots.fast.habit import habits_of, recovered_kinds
from dreamwalk.bots.fast.survey import run_progress
from dreamwalk.bots.fast.verdict import is_doomed
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import DOOR_OF, KEY_OF, MOON_OF, SUN_OF
from dreamwalk.engine.base.doors import doors_on_table
from dreamwalk.engine.base.gaining import SEARCH_STEP, door_of_run
from dreamwalk.engine.card import Card
from dreamwalk.engine.flow import legal_actions, play
from dreamwalk.engine.labyrinth import RUN_LENGTH
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import Result, State


def can_prove(rules: Rules) -> bool:
    """A module that says nothing of itself might bring a Door back, so nothing is proved with it in play."""
    return all(habits.is_known for habits in habits_of(rules))


def is_hopeless(state: State) -> bool:
    """Needs no hidden card."""
    if state.result is not None:
        return state.result is Result.LOST
    return can_prove(state.rules) and (is_doomed(state) or door_out_of_reach(state) is not None)


def door_out_of_reach(state: State) -> Card | None:
    """One for which too few Keys and Chambers of its color are left."""
    if not can_prove(state.rules) or any(habits.stretches_cards for habits in habits_of(state.rules)):
        return None
    left, doors = state.deck.contents(), doors_on_table(state)
    for pile in [state.player.hand, state.partner.hand, state.shared, state.looking]:
        left.add_all(pile)
    for door in DOOR_OF:
        color = door.color
        suns, moons = left.count(SUN_OF[color]), left.count(MOON_OF[color])
        begun = run_progress(state.player, color) + run_progress(state.partner, color)
        if state.is_pending(SEARCH_STEP) and door_of_run(state) is door:
            begun += RUN_LENGTH
        # A new run with no Key needs both a Sun and a Moon.
        runs = min((suns + moons + begun) // RUN_LENGTH, min(suns, moons) + begun)
        if left.count(KEY_OF[color]) + runs < state.rules.deck.count(door) - doors.count(door):
            return door
    return None


class Prover:
    """Tries every move and every draw, and gives up when its budget of positions is spent."""

    def __init__(self, budget: i64) -> None:
        self.budget = budget

    def is_lost(self, state: State) -> bool:
        if is_hopeless(state):
            return True
        if state.result is not None:
            return False
        for action in _tried(state):  # noqa: SIM110
            if self.budget <= 0 or not self.is_lost(self._after(state, action)):
                return False
        return True

    def is_won(self, state: State) -> bool:
        if state.result is Result.WON:
            return True
        if is_hopeless(state):
            return False
        is_chance = state.step().is_chance
        for action in _tried(state):
            if self.budget <= 0:
                return False
            if self.is_won(self._after(state, action)) != is_chance:
                return not is_chance
        return is_chance

    def _after(self, state: State, action: Action) -> State:
        self.budget -= 1
        after = state.copy()
        play(after, action)
        return after


def _tried(state: State) -> list[Action]:
    for habits in habits_of(state.rules):
        actions = habits.enough_to_try(state, recovered_kinds(state.rules)) if can_prove(state.rules) else None
        if actions is not None:
            return actions
    return legal_actions(state)
