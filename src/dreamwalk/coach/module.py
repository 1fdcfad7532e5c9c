"""The places where a module joins the coach's words. By default it says nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from dreamwalk.engine.actions import Action
from dreamwalk.engine.card import Card
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State

if TYPE_CHECKING:
    from dreamwalk.coach.options import Option
    from dreamwalk.coach.phrases import Phrase
    from dreamwalk.coach.reasons.spot import Spot

Decision = Sequence[tuple[str, Action]]  # Each step's name and its move.
ALL = 99


@dataclass(frozen=True)
class Look:
    """A step that arranges looked-at cards. Those that are kept and not put on top go beneath."""

    may_discard: int
    on_top: int


class Habit(NamedTuple):
    kind: str  # Of decision. Programs read these: see docs/coach.md.
    name: str


def steps_and_verbs(played: Option, best: Option) -> set[str]:
    """The step of a decision and the verbs of both answers, by which a module knows one as its own."""
    return {f"at {played.line[0][0]}", played.action.verb, best.action.verb}


class Reasons:
    looks: Mapping[str, Look] = MappingProxyType({})  # By step.

    def name(self, state: State, decision: Decision) -> list[Phrase] | None:
        """For a decision that its moves' fields do not name well enough."""
        return None

    def virtues(self, spot: Spot, option: Option) -> Iterable[Phrase]:
        """Of any move. They come before the base game's."""
        return ()

    def flaws(self, spot: Spot, option: Option) -> Iterable[Phrase]:
        """Of any move. They come after the base game's."""
        return ()

    def doom(self, spot: Spot, option: Option) -> Phrase | None:
        """Why no win is possible after this move."""
        return None

    def for_a_discard(self, spot: Spot) -> Iterable[Phrase]:
        """As the turn's action, whatever the card."""
        return ()

    def for_waiting_with(self, spot: Spot, door: Card) -> Iterable[Phrase]:
        """Why a card of this Door's color can be spared."""
        return ()

    def for_passing(self, spot: Spot, gaining: Action) -> Iterable[Phrase]:
        """Why a Door that this move would gain is better let go."""
        return ()

    def for_look(self, spot: Spot, top: list[Card]) -> Iterable[Phrase]:
        return ()

    def for_next_card(self, spot: Spot, card: Card) -> Iterable[Phrase]:
        """A look has put this card on top."""
        return ()

    def for_a_new_hand(self, spot: Spot) -> Iterable[Phrase]:
        return ()

    def habit(self, played: Option, best: Option) -> Habit | None:
        return None

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        """What the best move gives up that the other keeps, and what for."""
        return None

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        return None

    def plan(self, spot: Spot, option: Option, promised: Card | None) -> Phrase | None:
        """A later move that this one depends on. Its reason may have `promised` a Door."""
        return None

    def afterward(self, option: Option) -> Phrase | None:
        """What to do next, where the table would otherwise go on by itself."""
        return None

    def may_act_before_drawing(self, spot: Spot, option: Option) -> bool:
        return False


_BASE_LOOKS = {"prophecy": Look(1, ALL), "order": Look(0, ALL), "bottom": Look(0, 0)}


@cache
def reasons_of(rules: Rules) -> list[Reasons]:
    found = (defined_by(module.name, "dreamwalk.coach.modules", "REASONS") for module in rules.modules)
    return [reasons for reasons in found if reasons]


@cache
def looks_of(rules: Rules) -> dict[str, Look]:
    return _BASE_LOOKS | {step: look for reasons in reasons_of(rules) for step, look in reasons.looks.items()}
