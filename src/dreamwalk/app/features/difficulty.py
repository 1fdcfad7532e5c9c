"""How hard a rule set is, in the terms that the page shows."""

from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.bots.stages import expert_knows
from dreamwalk.lab.difficulty import difficulty_of, is_measured

_DEEPER_BELOW = (0.56, 0.4, 0.25, 0.1)  # The yardstick's win rates. It wins half of the base game.


class Depth(TypedDict):
    yardstick: float
    expert: float | None  # Only where it was measured.
    depth: int  # From 1 to 5.
    is_estimate: bool


class Difficulty(TypedDict):
    measured: Depth | None
    expert_knows: bool  # Winnable deals, the coach and the computer partner all need that.


@command()
def show_difficulty(_: Call, rules: str) -> Difficulty:
    return describe(rules)


def describe(rules: str) -> Difficulty:
    return {"measured": depth_of(rules) if expert_knows(rules) else None, "expert_knows": expert_knows(rules)}


def depth_of(rules: str) -> Depth:
    rates = difficulty_of(rules)
    return {
        "yardstick": rates["yardstick"],
        "expert": rates.get("expert"),
        "depth": 1 + sum(rates["yardstick"] < edge for edge in _DEEPER_BELOW),
        "is_estimate": not is_measured(rules),
    }
