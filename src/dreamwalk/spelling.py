"""Forgiving reading of the words that people type."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_LONGEST_GUESS = 80


def parts_of(text: str) -> list[str]:
    """The text's lower-case parts. Spaces, underscores and any dash all separate them."""
    return [part for part in _SEPARATORS.split(text.lower()) if part]


def nearest(text: str, known: Iterable[str]) -> str | None:
    matches = get_close_matches(text[:_LONGEST_GUESS], sorted(known), n=1, cutoff=0.6)
    return matches[0] if matches else None
