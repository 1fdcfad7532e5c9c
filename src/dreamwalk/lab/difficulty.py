"""The difficulty table: how often the yardstick and the expert win. It needs no NumPy.

Small mixes are measured. For any other, the yardstick's rate is estimated from effects in log-odds: one for each level
and each pair of levels. The expert's is not, since its levels do not add up.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import exp
from typing import Any

from dreamwalk.bots.stages import STAGES, check_expert_knows
from dreamwalk.lab.mixes import levels_in, mix_of

PLAYERS = ("yardstick", "expert")
SHIPPED = "difficulty.json"


def is_measured(rules: str) -> bool:
    return mix_of(rules) in shipped()["mixes"]


def difficulty_of(rules: str) -> dict[str, float]:
    """Each player's win rate, as far as it is known."""
    check_expert_knows(rules)
    if entry := shipped()["mixes"].get(mix_of(rules)):
        return {player: entry[player] / entry["games"] for player in PLAYERS}
    return {"yardstick": estimate(shipped()["effects"], rules)}


def terms_of(rules: str) -> list[str]:
    levels = levels_in(rules)
    return ["base", *levels, *map(" ".join, combinations(levels, 2))]


def estimate(effects: Mapping[str, float], rules: str) -> float:
    return 1 / (1 + exp(-sum(effects.get(term, 0.0) for term in terms_of(rules))))


@cache
def shipped() -> dict[str, Any]:
    table: dict[str, Any] = json.loads(files(__package__).joinpath(SHIPPED).read_bytes())
    return table


def weights_digest(stages: Iterable[str] = STAGES) -> str:
    """A measured table holds it, and a test refuses one that was measured with other weights."""
    weights = [files("dreamwalk.bots") / "weights" / f"{stage}.npz" for stage in stages]
    return hashlib.sha256(b"".join(file.read_bytes() for file in weights)).hexdigest()
