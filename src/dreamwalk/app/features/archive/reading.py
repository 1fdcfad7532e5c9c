"""Checking an archive from end to end, every game replayed. Nothing here touches the database."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.features.archive.checks import BadField, Fields, require
from dreamwalk.app.features.archive.entries import FORMAT, SEATINGS, check_line, moves_of
from dreamwalk.app.features.archive.unpacking import Lines
from dreamwalk.app.features.lessons import LESSON_KIND
from dreamwalk.app.features.lessons.script import LESSONS
from dreamwalk.app.match import Match, Mode
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.store import rows
from dreamwalk.text.moves import is_chance

_HEADER = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"dreamwalk"\s*:\s*\{\s*"format"\s*:\s*([0-9]{1,9})')


def checking_wholeness(lines: Lines) -> Iterator[None]:
    """Replaying is the slow part, so a file that is foreign or cut short is refused before it."""
    count, last = 0, b""
    for _, text in lines:
        if text:
            if count == 0:
                _check_header(text)
            count, last = count + 1, text
        yield
    if count == 0:
        raise DreamwalkError("app.archive-foreign")
    if not re.fullmatch(rb'\{\s*"end"\s*:\s*%d\s*\}' % (count - 1), last):
        raise DreamwalkError("app.archive-incomplete")


def checking_entries(lines: Lines) -> Iterator[rows.Standing | None]:
    """Gives each game's standing, and None after any other small piece of the work."""
    for number, text in lines:
        if text and (game := parse(text, number)["game"]):
            with _blaming(number):
                yield from _checking_game(game)
        yield None


def parse(text: bytes, number: int) -> Fields:
    with _blaming(number):
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            raise BadField from None
        return check_line(value)


def _check_header(text: bytes) -> None:
    header = _HEADER.match(text)
    if header is None:
        is_record = text.lower().startswith(b"dreamwalk")
        raise DreamwalkError("app.archive-is-record" if is_record else "app.archive-foreign")
    if int(header[1]) > FORMAT:
        raise DreamwalkError("app.archive-newer")


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except BadField as error:
        if not error.path:
            raise DreamwalkError("app.archive-bad-line", line=line) from None
        field = ascii(".".join(map(str, error.path)))[:60]
        raise DreamwalkError("app.archive-bad-field", line=line, field=field) from None
    except DreamwalkError:
        raise DreamwalkError("app.archive-bad-game", line=line) from None


def _checking_game(saved: Fields) -> Iterator[rows.Standing | None]:
    gestures, seats = saved["gestures"], len(saved["seats"])
    game, kind = rows.replay(saved, gestures), kind_named(saved["kind"])
    match = Match(saved["id"], game, saved["seed_is_late"], Mode(saved["mode"]), kind, [], 0)
    match.gave_up = saved["gave_up"]
    rows.add_gestures(match, gestures)
    sitters = [seat["who"] for seat in saved["seats"]]
    require(sitters in SEATINGS[saved["mode"]] and seats == game.seats, "game", "seats")
    require((saved["gave_up_by"] or 0) < seats, "game", "gave_up_by")
    require(kind.is_listed or kind is LESSON_KIND, "game", "kind")
    require(kind is not LESSON_KIND or saved["tag"] in LESSONS, "game", "tag")
    require(_is_well_cut(saved), "game", "gestures")
    moves = moves_of(gestures)
    for puzzle in saved["puzzles"]:
        start = puzzle["lines"].splitlines()
        require(puzzle["seat"] < seats and _is_decision(saved, moves, start), "game", "puzzles")
        yield None
    yield rows.standing_of(match)


def _is_well_cut(saved: Fields) -> bool:
    """The deal comes first, with a lesson's opening if any, and then each gesture begins with a move made by hand."""
    gestures, seats = saved["gestures"], len(saved["seats"])
    deal, *pieces = (lines.splitlines() for _, lines, _ in gestures)
    return (
        (saved["kind"] == LESSON_KIND.name or all(map(is_chance, deal)))
        and all(piece and (saved["seed"] is None or not is_chance(piece[0])) for piece in pieces)
        and all(seat < seats and by_hand <= len(lines.splitlines()) for seat, lines, by_hand in gestures)
    )


def _is_decision(saved: Fields, moves: list[str], start: list[str]) -> bool:
    """Whether these first lines lead to a decision. They are the game's own, unless an undo changed it."""
    if len(start) < len(moves) and moves[: len(start)] == start:
        return not is_chance(moves[len(start)])
    game = Game.from_text(rows.record_of(saved, None, start))
    return game.result is None and not game.chances()
