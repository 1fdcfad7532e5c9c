"""The Doors on the table: counting them, losing one, and the test for a win."""

from mypy_extensions import i64

from dreamwalk.engine import goals
from dreamwalk.engine.cards import Card
from dreamwalk.engine.journal import Place
from dreamwalk.engine.state import State
from dreamwalk.engine.tower_row import is_aligned


def doors_gained(state: State) -> i64:
    return state.player.doors.size + state.partner.doors.size


def has_won(state: State) -> bool:
    return wins_with(state, doors_gained(state))


def wins_with(state: State, doors: i64) -> bool:
    return doors == state.rules.doors_needed and (not state.rules.towers or is_aligned(state.towers))


def lacks(state: State, door: Card) -> bool:
    """Whether the active player still needs a Door of this color."""
    return state.player.doors.count(door) < state.rules.doors_of_a_color


def refusal(state: State, door: Card) -> str:
    """Why this Door would go to Limbo instead of being gained: "goal", "twin", or "" if it would not."""
    if not goals.allows(state, door):
        return "goal"
    return "twin" if state.rules.coop and state.player.doors.has(door) else ""


def lose_door(state: State, door: Card, seat: i64) -> None:
    state.at_seat(seat).doors.remove(door)
    entry = state.to_limbo_from(door, Place.DOORS)
    if entry is not None:
        entry.owner = seat
    goals.reopen_goal(state, door)
