"""What the Premonitions add to previews."""

from typing import TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.doors import door_refusal, doors_on_table, lacks
from dreamwalk.engine.base.gaining import SEARCH, SEARCH_STEP
from dreamwalk.engine.bits import cards_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.modules.premonitions.conditions import premonitions_of, set_off_by
from dreamwalk.engine.preview.previewer import News, Previewer, Trial
from dreamwalk.engine.state import State


class PremonitionsMoveFacts(TypedDict, total=False):
    sets_off: list[str]


class PremonitionsFacts(TypedDict):
    armed: dict[str, list[str]]  # The Premonitions that the next Door could set off, each with those Doors' colors.


class PremonitionsPreviewer(Previewer):
    move_facts, table_facts = PremonitionsMoveFacts, PremonitionsFacts
    revelations = ("premonition-shown",)

    def news(self) -> dict[str, News]:
        return {
            "premonition-shown": News(joins="list"),
            "deck-to-drawn-happy-dream": News("good"),
            "premonition-banished": News("good"),
            "premonition-fired": News("bad"),
        }

    def move(self, trial: Trial) -> PremonitionsMoveFacts:
        return {"sets_off": [name for door in trial.moved(target="doors") for name in _setting_off(trial.before, door)]}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> PremonitionsFacts:
        armed: dict[str, list[str]] = {}
        for door in cards_of(state.rules.doors) if state.result is None else []:
            if _may_come_next(state, door):
                for name in _setting_off(state, door):
                    armed.setdefault(name, []).append(door.hue)
        return {"armed": armed}

    def pause(self, state: State, known: Knowledge) -> str | None:
        is_setting_off = state.step() is SEARCH_STEP and self.move(Trial.of(state, SEARCH))["sets_off"]
        return "premonition" if is_setting_off else None


def _setting_off(state: State, door: Card) -> list[str]:
    return [premonition.name for premonition in premonitions_of(set_off_by(state, door))]


def _may_come_next(state: State, door: Card) -> bool:
    """To either player."""
    if doors_on_table(state).count(door) == state.rules.deck.count(door):
        return False
    if not lacks(state, door):
        state = state.copy()
        state.change_seats()
    return not door_refusal(state, door)


PREVIEWER = PremonitionsPreviewer()
