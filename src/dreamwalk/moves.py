"""Moves as programs hold them."""

from dataclasses import dataclass

from dreamwalk.engine.actions import ACTION_SPELLED, Action


@dataclass(frozen=True, order=True, slots=True)
class Move:
    """One move. `str(move)` is its spelling, such as `play shared red-sun`, and the rest follows from that."""

    _text: str

    @property
    def verb(self) -> str:
        """Its first word."""
        return self._action().verb

    @property
    def card(self) -> str | None:
        """The first card that it names."""
        return self._action().card.name or None

    @property
    def source(self) -> str | None:
        """`"shared"`, `"kept"` or `"partner"`, where it says so."""
        return self._action().source or None

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move({self._text!r})"

    def _action(self) -> Action:
        return ACTION_SPELLED.get(self._text) or Action(self._text.partition(" ")[0], self._text)


def move_of(action: Action) -> Move:
    """Private."""
    move: Move = action.public or Move(action.text)
    action.public = move
    return move
