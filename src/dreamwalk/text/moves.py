"""Reading a move from text, and saying what is wrong with one that is misspelt."""

from functools import cache

from dreamwalk.engine.actions import ACTION_SPELLED, CHANCE_VERBS, Action
from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.card import NO_CARD
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.moves import Move
from dreamwalk.text.spelling import nearest, parts_of
from dreamwalk.words import catalog

_MOST_PARTS = 8


def parse_move(move: Move | str) -> Action:
    """The engine's form of a well-spelled move, legal now or not."""
    text = move._text if isinstance(move, Move) else move
    if not isinstance(text, str):
        raise DreamwalkError("move-not-text", move=quotable(text))
    action = ACTION_SPELLED.get(text) or _by_parts().get(tuple(parts_of(text)))
    if action is None:
        raise _unknown_move(text)
    return action


def leading_move(text: str) -> Action | None:
    """The move with which a line begins that goes on in other words."""
    parts = [part.rstrip(".,;:!?") for part in parts_of(text)[:_MOST_PARTS]]
    return next(filter(None, (_by_parts().get(tuple(parts[:size])) for size in range(len(parts), 0, -1))), None)


def _by_parts() -> dict[tuple[str, ...], Action]:
    return _index(len(ACTION_SPELLED))


@cache
def _index(moves: int) -> dict[tuple[str, ...], Action]:
    """Made again when a module has added `moves`."""
    return {tuple(parts_of(text)): action for text, action in ACTION_SPELLED.items()}


def _by_sorted_parts() -> dict[tuple[str, ...], Action]:
    """For the right words in the wrong order. Between two cards or two numbers, the order is the meaning."""
    by_parts = _by_parts().items()
    return {tuple(sorted(parts)): action for parts, action in by_parts if not _is_of_two(action)}


def _is_of_two(action: Action) -> bool:
    return action.other is not NO_CARD or len(action.numbers) > 1


def _unknown_move(text: str) -> DreamwalkError:
    parts = parts_of(text)
    if not parts:
        return DreamwalkError("empty-move")
    move = quotable(text.strip())
    if len(parts) > _MOST_PARTS:
        return DreamwalkError("unknown-move", move=move)
    vocabulary = {part for spelled in _by_parts() for part in spelled}
    mended = [part if part.isdigit() else nearest(part, vocabulary) or part for part in parts]
    if action := _by_parts().get(tuple(mended)) or _by_sorted_parts().get(tuple(sorted(mended))):
        return DreamwalkError("unknown-move-near", move=move, guess=action.text)
    if cause := _misused_word(mended if len(parts) > 1 else parts):
        return DreamwalkError("unknown-move-because", move=move, cause=cause)
    if guess := nearest(" ".join(parts), [each.text for each in ACTION_SPELLED.values() if not _is_of_two(each)], 0.8):
        return DreamwalkError("unknown-move-near", move=move, guess=guess)
    return DreamwalkError("unknown-move", move=move)


def _misused_word(parts: list[str]) -> DreamwalkError | None:
    """Right words in a move that cannot exist. The nearest spelling would be another move, so say what is wrong."""
    verb, *rest = parts
    if (card := CARD_NAMED.get("-".join(parts))) is not None:
        return DreamwalkError("card-needs-verb", card=card.name)
    fellows = [action for action in ACTION_SPELLED.values() if action.verb == verb]
    if not fellows:
        return None
    if not rest:
        return DreamwalkError("verb-needs-more", example=fellows[0].text)
    if f"errors.usage.{verb}" in catalog():
        return DreamwalkError(f"errors.usage.{verb}")
    around = {word for action in fellows for word in (action.source, action.side)}
    card = CARD_NAMED.get("-".join(part for part in rest if part not in around))
    if card is None:
        return None
    if sides := sorted({action.side for action in fellows if action.card is card} - {""}):
        return DreamwalkError("needs-side", card=card.name, first=sides[0], second=sides[-1])
    if verb in ("play", "discard", "take") and not card.is_held:
        return DreamwalkError("not-a-hand-card", card=card.name)
    if verb == "play":
        return DreamwalkError("chamber-has-no-side" if card.is_chamber else "cannot-be-played", card=card.name)
    if all(action.card is not card for action in fellows) and f"errors.wrong-card.{verb}" in catalog():
        return DreamwalkError(f"errors.wrong-card.{verb}", card=card.name)
    return None


def is_chance(spelling: str) -> bool:
    return parse_move(spelling).verb in CHANCE_VERBS
