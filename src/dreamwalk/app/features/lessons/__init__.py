"""Lessons: ordinary matches whose cards and moves follow a script. After its last step the game can go on freely."""

import time
from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.lessons.script import LESSONS, script_of
from dreamwalk.app.match import Match, actions, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.match.table import Lesson, Table
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from dreamwalk.text.moves import parse_move


class LessonLine(TypedDict):
    name: str
    steps: int
    finished: bool
    progress: Lesson | None


class LessonList(TypedDict):
    lessons: list[LessonLine]


@command()
def list_lessons(call: Call) -> LessonList:
    return {"lessons": overview(call.matches, call.player)}


@command(cost="game")
def start_lesson(call: Call, lesson: str) -> Table:
    """It carries on where the player left it."""
    return call.show(start(call.matches, call.player, lesson), Change())


@command(cost="game")
def continue_lesson(call: Call, game: str) -> Table:
    """A finished lesson's game as one of the player's own, which is listed and has the coach."""
    lesson = call.match(game)
    if lesson.kind is not LESSON_KIND or _is_guided(lesson):
        raise DreamwalkError("app.off-lesson")
    match = seating.from_record(call.player, lesson.game.to_text())
    match.kind = AFTER_LESSON
    return call.show(call.matches.add(match), Change())


def start(matches: Matches, player: Player, lesson: str) -> Match:
    """The match where the player left this lesson, or else a fresh one in place of the last."""
    if lesson not in LESSONS:
        raise DreamwalkError("app.field-wrong", field="'lesson'")
    earlier = _matches(matches, player).get(lesson)
    if earlier is not None and (match := _if_unfinished(matches, earlier)):
        return match
    match = seating.from_record(player, script_of(lesson).opening)
    match.kind, match.about = LESSON_KIND, {"lesson": lesson}
    # The opening joins the deal, so that no undo reaches into it.
    match.gestures, end = [], match.gestures[-1].end
    match.add_gestures([(0, end, end)])
    with matches.database.transaction():
        if earlier is not None:
            matches.remove(earlier)
        return matches.add(match)


def gesture(
    matches: Matches, match: Match, seat: int, version: int, moves: Sequence[str], pause: bool
) -> actions.Change:
    """As `actions.gesture`, but while a lesson lasts it takes only the lesson's move."""
    if not _is_guided(match) or version != match.version:
        return actions.gesture(matches, match, seat, version, moves, pause)
    script, lines = script_of(match.about["lesson"]), playthrough_of(match.game).lines()
    if not script.allows(lines, moves):
        raise DreamwalkError("app.off-lesson")
    playthrough = playthrough_of(match.game)
    playthrough.stacked = [parse_move(line) for line in script.still_to_draw(lines)]
    try:
        with matches.database.transaction():
            change = actions.gesture(matches, match, seat, version, moves, False)
            if not _is_guided(match):
                note_finished(matches.database, match.seats[0].player, match.about["lesson"], time.time())
    except BaseException:
        matches.forget(match.id)
        raise
    finally:
        playthrough.stacked = []
    return change


def note_finished(database: Database, player: int | None, lesson: str, when: float) -> None:
    database.run("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", player, lesson, when)


def lesson_progress(match: Match) -> Lesson | None:
    if match.about.get("lesson") not in LESSONS:
        return None
    script, lines = script_of(match.about["lesson"]), playthrough_of(match.game).lines()
    left = script.still_asked(lines)
    has_just_ended = bool(script.still_asked(lines[: match.gestures[-1].start]))
    step = left[0].step if left else "end" if has_just_ended else None
    number = script.numbers[left[0].step] if left else script.length
    moves = [parse_move(asked.move) for asked in left if asked.step == step]
    return Lesson(
        name=match.about["lesson"],
        step=step,
        sight=script.sights.get(step or ""),
        number=number,
        steps=script.length,
        moves=[move.text for move in moves],
        first=next((move.card.name for move in moves if move.verb == "put" and move.card), None),
        next=dict(pairwise(LESSONS)).get(match.about["lesson"]),
    )


def _add_progress(match: Match, table: Table) -> None:
    table["lesson"] = lesson_progress(match)


def overview(matches: Matches, player: Player) -> list[LessonLine]:
    finished = {row[0] for row in matches.database.rows("SELECT lesson FROM lessons WHERE player = ?", player.id)}
    begun = {lesson: _if_unfinished(matches, match_id) for lesson, match_id in _matches(matches, player).items()}
    return [
        {
            "name": lesson,
            "steps": script_of(lesson).length,
            "finished": lesson in finished,
            "progress": lesson_progress(match) if (match := begun.get(lesson)) else None,
        }
        for lesson in LESSONS
    ]


def _steps_left(lesson: str, lines: Sequence[str]) -> int:
    return len(script_of(lesson).still_asked(lines)) if lesson in LESSONS else 0


def _is_guided(match: Match) -> bool:
    return not match.is_over and _steps_left(match.about.get("lesson", ""), playthrough_of(match.game).lines()) > 0


def _matches(matches: Matches, player: Player) -> dict[str, str]:
    sql = "SELECT tag, id FROM games CROSS JOIN seats ON game = number WHERE kind = ? AND player = ? ORDER BY played"
    return {row["tag"]: row["id"] for row in matches.database.rows(sql, LESSON_KIND.name, player.id)}


def _if_unfinished(matches: Matches, match_id: str) -> Match | None:
    try:
        match = matches.get(match_id)
    except DreamwalkError as error:
        if error.key != "app.game-damaged":
            raise
        return None
    return match if _is_guided(match) else None


AFTER_LESSON = declare(Kind("after-lesson"))
LESSON_KIND = declare(
    Kind(
        "lesson",
        "lessons",
        "lesson",
        is_tag=LESSONS.__contains__,
        is_listed=False,
        coach=None,
        menu=(),
        gesture=gesture,
        add_to_table=_add_progress,
        steps_left=_steps_left,
    )
)
