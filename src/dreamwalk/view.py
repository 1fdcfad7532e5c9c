"""All that one seat may know."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from dreamwalk.engine.state import State
from dreamwalk.engine.views.fit import Misfit
from dreamwalk.engine.views.rebuild import rebuild
from dreamwalk.engine.views.shape import shapes
from dreamwalk.engine.views.showing import as_json, show
from dreamwalk.engine.zones import ZONES
from dreamwalk.errors import DreamwalkError, literal
from dreamwalk.moves import Move
from dreamwalk.text.plain import describe
from dreamwalk.text.rules import parse_rules
from dreamwalk.text.shapes import BadShape, Check, checker

Names = tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """One seat's knowledge. Its attributes are the keys of `to_dict`, with tuples for lists."""

    rules: str
    step: str
    seat: int
    result: str | None
    legal: Names
    hand: Names
    shared: Names
    partner: Names
    labyrinths: tuple[Names, ...]
    doors: tuple[Names, ...]
    deck: int
    top: Names
    bottom: Names
    drawn: str | None
    looking: Names
    discard: Names
    limbo: Names
    removed: Names
    goals: Names
    towers: Names
    premonitions: Names
    extra: Mapping[str, Any] = field(hash=False)
    _zones: Mapping[str, Any] = field(default_factory=dict, hash=False)  # Those of later modules in play.

    def __getattr__(self, name: str) -> Any:
        if name == "_zones":  # A view that was pickled before there were any.
            return {}
        for zone in ZONES:
            if zone.key == name and not zone.is_extra:
                blank = ((),) * len(self.doors) if zone.shape == "seats" else zone.show(zone.blank)
                return self._zones.get(name, blank)
        raise AttributeError(f"a view has no attribute {name!r}")

    def __dir__(self) -> list[str]:
        return [*object.__dir__(self), *self._zones]

    def legal_moves(self) -> list[Move]:
        """`legal`, as moves."""
        return [Move(text) for text in self.legal]

    def to_dict(self) -> dict[str, Any]:
        return {key: as_json(value) for key, value in _values_of(self).items()}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The inverse of `to_dict`, also after a trip through JSON."""
        if not isinstance(data, Mapping):
            raise DreamwalkError("view-not-mapping")
        if "rules" not in data:
            raise DreamwalkError("view-lacks-key", name="rules")
        rules = parse_rules(data["rules"])
        values: dict[str, Any] = {"rules": str(rules)}
        for key, check in _checks(str(rules)).items():
            if key not in data:
                raise DreamwalkError("view-lacks-key", name=key)
            try:
                check(data[key])
            except BadShape:
                raise DreamwalkError("view-bad-value", name=key, value=literal(data[key])) from None
            values[key] = as_json(dict(data[key])) if key == "extra" else _as_tuples(data[key])
        return cls(**{key: values.pop(key) for key in _FIELDS}, _zones=values)

    def __str__(self) -> str:
        return describe(self.to_dict())

    def __repr__(self) -> str:
        return f"<View of {self.rules} at step {self.step}>"


_FIELDS = [each.name for each in fields(View) if each.name != "_zones"]


@cache
def _checks(rules: str) -> dict[str, Check]:
    return {key: checker(shape) for key, shape in shapes(parse_rules(rules)).items()}


def _values_of(view: View) -> dict[str, Any]:
    return {**{key: getattr(view, key) for key in _FIELDS}, **view._zones}


def _as_tuples(value: Any) -> Any:
    return tuple(_as_tuples(item) for item in value) if isinstance(value, list | tuple) else value


def view_of(state: State, viewer: int) -> View:
    """Private."""
    values = show(state, viewer)
    return View(**{key: values.pop(key) for key in _FIELDS}, _zones=values)


def state_from_view(view: View, guess: int = 0) -> State:
    """Private. A state that shows this view. Hidden cards are dealt at random, by the number `guess`."""
    if not isinstance(view, View):
        raise DreamwalkError("not-a-view", kind=type(view).__name__)
    try:
        return rebuild(parse_rules(view.rules), _values_of(view), guess)
    except Misfit as misfit:
        if misfit.card:
            raise DreamwalkError("view-miscounts", card=misfit.card, found=misfit.found, wanted=misfit.wanted) from None
        raise DreamwalkError("view-inconsistent", name=misfit.part) from None
