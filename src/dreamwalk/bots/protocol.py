"""What a bot is, and which views it can be asked about."""

from typing import Protocol

from dreamwalk.errors import DreamwalkError
from dreamwalk.moves import Move
from dreamwalk.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""


def check_asked(view: View) -> View:
    """The view, if its seat has a decision to make."""
    if not isinstance(view, View):
        raise DreamwalkError("not-a-view", kind=type(view).__name__)
    if view.result is not None:
        raise DreamwalkError("bots.game-over")
    if not view.legal and view.extra.get("viewer") != view.seat:
        raise DreamwalkError("bots.not-asked", seat=view.seat)
    if not view.legal:
        raise DreamwalkError("bots.chance-step", step=view.step)
    return view
