"""What an archive holds. Each line is an object with one of the fields of `Entry`.

Format 2 added lessons under way, `gave_up_by`, `position`, games with no seed, scores, habits, and several games
with one id, which are branches of one game. Format 3 added `past`, `undone`, `sealed`, and a result's `seed` and
`is_forfeit`.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from dreamwalk.app.features.lessons.script import LESSONS
from dreamwalk.app.features.phones.moving import SealedGame
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store.rows import ORIGIN_LENGTH
from dreamwalk.text.rules import MAX_SEED, parse_rules
from dreamwalk.text.shapes import among, between, checker, matching, sized

FORMAT = 3
MAX_MOVES = 5_000  # Several times what the longest game takes.
SEATINGS = {
    "solo": [["you"]],
    "device": [["you", "you"]],
    "computer": [["you", "computer"]],
    "link": [["you", "partner"], ["partner", "you"]],
}

_Id = Annotated[str, matching(rf"[0-9a-f]{{{ORIGIN_LENGTH}}}")]
_Name = Annotated[str, sized(0, 1000), lambda name: tidy_name(name) is not None]
_Words = Annotated[str, matching(r"[a-z0-9 -]{0,100}")]
_Lines = Annotated[str, lambda lines: lines.isascii() and len(lines.splitlines()) <= MAX_MOVES]
_Time = Annotated[float, between(0, 3e10)]  # Windows cannot name a later day.
_Count = Annotated[int, between(0, 10**9)]
_Chances = Annotated[float, between(-1000, 1000)]
_Seat = Literal[0, 1]


class Header(TypedDict):
    format: _Count
    name: _Name


class Played(TypedDict):
    """What a game and its result both say."""

    id: _Id
    rules: Annotated[str, matching(r"[a-z0-9 -]{0,1000}"), parse_rules]
    seed: NotRequired[Annotated[int, between(0, MAX_SEED)] | None]
    mode: Annotated[str, among(SEATINGS)]
    kind: _Words
    tag: Annotated[str, sized(0, 100)]  # A challenge's has its sender's name.
    aided: _Words
    started: _Time


class Sitter(TypedDict):
    who: Literal["you", "partner", "computer"]
    name: _Name


class SavedPuzzle(TypedDict):
    seat: _Seat
    lines: _Lines
    cost: _Chances
    tries: _Count
    solved: _Count
    shown: _Time
    theme: NotRequired[_Words | None]
    habit: NotRequired[_Words | None]
    streak: NotRequired[_Count | None]


class GameColumns(Played):
    position: NotRequired[Annotated[str, matching(r"[a-z0-9 :/\n-]{1,10000}")] | None]
    played: _Time
    seed_is_late: bool
    gave_up: bool
    gave_up_by: NotRequired[_Seat | None]


class SavedGame(GameColumns):
    seats: Annotated[list[Sitter], sized(1, 2)]
    gestures: Annotated[list[tuple[_Seat, _Lines, _Count]], sized(1, MAX_MOVES)]  # As in the table `gestures`.
    puzzles: Annotated[list[SavedPuzzle], sized(0, 1000)]
    past: NotRequired[Annotated[list[_Time], sized(0, MAX_MOVES)]]  # As in the table `past_states`.


class SavedReview(TypedDict):
    start: _Chances
    luck: _Chances
    given_away: _Chances
    mistakes: _Count
    spent: NotRequired[Annotated[list[tuple[_Words, _Words, _Count, _Chances, _Count]], sized(0, 200)] | None]
    accuracy: NotRequired[Annotated[float, between(0, 100)] | None]
    graded: NotRequired[_Count | None]


class ResultColumns(Played):
    ending: Annotated[str, matching(r"[a-z-]{1,30}")]  # A module may bring its own way to lose.
    turns: _Count
    doors: _Count
    ended: _Time
    score: NotRequired[Annotated[int, between(0, 1000)] | None]
    is_forfeit: NotRequired[bool]


class SavedResult(ResultColumns):
    review: NotRequired[SavedReview | None]


class UndoneEnd(TypedDict):
    origin: _Id
    ended: _Time


class FinishedLesson(TypedDict):
    lesson: Annotated[str, among(LESSONS)]
    finished: _Time


class Entry(TypedDict, total=False):
    dreamwalk: Header
    undone: UndoneEnd
    game: SavedGame
    sealed: SealedGame
    result: SavedResult
    lesson: FinishedLesson
    end: _Count  # How many lines came before, which shows if any went missing.


check_entry = checker(Entry)


def names_in(shape: type) -> list[str]:
    return list(shape.__annotations__)
