"""All that one seat may know."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, partial
from typing import Any, ClassVar

from dreamwalk.engine.guessing import guessed
from dreamwalk.engine.state import State
from dreamwalk.engine.views.fit import Misfit
from dreamwalk.engine.views.rebuild import rebuild
from dreamwalk.engine.views.shape import shapes
from dreamwalk.engine.views.showing import Showing, as_json, shown_zones
from dreamwalk.engine.zones import ZONES
from dreamwalk.errors import DreamwalkError, literal
from dreamwalk.moves import Move
from dreamwalk.text.plain import describe
from dreamwalk.text.rules import parse_rules
from dreamwalk.text.shapes import BadShape, Check, checker

Names = tuple[str, ...]


@dataclass(frozen=True, repr=False)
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
    # A game's view has one of its own, and works each value out when it is first asked for.
    _showing: ClassVar[Showing | None] = None

    @property
    def unseen(self) -> Mapping[str, int]:
        """How many of each card lie where this seat cannot place them; 0 for any other name."""
        return Counter((self._showing or Showing(state_from_view(self), viewer_of(self))).unseen())

    def __getattr__(self, name: str) -> Any:
        for zone in ZONES:
            if zone.key == name and not zone.is_extra:
                blank = ((),) * len(self.doors) if zone.shape == "seats" else zone.show(zone.blank)
                return self._zones.get(name, blank)
        raise AttributeError(f"a view has no attribute {name!r}")

    def __dir__(self) -> list[str]:
        return [*object.__dir__(self), *self._zones]

    def legal_moves(self) -> list[Move]:
        """`legal`, as moves."""
        return list(map(Move, self.legal))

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

    def __getstate__(self) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, values: list[Any]) -> None:
        vars(self).update(zip([each.name for each in fields(self)], values, strict=True))

    def __str__(self) -> str:
        return describe(self.to_dict())

    def __repr__(self) -> str:
        return f"<View of {self.rules} at step {self.step}>"


_FIELDS = [each.name for each in fields(View) if each.name != "_zones"]


@cache
def _checks(rules: str) -> dict[str, Check]:
    return {key: checker(shape) for key, shape in shapes(parse_rules(rules)).items()}


class _OnDemand:
    """As `functools.cached_property`, whose lock in Python 3.11 costs more than most values do."""

    def __init__(self, key: str, show: Callable[[Showing], object]) -> None:
        self._key, self._show = key, show

    def __get__(self, view: Any, owner: type) -> object:
        if view is None:
            return self
        value = view.__dict__[self._key] = self._show(view._showing)
        return value


def _later_zones(showing: Showing) -> dict[str, object]:
    zones = (zone for zone in shown_zones(showing.state.rules) if not zone.is_extra and zone.key not in _FIELDS)
    return {zone.key: showing.zone(zone) for zone in zones}


def _show_on_demand() -> None:
    shows = {zone.key: partial(Showing.zone, zone=zone) for zone in ZONES}
    for key in _FIELDS:
        setattr(View, key, _OnDemand(key, shows.get(key) or getattr(Showing, key)))
    setattr(View, "_zones", _OnDemand("_zones", _later_zones))  # noqa: B010


_show_on_demand()


def _values_of(view: View) -> dict[str, Any]:
    return {**{key: getattr(view, key) for key in _FIELDS}, **view._zones}


def _as_tuples(value: Any) -> Any:
    return tuple(_as_tuples(item) for item in value) if isinstance(value, list | tuple) else value


def view_of(state: State, viewer: int) -> View:
    """Private."""
    view = object.__new__(View)
    view.__dict__["_showing"] = Showing(state, viewer)
    return view


def viewer_of(view: View) -> int:
    """Private. For a view that `state_from_view` accepts."""
    viewer: int = view._showing.viewer if view._showing else view.extra["viewer"]
    return viewer


def state_from_view(view: View, guess: int = 0) -> State:
    """Private. A state that shows this view. Hidden cards are dealt at random, by the number `guess`."""
    if not isinstance(view, View):
        raise DreamwalkError("not-a-view", kind=type(view).__name__)
    if view._showing is not None:
        return guessed(view._showing.state, view._showing.viewer, guess)
    try:
        return rebuild(parse_rules(view.rules), _values_of(view), guess)
    except Misfit as misfit:
        if misfit.card:
            raise DreamwalkError("view-miscounts", card=misfit.card, found=misfit.found, wanted=misfit.wanted) from None
        raise DreamwalkError("view-inconsistent", name=misfit.part) from None
