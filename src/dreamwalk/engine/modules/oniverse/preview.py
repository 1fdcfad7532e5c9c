"""What the Denizens add to previews."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.gaining import SEARCH_STEP
from dreamwalk.engine.card import Card
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.modules.oniverse.denizens import DENIZENS, HAMMER_BIRD, ONIVERSE_DOOR
from dreamwalk.engine.modules.oniverse.module import USE, serves_at
from dreamwalk.engine.preview.moves import preview
from dreamwalk.engine.preview.previewer import News, Previewer, Trial
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import ANY_STEP


class OnlyWay(TypedDict):
    verb: str
    card: str
    source: str


class OniverseMoveFacts(TypedDict, total=False):
    hammers: int  # How many cards leave the Labyrinth.
    reaches_oniverse: bool  # The run that it completes may fetch that Door.
    only: OnlyWay  # The power leaves no choice. That move's own facts come with it.


class DenizenFacts(TypedDict):
    card: str
    move: str | None
    why: Literal["step", "need"] | None


class OniverseFacts(TypedDict):
    denizens: list[DenizenFacts]  # The viewer's own.


class OniversePreviewer(Previewer):
    move_facts, table_facts = OniverseMoveFacts, OniverseFacts

    def news(self) -> dict[str, News]:
        return {"denizen-dealt": News(joins="list"), "denizens-to-discard": News(), "to-denizens": News("good")}

    def move(self, trial: Trial) -> Mapping[str, object]:
        action, after = trial.action, trial.after
        if action is USE[HAMMER_BIRD.index]:
            return {"hammers": after.player.stretch()}
        if action is USE[action.card.index] and ANY_STEP in after.step().continues:
            return _only_way(after)
        if after.step() is SEARCH_STEP:
            return {"reaches_oniverse": any(each.card is ONIVERSE_DOOR for each in SEARCH_STEP.actions(after))}
        return {}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> OniverseFacts:
        return {"denizens": [_denizen(state, card, legal) for card in DENIZENS.of(state)[known.seat].cards()]}


def _only_way(state: State) -> Mapping[str, object]:
    """A lone move is made without asking, so the use itself must tell of it."""
    action, *others = state.step().actions(state)
    only: OnlyWay = {"verb": action.verb, "card": action.card.name, "source": action.source}
    return {} if others else {**preview(state, action), "only": only}


def _denizen(state: State, denizen: Card, legal: list[Action]) -> DenizenFacts:
    if USE[denizen.index] in legal:
        return {"card": denizen.name, "move": USE[denizen.index].text, "why": None}
    return {"card": denizen.name, "move": None, "why": "need" if legal and serves_at(denizen, state.step()) else "step"}


PREVIEWER = OniversePreviewer()
