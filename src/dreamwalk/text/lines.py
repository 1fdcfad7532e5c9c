"""A record's lines, freed of what editors, chats and mail add to them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

FENCE = "```"
SIGNATURE = "--"

# What word processors, chat programs and DOS put in unasked: dashes for hyphens, and invisible marks. Saved in a
# code page such as Windows-1250, a dash or a no-break space is read as U+FFFD, and a space serves for either.
_TYPOGRAPHY = str.maketrans("‐‑‒–—−\ufffd", "------ ", "\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a")


class Line(NamedTuple):
    number: int  # From 1, as an editor shows it.
    text: str
    comment: str = ""


def read_lines(text: str) -> Iterator[Line]:
    """The lines that say something. A code fence is a line of its own, even where it touches other text."""
    # Unicode's rarer separators end lines only where nothing else does, so that one inside a comment stays there.
    text = _plain(text)
    lines = re.split(r"\r\r\n|\r\n|\r|\n", text) if re.search(r"[\r\n]", text) else text.splitlines()
    for number, written in enumerate(lines, 1):
        if not written:
            continue
        line = " ".join(written.split()).lstrip("> ")
        said, _, comment = line.strip("`").lstrip("~").partition("#")
        if line.startswith((FENCE, "~~~")):
            yield Line(number, FENCE)
        if said := said.strip():
            yield Line(number, said, comment.strip())
        if line.lstrip("`").endswith(FENCE):
            yield Line(number, FENCE)


def _plain(text: str) -> str:
    """Wide or styled letters become plain ones singly, since normalizing a run of accents takes quadratic time."""
    forms = {ord(letter): unicodedata.normalize("NFKC", letter) for letter in set(text) if not letter.isascii()}
    return text.translate({code: form for code, form in forms.items() if form.isascii()}).translate(_TYPOGRAPHY)
