"""The engine's face: set a game up, list its moves, play one."""

from dreamwalk.engine.actions import Action
from dreamwalk.engine.coop import DEAL_POOL, DRAFT
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.goals import DEAL_GOALS
from dreamwalk.engine.hand import DEAL, EMPTY_LIMBO
from dreamwalk.engine.journal import Journal
from dreamwalk.engine.premonitions import REVEAL_PREMONITION
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.side_cards import ALL_PREMONITIONS
from dreamwalk.engine.state import NO_ACTIONS, State, empty_table
from dreamwalk.engine.steps import Chance, note_move
from dreamwalk.engine.turn import BEGIN_TURN


def set_up(rules: Rules, journal: Journal | None = None) -> State:
    """A game at its first chance step."""
    state = empty_table(rules)
    state.journal = journal
    state.push(BEGIN_TURN)
    if rules.coop:
        state.push(DRAFT)
    state.push(EMPTY_LIMBO)
    state.push(DEAL_POOL if rules.coop else DEAL)
    if rules.premonitions:
        state.face_down = ALL_PREMONITIONS
        for _ in range(rules.premonitions):
            state.push(REVEAL_PREMONITION)
    if rules.book:
        state.push(DEAL_GOALS)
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


def play(state: State, action: Action) -> None:
    """Play a move that is known to be legal."""
    step = state.pop()
    if not step.is_chance:
        note_move(state, step, action, False)
    step.apply(state, action)
    settle(state)


def chance_step(state: State) -> Chance:
    step = state.step()
    assert isinstance(step, Chance)
    return step


def deal(state: State, dealer: Dealer) -> None:
    """Let the dealer play until a player has to decide."""
    while is_at_chance(state):
        play(state, state.step().roll(state, dealer))
