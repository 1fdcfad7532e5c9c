"""Where each field lies in an observation, and its highest value. Version 0 is fixed for ever."""

from typing import Final

from mypy_extensions import i64

RULE_FLAGS: Final = [
    *["book", "lost-steps", "bottom-prophecy", "towers", "dust"],
    *["premonitions", "premonitions-5", "premonitions-6", "coop", "open-hands"],
]
STEPS: Final = [
    *["turn", "search", "prophecy", "order", "draw", "door", "nightmare", "pay", "paradox", "bottom", "planning"],
    *["tower", "resolve", "keys", "forfeit", "happy-dream", "foresee", "seek", "draft", "swap"],
]
KINDS: Final[i64] = 30
TOP_CARDS: Final[i64] = 7
_MOST_COPIES: Final = 10
_MOST_CARDS: Final = 92

SPANS: Final[dict[str, tuple[int, int]]] = {}
HIGHS: Final[list[int]] = []


def _field(name: str, size: int, high: int) -> i64:
    start = len(HIGHS)
    HIGHS.extend([high] * size)
    SPANS[name] = start, start + size
    return start


RULES: Final[i64] = _field("rules", len(RULE_FLAGS), 1)
STEP: Final[i64] = _field("step", len(STEPS), 1)
PENDING: Final[i64] = _field("pending", len(STEPS), 1)
SPELL: Final[i64] = _field("spell", 3, 1)
OWED: Final[i64] = _field("owed", 1, 12)
PLACED: Final[i64] = _field("placed", 1, 7)
HAND: Final[i64] = _field("hand", KINDS, 5)
LAST: Final[i64] = _field("last", KINDS, 1)
RUN: Final[i64] = _field("run", 1, 16)
DOORS: Final[i64] = _field("doors", 4, 2)
DECK: Final[i64] = _field("deck", 3, _MOST_CARDS)
UNSEEN: Final[i64] = _field("unseen", KINDS, _MOST_COPIES)
TOP: Final[i64] = _field("top", TOP_CARDS * KINDS, 1)
ENDS: Final[i64] = _field("ends", KINDS, _MOST_COPIES)
DRAWN: Final[i64] = _field("drawn", KINDS, 1)
LOOKING: Final[i64] = _field("looking", KINDS, 7)
DISCARD: Final[i64] = _field("discard", KINDS, _MOST_COPIES)
LIMBO: Final[i64] = _field("limbo", KINDS, _MOST_COPIES)
REMOVED: Final[i64] = _field("removed", KINDS, _MOST_COPIES)
GOALS: Final[i64] = _field("goals", 8 * 4, 1)
TOWERS: Final[i64] = _field("towers", 12 * 12, 1)
PREMONITIONS: Final[i64] = _field("premonitions", 8, 1)
PREMONITIONS_GONE: Final[i64] = _field("premonitions_gone", 8, 1)
SOLO_WIDTH: Final[i64] = len(HIGHS)

ACTIVE: Final[i64] = _field("active", 1, 1)
SHARED: Final[i64] = _field("shared", KINDS, 8)
PARTNER: Final[i64] = _field("partner", KINDS, 3)
KNOWN_TO_PARTNER: Final[i64] = _field("known_to_partner", KINDS, 3)
PARTNER_LAST: Final[i64] = _field("partner_last", KINDS, 1)
PARTNER_RUN: Final[i64] = _field("partner_run", 1, 16)
PARTNER_DOORS: Final[i64] = _field("partner_doors", 4, 2)
HIDDEN: Final[i64] = _field("hidden", 2, 7)
COOP_WIDTH: Final[i64] = len(HIGHS)
