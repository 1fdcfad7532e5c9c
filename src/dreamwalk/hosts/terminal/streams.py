"""Standard streams that take any text, and errors that fit one line."""

import codecs
import errno
import io
import os
import sys

from dreamwalk.text.spelling import without_accents
from dreamwalk.words import Catalog

_LONGEST_ERROR = 500


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return without_accents(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end


def prepare_streams() -> None:
    """Let no letter and no closed stream end in a traceback."""
    codecs.register_error("dreamwalk", _stand_in)
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "dreamwalk"), ("stderr", "w", "dreamwalk")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def printable(text: str) -> str:
    """Someone's text with nothing left in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def one_line(message: str) -> str:
    line = printable(" ".join(message.split()))
    half = _LONGEST_ERROR // 2
    return line if len(line) <= _LONGEST_ERROR else f"{line[:half]} ... {line[-half:]}"


def explain_os_error(error: OSError, words: Catalog) -> str:
    key = f"terminal.os.{errno.errorcode.get(error.errno or 0)}"
    cause = words.say(key) if key in words else error.strerror or str(error)
    return cause if error.filename is None else f"{error.filename}: {cause}"
