"""What an archive holds. Each line is an object with one of the fields of `check_line`.

Format 2 added lessons under way, `gave_up_by`, `position`, games with no seed, scores, habits, and several games
with one id, which are branches of one game.
"""

import json
from typing import Any

from dreamwalk.app.features import daily
from dreamwalk.app.features.archive.checks import (
    Fields,
    list_of,
    number,
    object_of,
    one_of,
    optional,
    require,
    text,
    tuple_of,
    where,
    whole,
)
from dreamwalk.app.features.lessons.script import LESSONS
from dreamwalk.app.match.kinds import kind_named
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store.rows import ORIGIN_LENGTH
from dreamwalk.text.rules import MAX_SEED, parse_rules

FORMAT = 2
MAX_MOVES = 5_000  # Several times what the longest game takes.
SEATINGS = {
    "solo": [["you"]],
    "device": [["you", "you"]],
    "computer": [["you", "computer"]],
    "link": [["you", "partner"], ["partner", "you"]],
}


_NAME = text(r"[^\ud800-\udfff]{0,1000}", tidy_name)
_WORDS = text(r"[a-z0-9 -]{0,100}")
_LINES = where(lambda lines: type(lines) is str and lines.isascii() and len(lines.splitlines()) <= MAX_MOVES)
_ENDING = text(r"[a-z-]{1,30}")  # A module may bring its own way to lose.
_FLAG = where(lambda value: type(value) is bool)
_TIME = number(0, 3e10)  # Windows cannot name a later day.
_COUNT = whole(10**9)
_CHANCES = number(-1000, 1000)
_SEAT = whole(1)
_SPENT = list_of(tuple_of(_WORDS, _WORDS, _COUNT, _CHANCES, _COUNT), 0, 200)


def _spent(value: Any) -> str:
    """The file holds a list, and the database its JSON."""
    return json.dumps(_SPENT(value))


PLAYED = {  # What a game and its result both say.
    "id": text(rf"[0-9a-f]{{{ORIGIN_LENGTH}}}"),
    "rules": text(r"[a-z0-9 -]{0,1000}", lambda words: str(parse_rules(words))),
    "mode": one_of(SEATINGS),
    "kind": _WORDS,
    "tag": _WORDS,
    "aided": _WORDS,
    "started": _TIME,
}
PUZZLE = {"seat": _SEAT, "lines": _LINES, "cost": _CHANCES, "tries": _COUNT, "solved": _COUNT, "shown": _TIME}
PUZZLE |= {"theme": optional(_WORDS), "habit": optional(_WORDS), "streak": optional(_COUNT)}
GAME_COLUMNS = {
    **PLAYED,
    "seed": optional(whole(MAX_SEED)),
    "position": optional(text(r"[a-z0-9 :/\n-]{1,10000}")),
    "played": _TIME,
    "seed_is_late": _FLAG,
    "gave_up": _FLAG,
    "gave_up_by": optional(_SEAT),
}
REVIEW = {"start": _CHANCES, "luck": _CHANCES, "given_away": _CHANCES, "mistakes": _COUNT, "spent": optional(_spent)}
RESULT_COLUMNS = {**PLAYED, "ending": _ENDING, "turns": _COUNT, "doors": _COUNT, "ended": _TIME}
RESULT_COLUMNS["score"] = optional(whole(1000))
LESSON = {"lesson": one_of(LESSONS), "finished": _TIME}

_game_fields = object_of(
    {
        **GAME_COLUMNS,
        "seats": list_of(object_of({"who": one_of(("you", "partner", "computer")), "name": _NAME}), 1, 2),
        "gestures": list_of(tuple_of(_SEAT, _LINES, _COUNT), 1, MAX_MOVES),  # As in the table `gestures`.
        "puzzles": list_of(object_of(PUZZLE), 0, 1000),
    }
)
_result_fields = object_of({**RESULT_COLUMNS, "review": optional(object_of(REVIEW))})


def moves_of(gestures: list[tuple[int, str, int]]) -> list[str]:
    return [line for _, lines, _ in gestures for line in lines.splitlines()]


def _game(value: Any) -> Fields:
    game = _with_its_day(_game_fields(value))
    require(len(moves_of(game["gestures"])) <= MAX_MOVES, "gestures")
    require(game["seed"] is not None or kind_named(game["kind"]).names_draws, "seed")
    return game


def _result(value: Any) -> Fields:
    result = _with_its_day(_result_fields(value))
    require(result["doors"] <= parse_rules(result["rules"]).doors_needed, "doors")
    return result


def _with_its_day(played: Fields) -> Fields:
    require(kind_named(played["kind"]).subject != "day" or daily.is_day(played["tag"]), "tag")
    return played


check_line = object_of(
    {
        "dreamwalk": optional(object_of({"format": _COUNT, "name": _NAME})),
        "game": optional(_game),
        "result": optional(_result),
        "lesson": optional(object_of(LESSON)),
        "end": optional(_COUNT),  # How many lines came before, which shows if any went missing.
    }
)
