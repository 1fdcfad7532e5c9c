"""A win's score beside the player's best, and the result that a shared deal came with."""

import re
from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.statistics import is_counted
from dreamwalk.app.match import Match
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.errors import DreamwalkError

_CHALLENGE = re.compile(r"(won|lost)-([0-9]{1,3})(-aided)?")


class Outcome(TypedDict):
    won: bool
    count: int  # The cards left by a win, or the Doors of a loss.
    aided: bool


class Score(TypedDict):
    own: Outcome
    best: int | None  # Of the player's other unaided wins under these rules.
    is_best: bool
    sender: Outcome | None


@command()
def show_score(call: Call, game: str) -> Score:
    return score_of(call.database, call.match(game), call.player.id)


def challenge_of(database: Database, match: Match, player: int) -> str | None:
    """A finished game's result, as its deal's link carries it."""
    if match.game.result is None or match.kind.counts != "open":
        return None
    own = _outcome_of(database, match, player)
    return f"{match.game.result}-{own['count']}{'-aided' * own['aided']}"


def read_challenge(text: str) -> Outcome | None:
    found = _CHALLENGE.fullmatch(text)
    return {"won": found[1] == "won", "count": int(found[2]), "aided": bool(found[3])} if found else None


def score_of(database: Database, match: Match, player: int) -> Score:
    if not match.is_over:
        raise DreamwalkError("app.not-over")
    clean = f"FROM results WHERE player = ?1 AND rules = ?2 AND {is_counted()} AND aided = ''"
    best, counted, unscored = database.rows(
        f"SELECT (SELECT max(score) {clean} AND game_id != ?3), (SELECT score {clean} AND game_id = ?3),"
        f" EXISTS (SELECT 1 {clean} AND ending = 'won' AND score IS NULL)",
        *(player, match.game.rules, match.id),
    )[0]
    return {
        "own": _outcome_of(database, match, player),
        "best": best,
        "is_best": counted is not None
        and counted == match.score
        and not match.aided
        and (not unscored if best is None else counted > best),
        "sender": read_challenge(match.about.get("challenge", "")),
    }


def _outcome_of(database: Database, match: Match, player: int) -> Outcome:
    count = len(match.gestures[-1].doors) if match.score is None else match.score
    # Whoever opens a shared deal has a chosen seed, which is a help only if they have played it before.
    is_replay = "seed" in match.aided and rows.has_met(database, player, match)
    return {"won": match.score is not None, "count": count, "aided": bool(is_replay or {*match.aided} - {"seed"})}
