"""Positions whose outcome is certain, and the score that goes with an outcome."""

from dreamwalk.engine.cards import COLORS, DOORS, TOWERS, of_color
from dreamwalk.engine.doors import doors_gained
from dreamwalk.engine.state import Result, State
from dreamwalk.engine.tower_row import longest_chain


def is_doomed(state: State) -> bool:
    """A Door, or all the Towers of one color, can never come back."""
    gone = state.discard.kinds | state.removed.kinds
    if gone & DOORS:
        return True
    if gone & TOWERS:
        for color in range(len(COLORS)):
            if TOWERS & of_color(color) & ~gone == 0:
                return True
    return False


def is_decided(state: State) -> bool:
    return state.result is not None or is_doomed(state)


def final_win(state: State) -> float:
    return 1.0 if state.result is Result.WON else 0.0


def final_score(state: State) -> float:
    """Below a half, how near a loss came; above it, how much deck a win left."""
    if state.result is Result.WON:
        return 0.5 + min(float(state.deck.size()), 50.0) / 100.0
    if state.rules.towers:
        return float(doors_gained(state) + longest_chain(state.towers)) / 24.0
    return float(doors_gained(state)) / 16.0
