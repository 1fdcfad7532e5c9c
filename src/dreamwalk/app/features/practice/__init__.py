"""Commands for practice."""

from dreamwalk.app.core.commands import Added, Call, command
from dreamwalk.app.features import strategy
from dreamwalk.app.features.practice import puzzles, tables
from dreamwalk.app.features.reviews import finished_match
from dreamwalk.app.features.reviews.leaks import worst_habit
from dreamwalk.app.features.reviews.reviewer import Reviewer
from dreamwalk.app.match import Match
from dreamwalk.app.match.actions import check_version
from dreamwalk.coach.themes import LEVELS, THEMES
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import random_seed


@command(cost="game")
def new_second_try(call: Call, game: str, version: int, line: int) -> Added:
    original = finished_match(call, game)
    check_version(original, version)
    return added(call, tables.second_try(original, call.player.id, line))


@command(cost="game", thinks=True)
def new_experts_game(call: Call, game: str) -> Work[Added]:
    from dreamwalk.coach.exercises import expert_playing

    original = finished_match(call, game)
    if original.shareable_seed is None:
        raise DreamwalkError("app.no-deal")
    played = yield from expert_playing(original.game.rules, original.shareable_seed)
    return added(call, tables.experts_game(played, call.player.id, game))


@command()
def show_practice(call: Call) -> puzzles.PracticeStanding:
    call.app.worker(Reviewer).catch_up(call.player.id)
    return puzzles.standing(call.database, call.player.id)


@command(cost="game", thinks=True)
def new_puzzle(call: Call, theme: str | None = None, level: str = "medium") -> Work[Added]:
    """One that is due, or else a new one. With no theme, the player's worst leak comes first."""
    from dreamwalk.coach.exercises import composing

    for field, value, known in (("theme", theme, (None, *THEMES)), ("level", level, LEVELS)):
        if value not in known:
            raise DreamwalkError("app.field-wrong", field=ascii(field))
    database, player = call.database, call.player.id
    worst = worst_habit(database, player)
    if own := puzzles.due(database, player, theme, worst and worst["name"]):
        return added(call, own)
    theme, seed = theme or (worst and worst["theme"]), random_seed()
    composed = yield from composing(puzzles.usual_rules(database, player), seed, theme, level)
    return added(call, puzzles.puzzle(composed, player))


@command(cost="game")
def try_principle(call: Call, principle: str) -> Added:
    return added(call, puzzles.puzzle(strategy.position_for(principle), call.player.id))


def added(call: Call, match: Match) -> Added:
    return {"id": tables.add(call.matches, match, call.player.id).id}
