"""What the Book adds to previews."""

from typing import TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.refill import REFILL
from dreamwalk.engine.card import Card
from dreamwalk.engine.deck import EVERYONE
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.modules.book.goals import GOALS
from dreamwalk.engine.modules.book.spells import (
    CAST,
    EXCHANGE,
    PARADOX_CARDS,
    PAY_AUTO,
    PLANNING_SPELL,
    PROPHECY_SPELL,
    SPELL_OFFER,
    SPELLS,
    Spell,
    can_pay,
    has_target,
)
from dreamwalk.engine.preview.moves import Preview, preview
from dreamwalk.engine.preview.previewer import DoorSlot, GainedDoors, News, Previewer, Trial
from dreamwalk.engine.state import State

_NO_TARGET = {"prophecy": "deck", "planning": "goals", "punishment": "nightmare"}


class Rescue(TypedDict):
    """How Parallel Planning gains a Door that misses its Goal."""

    moves: list[str]  # They end with the move itself.
    place: int  # The Goal that trades places with the first.
    then: Preview  # What the move does after that.


class BookMoveFacts(TypedDict, total=False):
    cost: int
    look: int
    reopens: bool
    rescue: Rescue


class SpellFacts(TypedDict):
    name: str
    cost: int
    move: str | None
    why: str | None


class BookFacts(TypedDict):
    spells: list[SpellFacts]


class BookPreviewer(Previewer):
    move_facts, table_facts = BookMoveFacts, BookFacts
    warning_notes = ("wrong-goal",)

    def news(self) -> dict[str, News]:
        return {
            "goal-dealt": News(joins="list"),
            "discard-to-removed": News(joins="list"),
            "door-refused-goal": News("bad"),
        }

    def move(self, trial: Trial) -> BookMoveFacts:
        if trial.action.offer is not SPELL_OFFER:
            rescue = _rescue(trial)
            return {"rescue": rescue} if rescue else {"reopens": bool(trial.noted("goal-reopened"))}
        is_prophecy = trial.action is CAST[PROPHECY_SPELL.index]
        return {"cost": trial.after.owed, "look": min(PARADOX_CARDS, trial.after.deck.size()) * is_prophecy}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> BookFacts:
        return {"spells": [_spell(state, spell, CAST[spell.index] in legal) for spell in SPELLS]}

    def door_slots(self, state: State, gained: GainedDoors) -> list[DoorSlot]:
        lit: list[DoorSlot] = [{"color": color, "lit": True, "goal": None, "seat": seat} for seat, color in gained]
        goals = enumerate(GOALS.of(state), 1)
        return lit + [{"color": door.hue, "lit": False, "goal": place, "seat": None} for place, door in goals]

    def notes(self, state: State, known: Knowledge, card: Card) -> list[str]:
        goals = GOALS.of(state)
        return ["next-goal" if goals[0] is card else "wrong-goal"] if card.is_door and goals else []

    def pause(self, state: State, known: Knowledge) -> str | None:
        """A Paradoxical Prophecy could bury the Nightmare that is known to come."""
        deck = state.deck
        end = deck.top or (() if deck.bag.size else deck.bottom)
        if state.step() is not REFILL or CAST[PROPHECY_SPELL.index] not in state.offered:
            return None
        if not end or not end[0].is_known_to(known.seat):
            return None
        if end[0].card is NIGHTMARE:
            return "nightmare"
        # Stopping for Nightmares alone would tell the partner which card it is.
        return "known" if state.rules.hidden_hands and end[0].known_to != EVERYONE else None


def _rescue(trial: Trial) -> Rescue | None:
    """The nearest Goal of that Door comes forward, so that the one it displaces stays near too."""
    state, cast = trial.before, CAST[PLANNING_SPELL.index]
    goals = GOALS.of(state)
    door = next((entry.card for entry in trial.noted("door-refused") if entry.name == "goal"), None)
    if door is None or door not in goals or cast not in state.step().actions(state):
        return None
    place = goals.index(door)
    planning = [cast, PAY_AUTO, EXCHANGE[0][place]]
    for action in planning:
        state = Trial.of(state, action).after
    then = preview(state, trial.action)
    if "door" not in then or then["door"]["outcome"] != "gained":
        return None
    return {"moves": [action.text for action in (*planning, trial.action)], "place": place + 1, "then": then}


def _spell(state: State, spell: Spell, is_offered: bool) -> SpellFacts:
    return {
        "name": spell.name,
        "cost": spell.cost(state.rules),
        "move": CAST[spell.index].text if is_offered else None,
        "why": None if is_offered else _why_not(state, spell),
    }


def _why_not(state: State, spell: Spell) -> str:
    if not can_pay(state, spell):
        return "cost"
    return "step" if has_target(state, spell) else _NO_TARGET[spell.name]


PREVIEWER = BookPreviewer()
