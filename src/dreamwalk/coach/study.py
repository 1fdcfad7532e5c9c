"""Words for moves already made: one decision of a game, and lines of play side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from dreamwalk.coach.chances import chance_in
from dreamwalk.coach.decisions import decisions_in
from dreamwalk.coach.judging import Side, comparing, side_of
from dreamwalk.coach.measures import EQUAL
from dreamwalk.coach.phrases import Phrase, name_decision, phrase
from dreamwalk.coach.reasons import Spot, flaw_of, plan_of, telling_virtue
from dreamwalk.coach.work import Work
from dreamwalk.engine.actions import CHANCE_VERBS
from dreamwalk.game import Game, playthrough_of

_DECISIONS_NAMED = 3


@dataclass(frozen=True)
class Course:
    """A line of play, from where it parts from the others."""

    opening: list[Phrase]
    turn: int  # Where it ends, as the table counts.
    chance: float  # There.
    result: str | None


@dataclass(frozen=True)
class Explained:
    side: Side
    plan: Phrase | None


def explaining(game: Game, line: int) -> Work[Explained | None]:
    taken = next((taken for taken in decisions_in(game) if taken.line == line), None)
    if taken is None:
        return None
    comparison, spot = (yield from comparing(taken.state, taken.actions)), Spot(taken.state)
    played = comparison.played
    if comparison.loss.grade >= EQUAL:
        return Explained(side_of(taken.state, played, flaw_of(spot, played, comparison.best)), None)
    others = [option for option in comparison.options if option.action is not played.action]
    reason = telling_virtue(spot, played, others)
    return Explained(side_of(taken.state, played, reason), plan_of(spot, played, reason))


def summing_up(games: Sequence[Game]) -> Work[list[Course]]:
    """For games with one start. The first is that start, and gets no course."""
    start, *lines = games
    abreast = zip(*(playthrough_of(game).played for game in lines), strict=False)
    shared = list(takewhile(lambda moves: len(set(moves)) == 1, abreast)) if len(lines) > 1 else []
    fork, courses = max(len(shared), len(playthrough_of(start).played)), []
    for game in lines:
        taken = [each for each in decisions_in(game) if each.line + len(each.moves) > fork]
        first = playthrough_of(game).played[fork : fork + 1]
        opening = [phrase("move.comes", name=each.name or each.card) for each in first if each.verb in CHANCE_VERBS]
        for each in taken[:_DECISIONS_NAMED]:
            opening += name_decision(each.state, each.moves).phrases
        courses.append(Course(opening, max(1, game.view().extra["turn"]), (yield from chance_in(game)), game.result))
    return courses
