"""The Book's Goals: a queue of the Doors to gain."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import GOAL, Action
from dreamwalk.engine.cards import COLORS, DOOR_OF, Card
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.pile import Pile
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Chance


def allows(state: State, door: Card) -> bool:
    return not state.goals or state.goals[0] is door


def close_goal(state: State, door: Card) -> None:
    if state.rules.book:
        state.goals = state.goals[1:]
        state.note("goal-closed", COLORS[door.color])


def reopen_goal(state: State, door: Card) -> None:
    if state.rules.book:
        state.goals = (door,) + state.goals  # noqa: RUF005
        state.note("goal-reopened", COLORS[door.color])


def _undealt(state: State) -> Pile:
    pile = Pile()
    for door in DOOR_OF:
        for _ in range(door.copies):
            pile.add(door)
    for door in state.goals:
        pile.remove(door)
    return pile


class DealGoal(Chance):
    def actions(self, state: State) -> list[Action]:
        undealt = _undealt(state)
        return [action for action in GOAL if undealt.has(action.card)]

    def copies(self, state: State, action: Action) -> i64:
        return _undealt(state).count(action.card)

    def roll(self, state: State, dealer: Dealer) -> Action:
        return GOAL[dealer.pick_goal(_undealt(state)).color]

    def apply(self, state: State, action: Action) -> None:
        state.goals += (action.card,)
        state.note("goal-dealt", COLORS[action.card.color])
        state.push(self)


DEAL_GOALS: Final = DealGoal("goal")
