"""What chance did between two decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

from dreamwalk.engine import flow
from dreamwalk.engine.actions import Action
from dreamwalk.engine.preview.pauses import purpose_of
from dreamwalk.engine.state import State


@dataclass(frozen=True)
class Batch:
    kind: str  # "draw", "look", "deck" or "deal": why the cards came up.
    cards: list[str]


@dataclass(frozen=True)
class Swing:
    turn: int
    batches: list[Batch]
    before: float
    after: float


def batches_in(state: State, actions: Sequence[Action]) -> list[Batch]:
    """The cards that come up as these moves are played. A penalty is one batch, and the draws after it another."""
    state, batches = state.copy(), list[Batch]()
    for action in actions:
        if action.verb == "card":
            kind = purpose_of(state.step())
            if not batches or batches[-1].kind != kind:
                batches.append(Batch(kind, []))
            batches[-1].cards.append(action.card.name)
        flow.play(state, action)
    return batches
