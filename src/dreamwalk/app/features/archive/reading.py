"""Checking an archive, with every game replayed. Nothing here touches the database."""

import json
import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.features.archive.entries import FORMAT, MAX_MOVES, SEATINGS, Entry, Played, SavedGame, check_entry
from dreamwalk.app.features.archive.unpacking import Lines, weight_of
from dreamwalk.app.match import Match, Mode
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.store import rows
from dreamwalk.app.store.rows import Standing, moves_of
from dreamwalk.text.moves import is_chance
from dreamwalk.text.rules import parse_rules
from dreamwalk.text.shapes import BadShape, require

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


class Checked(NamedTuple):
    entry: Entry
    weight: int
    standing: Standing | None  # Of a game.


def checking_entries(lines: Lines) -> Iterator[Checked | DreamwalkError | None]:
    """Gives each entry or what is wrong with it, and None after any other small piece of the work."""
    for number, text in lines:
        try:
            yield (yield from _checking_entry(text)) if text else None
        except BadShape as bad:
            key = "app.archive-bad-field" if bad.path else "app.archive-bad-line"
            yield DreamwalkError(key, line=number, field=ascii(".".join(map(str, bad.path)))[:60])
        except DreamwalkError:
            yield DreamwalkError("app.archive-bad-game", line=number)


def _checking_entry(text: bytes) -> Generator[None, None, Checked]:
    try:
        entry: Entry = json.loads(text)
    except (ValueError, RecursionError):
        raise BadShape from None
    check_entry(entry)
    if result := entry.get("result"):
        _check_played(result, "result")
        require(result["doors"] <= parse_rules(result["rules"]).doors_needed, "result", "doors")
    standing = (yield from _checking_game(entry["game"])) if "game" in entry else None
    return Checked(entry, weight_of(text), standing)


def _check_played(played: Played, name: str) -> None:
    require(kind_named(played["kind"]).is_tag(played["tag"]), name, "tag")
    played["rules"] = str(parse_rules(played["rules"]))


def _checking_game(saved: SavedGame) -> Generator[None, None, Standing]:
    _check_played(saved, "game")
    saved.setdefault("position", None)
    saved.setdefault("gave_up_by", None)
    gestures, seats, kind = saved["gestures"], len(saved["seats"]), kind_named(saved["kind"])
    require(len(moves := moves_of(gestures)) <= MAX_MOVES, "game", "gestures")
    require(saved.setdefault("seed", None) is not None or kind.names_draws, "game", "seed")
    match = Match(saved["id"], rows.replay(saved, gestures), saved["seed_is_late"], Mode(saved["mode"]), kind, [], 0)
    match.gave_up = saved["gave_up"]
    rows.add_gestures(match, gestures)
    sitters = [seat["who"] for seat in saved["seats"]]
    require(sitters in SEATINGS[saved["mode"]] and seats == match.game.seats, "game", "seats")
    require((saved["gave_up_by"] or 0) < seats, "game", "gave_up_by")
    require(kind.is_listed or kind.steps_left, "game", "kind")
    require(not kind.travels or (match.is_over and match.mode is Mode.LINK), "game", "kind")
    require(_is_well_cut(saved), "game", "gestures")
    for puzzle in saved["puzzles"]:
        require(puzzle["seat"] < seats and _is_decision(saved, moves, puzzle["lines"].splitlines()), "game", "puzzles")
        yield None
    return rows.standing_of(match)


def _check_header(text: bytes) -> None:
    header = _HEADER.match(text)
    if header is None:
        is_record = text.lower().startswith(b"dreamwalk")
        raise DreamwalkError("app.archive-is-record" if is_record else "app.archive-foreign")
    if int(header[1]) > FORMAT:
        raise DreamwalkError("app.archive-newer")


def _is_well_cut(saved: SavedGame) -> bool:
    """The deal comes first, with a lesson's opening if any, and then each gesture begins with a move made by hand."""
    gestures, seats = saved["gestures"], len(saved["seats"])
    deal, *pieces = (lines.splitlines() for _, lines, _ in gestures)
    return (
        (kind_named(saved["kind"]).steps_left is not None or all(map(is_chance, deal)))
        and all(piece and (saved["seed"] is None or not is_chance(piece[0])) for piece in pieces)
        and all(seat < seats and by_hand <= len(lines.splitlines()) for seat, lines, by_hand in gestures)
    )


def _is_decision(saved: SavedGame, moves: list[str], start: list[str]) -> bool:
    """Whether these first lines lead to a decision. They are the game's own, unless an undo changed it."""
    if len(start) < len(moves) and moves[: len(start)] == start:
        return not is_chance(moves[len(start)])
    game = Game.from_text(rows.record_of(saved, None, start))
    return game.result is None and not game.chances()
