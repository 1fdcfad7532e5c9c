"""The engine's face: set a game up, list its moves, play one."""

from collections.abc import Callable
from typing import Any

from mypy_extensions import i64

from dreamwalk.engine.actions import NO_ACTIONS, Action
from dreamwalk.engine.base.turn import BEGIN_TURN
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.journal import Journal
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State, empty_table
from dreamwalk.engine.steps import Cause, Chance, note_move, perform


def set_up(rules: Rules, journal: Journal | None = None) -> State:
    """A game at its first chance step."""
    state = empty_table(rules)
    state.journal = journal
    state.push(BEGIN_TURN)
    state.push_all(rules.dealing)
    state.push_all(rules.set_up)
    settle(state)
    return state


def settle(state: State) -> None:
    """Run chores and forced moves until a player or chance has a choice."""
    while state.result is None and state.step().proceed(state):
        pass


def is_at_chance(state: State) -> bool:
    return state.result is None and state.step().is_chance


def legal_actions(state: State) -> list[Action]:
    """The caller must not change the list."""
    if state.result is not None:
        return NO_ACTIONS
    step = state.step()
    return step.actions(state) if step.is_chance else state.offered


def sorted_actions(state: State) -> list[Action]:
    """The legal ones, sorted as text. For so few, inserting by hand is quicker than `sorted` with a key."""
    actions = legal_actions(state).copy()
    for end in range(1, len(actions)):
        action = actions[end]
        place: i64 = end
        while place > 0 and action.text < actions[place - 1].text:
            actions[place] = actions[place - 1]
            place -= 1
        actions[place] = action
    return actions


def legal_moves(state: State, make: Callable[[Action], Any]) -> list[Any]:
    """Their public forms. `make` is asked only for those that are not made yet."""
    return [make(action) if action.public is None else action.public for action in sorted_actions(state)]


def play(state: State, action: Action) -> None:
    """Play a move that is known to be legal."""
    step = state.pop()
    if not step.is_chance:
        note_move(state, step, action, False)
    perform(state, step, action)
    settle(state)


def why_not(state: State, action: Action) -> Cause | None:
    """Why a move is not among the legal ones. None if it only answers another question than this step's."""
    offer, rules = action.offer, state.rules
    if offer is not None and offer.word and not rules.has(offer.word):
        return Cause("needs-module", values={"word": offer.word, "verb": action.verb})
    for card in (action.card, action.other):
        if card.bit & ~rules.kinds:
            return Cause("not-in-these-rules", card)
    return (offer.why_not(state, action) if offer is not None else None) or state.step().why_not(state, action)


def chance_step(state: State) -> Chance:
    step = state.step()
    assert isinstance(step, Chance)
    return step


def deal(state: State, dealer: Dealer) -> None:
    """Let the dealer play until a player has to decide."""
    while is_at_chance(state):
        play(state, state.step().roll(state, dealer))
