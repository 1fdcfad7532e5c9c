"""Forgiving reading of the words that people type."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_LONGEST_GUESS = 80
# One letter for one, so that columns stay aligned on a console that lacks these.
_STAND_INS = str.maketrans("łŁ„”“’–—─·‹›…■□☼☾⚷§×", 'lL"""\'---|<>.#_*)FSx')


def parts_of(text: str) -> list[str]:
    """The text's lower-case parts. Spaces, underscores and any dash all separate them."""
    return [part for part in _SEPARATORS.split(text.lower()) if part]


def without_accents(text: str) -> str:
    parts = "".join(unicodedata.normalize("NFKD", letter) for letter in text.translate(_STAND_INS))
    return "".join(part for part in parts if not unicodedata.combining(part))


def nearest(text: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that this one is, begins, scrambles or most resembles."""
    text, words = text[:_LONGEST_GUESS], sorted(known)
    begun = [word for word in words if word.startswith(text)]
    if begun and (begun[0] == text or all(word.startswith(begun[0]) for word in begun)):
        return begun[0]
    scrambled = [word for word in words if sorted(word) == sorted(text)]
    matches = scrambled or get_close_matches(text, words, n=1, cutoff=likeness)
    return matches[0] if matches else None
