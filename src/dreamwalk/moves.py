"""Moves as users hold them, and reading one from text."""

from dataclasses import dataclass
from functools import cache

from dreamwalk.engine.actions import ACTION_SPELLED, Action
from dreamwalk.engine.cards import CARD_NAMED, TOWERS
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.spelling import nearest, parts_of


@dataclass(frozen=True, order=True, slots=True)
class Move:
    """One move. `str(move)` is its spelling, such as `play red-sun`."""

    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move({self._text!r})"


@cache
def move_of(action: Action) -> Move:
    return Move(action.text)


def parse_move(move: Move | str) -> Action:
    """The engine's form of a well-spelled move, legal now or not."""
    if not isinstance(move, Move | str):
        raise DreamwalkError("move-not-text", move=quotable(move))
    text = str(move)
    action = ACTION_SPELLED.get(text) or _by_parts().get(tuple(parts_of(text)))
    if action is None:
        raise _unknown_move(text)
    return action


@cache
def _by_parts() -> dict[tuple[str, ...], Action]:
    return {tuple(parts_of(text)): action for text, action in ACTION_SPELLED.items()}


def _unknown_move(text: str) -> DreamwalkError:
    parts = parts_of(text)
    if not parts:
        return DreamwalkError("empty-move")
    card = CARD_NAMED.get("-".join(part for part in parts[1:] if part != "shared"))
    if parts[0] == "play" and card is not None:
        return DreamwalkError("tower-needs-side" if card.bit & TOWERS else "not-a-hand-card", card=card.name)
    vocabulary = {part for spelled in _by_parts() for part in spelled}
    mended = _by_parts().get(tuple(nearest(part, vocabulary) or part for part in parts[:8]))
    guess = mended.text if mended else nearest(text.lower().strip(), ACTION_SPELLED)
    if guess:
        return DreamwalkError("unknown-move-near", move=quotable(text.strip()), guess=guess)
    return DreamwalkError("unknown-move", move=quotable(text.strip()))
