"""What each key of a view may hold. Whether the parts fit together is `rebuild`'s business."""

from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal

from dreamwalk.engine.actions import ACTION_SPELLED
from dreamwalk.engine.bits import CARD_NAMED, cards_of
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.steps import STEP_KEYED
from dreamwalk.engine.views.showing import HIDDEN, shown_zones
from dreamwalk.engine.zones import Zone

_DEEPEST_EXTRA = 8


def shapes(rules: Rules) -> dict[str, object]:
    """For every key but `rules`, as an annotation whose extras are tests."""
    seats, most_cards = rules.seats, rules.deck.size + rules.optional.size
    card: Any = _one_of(CARD_NAMED)
    maybe_hidden: Any = _one_of({*CARD_NAMED, HIDDEN})
    color: Any = _one_of([door.hue for door in cards_of(rules.doors)])
    move: Any = _one_of(ACTION_SPELLED)
    return {
        "step": _one_of({"over", *(step.name for step in STEP_KEYED.values())}),
        "seat": Annotated[int, lambda seat: 0 <= seat < seats],
        "result": Literal["won", "lost", None],
        "legal": list[move],
        **dict.fromkeys(("hand", "shared", "discard", "limbo"), list[card]),
        **dict.fromkeys(("partner", "top", "bottom", "looking"), list[maybe_hidden]),
        "labyrinths": Annotated[list[list[card]], lambda rows: len(rows) == seats],
        "doors": Annotated[list[list[color]], lambda rows: len(rows) == seats],
        "deck": Annotated[int, lambda size: 0 <= size <= most_cards],
        "drawn": card | None,
        **{zone.key: Annotated[object, _read_by(zone, seats)] for zone in shown_zones(rules) if not zone.is_extra},
        "extra": Annotated[object, lambda extra: isinstance(extra, Mapping) and _is_json(dict(extra), _DEEPEST_EXTRA)],
    }


def _one_of(names: Collection[str]) -> object:
    return Annotated[str, lambda name: name in names]


def _read_by(zone: Zone, seats: int) -> Callable[[Any], bool]:
    def is_valid(value: Any) -> bool:
        try:
            zone.read(value)
        except (LookupError, TypeError, ValueError):
            return False
        return zone.shape != "seats" or len(value) == seats

    return is_valid


def _is_json(value: object, depth: int) -> bool:
    if isinstance(value, dict):
        return all(isinstance(key, str) for key in value) and _is_json(list(value.values()), depth)
    if isinstance(value, list | tuple):
        return depth > 0 and all(_is_json(item, depth - 1) for item in value)
    return value is None or isinstance(value, str | int | float)
