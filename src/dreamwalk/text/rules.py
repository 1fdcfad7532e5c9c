"""Rule words and seeds, checked."""

import operator
import secrets
from functools import lru_cache
from typing import Any

from dreamwalk.engine.dealer import MAX_SEED
from dreamwalk.engine.registry import MODULES, RULE_WORDS, rules_for
from dreamwalk.engine.ruleset import Rules
from dreamwalk.errors import DreamwalkError, literal, quotable
from dreamwalk.text.spelling import nearest, parts_of

__all__ = ["MAX_SEED", "RULE_WORDS", "Rules", "check_seed", "parse_rules", "random_seed", "whole_number"]

LONGEST_RULES = 1000  # Several times all the rule words together.


def parse_rules(text: str) -> Rules:
    if not isinstance(text, str):
        raise DreamwalkError("rules-not-text", rules=quotable(text))
    if len(text) > LONGEST_RULES:
        raise DreamwalkError("rules-too-long", most=LONGEST_RULES)
    return _parsed(text)


@lru_cache(1024)
def _parsed(text: str) -> Rules:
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
    for module in MODULES:
        if len(levels := [level for level in module.levels[1:] if level in words]) > 1:
            raise DreamwalkError("two-levels", first=levels[0], second=levels[1])
    return rules_for(words)


def _unknown_word(parts: list[str], place: int) -> DreamwalkError:
    word, following = parts[place], "".join(parts[place + 1 : place + 2])
    for module in MODULES:
        if word.isdigit() and place > 0 and parts[place - 1] == module.name:
            return DreamwalkError("no-such-level", word=quotable(f"{module.name}-{word}"), levels=module.levels)
    guess = nearest(word, RULE_WORDS)
    if following and following not in RULE_WORDS:  # The next part may be this word's other half.
        pair = f"{word}-{following}"
        if guess_at_pair := nearest(pair, RULE_WORDS, 0.75):
            word, guess = pair, guess_at_pair
    if guess:
        return DreamwalkError("unknown-rule-near", word=quotable(word), guess=guess)
    return DreamwalkError("unknown-rule", word=quotable(word), known=RULE_WORDS)


def random_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)


def check_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None or not 0 <= number <= MAX_SEED:
        raise DreamwalkError("bad-seed", seed=literal(seed), most=MAX_SEED)
    return number


def whole_number(value: Any) -> int | None:
    """NumPy's integers count; `True` and `7.0` do not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
