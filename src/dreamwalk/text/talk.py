"""Telling the words that follow a record in a chat or a mail from a misspelt move."""

import re
from difflib import get_close_matches
from functools import cache
from string import punctuation

from dreamwalk.engine.actions import ACTION_SPELLED, CHANCE_VERBS
from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.registry import RULE_WORDS
from dreamwalk.text.lines import Line
from dreamwalk.text.moves import leading_move
from dreamwalk.text.spelling import parts_of, without_accents
from dreamwalk.words import LANGUAGES, catalog

_WORDS_READ = 12  # Of a line.
_LETTERS_READ = 30  # Of a word. No known one is half as long.
_LIKENESS = 0.75  # One slip in four letters.


def is_talk(text: str) -> bool:
    """Most of its words are strange to a record. In a question, such as "Red or blue?", one is enough."""
    if leading_move(text):
        return False
    words = [part.strip(punctuation) for part in parts_of(text)[:_WORDS_READ] if re.search(r"\w", part)]
    known = sum(map(_is_known, words))
    return not words or known < (len(words) if "?" in text else len(words) / 2)


def without_talk(line: Line) -> Line:
    """A last draw, freed of talk on its line. "Play red-sun or not?" may be no move, but nobody talks of a draw so."""
    move = leading_move(line.text)
    if move is None or move.verb not in CHANCE_VERBS or move.text == line.text:
        return line
    rest = parts_of(line.text)[len(parts_of(move.text)) :]
    return line._replace(text=move.text) if is_talk(" ".join(rest)) else line


def _is_known(word: str) -> bool:
    return word.isdigit() or bool(
        get_close_matches(without_accents(word[:_LETTERS_READ]), _vocabulary(len(ACTION_SPELLED)), 1, _LIKENESS)
    )


@cache
def _vocabulary(moves: int) -> set[str]:
    """Made again when a module has added `moves`. A move that was typed in Polish must be reported too."""
    names = [catalog(lang).term(card, form) for lang in LANGUAGES for card in CARD_NAMED for form in ("nom", "acc")]
    return {part for text in (*ACTION_SPELLED, *RULE_WORDS, *names) for part in parts_of(without_accents(text))}
