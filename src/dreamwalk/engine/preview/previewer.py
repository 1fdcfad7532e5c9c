"""Where a module adds to previews."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple, TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.bits import Pile
from dreamwalk.engine.card import Card
from dreamwalk.engine.journal import Entry, Journal
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.module import Module
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.preview.ahead import played_ahead
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import perform

GainedDoors = tuple[tuple[int, str], ...]  # Seats and colors, in the order gained.


@dataclass(frozen=True)
class Trial:
    """A move's own effect, short of what follows it, which could turn on a guessed card."""

    before: State
    action: Action
    after: State
    entries: list[Entry]

    @classmethod
    def of(cls, state: State, action: Action) -> "Trial":
        after, journal = state.copy(), Journal()
        after.journal = journal
        perform(after, after.pop(), action)
        return cls(state, action, after, journal.entries)

    @cached_property
    def ahead(self) -> "Trial":
        """What is sure to follow it."""
        return Trial(self.after, self.action, *played_ahead(self.after))

    def noted(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]

    def moved(self, source: str | None = None, target: str | None = None) -> list[Card]:
        entries = [entry for entry in self.noted("card") if source in (None, entry.source)]
        return [entry.card for entry in entries if entry.card and target in (None, entry.target)]


class DoorSlot(TypedDict):
    color: str
    lit: bool
    goal: int | None  # Its place in the order of Doors still to gain, from 1, if the rules set one.
    seat: int | None


class News(NamedTuple):
    """How a kind of event is told: as good or bad news, and how neighbors of its kind share a sentence."""

    tone: Literal["plain", "good", "bad"] = "plain"
    joins: Literal["items", "list"] | None = None


class Previewer:
    """`move_facts` and `table_facts` are the `TypedDict`s that `move` and `table` return, for the page's types."""

    move_facts: type | None = None
    table_facts: type | None = None
    revelations: tuple[str, ...] = ()  # Its kinds of event that show the player something new, and so end a gesture.
    warning_notes: tuple[str, ...] = ()  # Those of its notes on a card that outweigh any other, and so come first.

    def news(self) -> Mapping[str, News]:
        """Its events that are not told in the usual way, by the names that `text/sentences.py` gives them."""
        return {}

    def move(self, trial: Trial) -> Mapping[str, object]:
        """Its keys of a move's preview. What is false, empty or zero is dropped."""
        return {}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> Mapping[str, object]:
        return {}

    def door_slots(self, state: State, gained: GainedDoors) -> list[DoorSlot] | None:
        """If it lays the Doors out in its own way."""
        return None

    def notes(self, state: State, known: Knowledge, card: Card) -> list[str]:
        """Words for what a card that is looked at would mean to the viewer."""
        return []

    def unplayable(self, state: State, card: Card) -> str | None:
        """A word for why one of its held cards cannot be played."""
        return None

    def pause(self, state: State, known: Knowledge) -> str | None:
        """At steps `draw` and `search`: a word for why the table should ask instead of going on."""
        return None

    def may_avert_loss(self, state: State, left: Pile) -> bool:
        """Whether it might yet save a turn in which the cards `left` cannot fill the hand."""
        return False


@cache
def previewer_of(module: Module) -> Previewer:
    return defined_by(module.name, "dreamwalk.engine.modules", "PREVIEWER", "preview") or Previewer()


def previewers(rules: Rules) -> list[Previewer]:
    return [previewer_of(module) for module in rules.modules]
