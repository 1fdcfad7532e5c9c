"""What a match is for. Each feature declares its own kind, and nothing else asks for a kind by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict, cast, get_args

from dreamwalk.app.match import About, Match, actions
from dreamwalk.app.match.actions import Change
from dreamwalk.bots.stages import expert_knows
from dreamwalk.text.rules import parse_rules

if TYPE_CHECKING:
    from dreamwalk.app.match.table import Table
    from dreamwalk.app.store.matches import Matches
    from dreamwalk.coach.judging import Verdict

Feature = Literal["daily", "journey", "lessons", "practice", "study", "paper", "phones"]
Coaching = Literal["adviser", "board", "puzzle", "expert"]
Offer = Literal["replay", "share", "export", "give-up", "study"]
# Whether a game's end is still to go into the statistics. One on paper goes in apart, and an undo takes it out.
Counting = Literal["open", "settled", "paper", "never"]
EVERY_OFFER: tuple[Offer, ...] = get_args(Offer)


class Allows(TypedDict):
    """What the page needs to know of a kind."""

    feature: Feature | None
    badge: str | None
    coach: Coaching | None
    menu: list[Offer]
    names_draws: bool
    own_pause: bool
    travels: bool


@dataclass(frozen=True, eq=False)
class Kind:
    name: str  # As it is stored.
    feature: Feature | None = None  # The part of the page that serves it.
    subject: str = ""  # Its keys of `About`, whose values make the game's tag. Only the last value may have spaces.
    is_tag: Callable[[str], bool] = lambda _tag: True  # An import refuses a game or a result with any other.
    is_listed: bool = True  # It has a result, and is in the list of games and in an export.
    counts: Literal["open", "paper", "never"] = "never"  # Where its first result goes.
    is_passing: bool = False  # Only a player's latest ones are kept.
    badge: str | None = None  # The word that marks it in a list, as a key under `shell.games`.
    names_draws: bool = False  # It has no seed, so chance is the player's move.
    is_open_book: bool = False  # It was made of known cards, so hidden hands keep no secret.
    forgives_slips: bool = False  # An undo or a deletion only mends a wrong tap, so neither counts against the player.
    travels: bool = False  # Each of two phones holds it all. Nothing tells its seed until its end, which is final.
    own_pause: bool = False  # Its feature says when to stop before a draw, and the player's setting does not.
    coach: Coaching | None = "adviser"
    menu: tuple[Offer, ...] = EVERY_OFFER
    gesture: "Callable[[Matches, Match, int, int, Sequence[str], bool], Change]" = actions.gesture
    undo: "Callable[[Matches, Match, int, int], Change]" = actions.undo
    add_to_table: "Callable[[Match, Table], None]" = lambda _match, _table: None  # Fills in its own fields.
    # For a kind with a script: how much of it is left, by the tag and the lines. One under way is exported.
    steps_left: Callable[[str, Sequence[str]], int] | None = None
    # Hears the coach's verdict on a move, or None for a hint.
    note_advice: "Callable[[Matches, Match, Verdict | None], None]" = lambda _matches, _match, _verdict: None

    def about(self, tag: str) -> About:
        keys = self.subject.split()
        return cast(About, dict(zip(keys, tag.split(maxsplit=len(keys) - 1), strict=False)))

    def tag(self, about: About) -> str:
        return " ".join(str(about.get(key, "")) for key in self.subject.split()).strip()

    def counting(self, has_result: bool) -> Counting:
        return "settled" if self.counts == "open" and has_result else self.counts

    def allows(self, rules: str, is_over: bool) -> Allows:
        withheld = {"give-up"} if is_over else set()
        if parse_rules(rules).hidden_hands and not is_over:
            withheld |= {"share", "export", "study"}
        if self.travels and not is_over:
            withheld |= {"share", "export"}
        if not expert_knows(rules):
            withheld.add("study")
        return {
            "feature": self.feature,
            "badge": self.badge,
            "coach": self.coach,
            "menu": [offer for offer in self.menu if offer not in withheld],
            "names_draws": self.names_draws,
            "own_pause": self.own_pause,
            "travels": self.travels,
        }


_KINDS: dict[str, Kind] = {}


def declare(kind: Kind) -> Kind:
    assert kind.name not in _KINDS
    _KINDS[kind.name] = kind
    return kind


def kind_named(name: str) -> Kind:
    """An export may bring a kind that this release lacks. Such a game is listed, and not counted."""
    return _KINDS.get(name) or Kind(name)


def of_kinds(test: Callable[[Kind], bool]) -> str:
    """SQL for the rows whose `kind` passes the test."""
    undeclared = test(Kind(""))
    others = ", ".join(f"'{name}'" for name, kind in _KINDS.items() if test(kind) != undeclared)
    return f"kind {'NOT IN' if undeclared else 'IN'} ({others})"


FREE = declare(Kind("free", subject="challenge", counts="open"))
# A game opened from a record is left out of the statistics: it may be another's, or one that is counted already.
IMPORTED = declare(Kind("import", badge="from-record"))
