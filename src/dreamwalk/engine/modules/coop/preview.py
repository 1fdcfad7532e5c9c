"""What the game for two adds to previews."""

from typing import TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.card import Card
from dreamwalk.engine.known_to import Knowledge
from dreamwalk.engine.modules.coop.module import OWN_CARDS, POOL_SIZE
from dreamwalk.engine.preview.previewer import News, Previewer
from dreamwalk.engine.state import State


class CoopFacts(TypedDict):
    own_cards: int  # The rest of a full hand is shared.
    pool_size: int


class CoopPreviewer(Previewer):
    table_facts = CoopFacts
    warning_notes = ("twin",)

    def news(self) -> dict[str, News]:
        return {"partner-doors-to-limbo": News("bad"), "door-refused-twin": News("bad")}

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> CoopFacts:
        return {"own_cards": OWN_CARDS, "pool_size": POOL_SIZE}

    def notes(self, state: State, known: Knowledge, card: Card) -> list[str]:
        return ["twin"] if state.at_seat(known.seat).doors.count(card) >= state.rules.doors_of_a_color else []


PREVIEWER = CoopPreviewer()
