"""Rule words and seeds, checked."""

import operator
from functools import cache
from typing import Any

from dreamwalk.engine.ruleset import Rules
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.spelling import nearest, parts_of

RULE_WORDS = (
    "base",
    "book",
    "lost-steps",
    "bottom-prophecy",
    "towers",
    "dust",
    "premonitions",
    "premonitions-5",
    "premonitions-6",
    "coop",
    "open-hands",
)
MAX_SEED = 2**53 - 1

__all__ = ["MAX_SEED", "RULE_WORDS", "Rules", "check_seed", "parse_rules"]


def parse_rules(text: str) -> Rules:
    if not isinstance(text, str):
        raise DreamwalkError("rules-not-text", rules=quotable(text))
    parts = parts_of(text.replace(",", " "))
    words: set[str] = set()
    place = 0
    while place < len(parts):
        pair = "-".join(parts[place : place + 2])
        word = pair if pair in RULE_WORDS else parts[place]
        if word not in RULE_WORDS:
            raise _unknown_word(parts, place)
        words.add(word)
        place += word.count("-") + 1
    if {"premonitions-5", "premonitions-6"} <= words:
        raise DreamwalkError("two-levels")
    return _rules_of(frozenset(words))


@cache
def _rules_of(words: frozenset[str]) -> Rules:
    return Rules(list(words))


def _unknown_word(parts: list[str], place: int) -> DreamwalkError:
    word = parts[place]
    if word.isdigit() and place > 0:
        word = f"{parts[place - 1]}-{word}"
    pair = "-".join(parts[place : place + 2])
    guess = nearest(word, RULE_WORDS)
    if guess is None or "-" in guess:
        guess_at_pair = nearest(pair, [known for known in RULE_WORDS if "-" in known])
        if guess_at_pair and "-" not in word and not set(parts[place + 1 : place + 2]) & set(RULE_WORDS):
            word, guess = pair, guess_at_pair
    if guess:
        return DreamwalkError("unknown-rule-near", word=quotable(word), guess=guess)
    return DreamwalkError("unknown-rule", word=quotable(word), known=RULE_WORDS)


def check_seed(seed: Any) -> int:
    is_whole = hasattr(seed, "__index__") and not isinstance(seed, bool)
    if not is_whole or not 0 <= operator.index(seed) <= MAX_SEED:
        raise DreamwalkError("bad-seed", seed=quotable(repr(seed) if isinstance(seed, str) else seed), most=MAX_SEED)
    return operator.index(seed)
