"""What a finished game earned, and the result that a shared deal came with."""

import re
from contextlib import suppress
from typing import TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features import daily
from dreamwalk.app.features.journey import DREAMS
from dreamwalk.app.features.statistics import is_counted
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.kinds import of_kinds
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import parse_rules

# A result, and then the name that its sender signed with.
_CHALLENGE = re.compile(r"(won|lost)-([0-9]{1,3})(-aided)?(?: (.+))?")
_COUNTED = "FROM results WHERE player = ?1 AND rules = ?2"
_DEALT = "FROM seats JOIN games ON number = game WHERE player = ?1 AND rules = ?2 AND seed = ?3"


class Outcome(TypedDict):
    won: bool
    count: int  # The cards left by a win, or the Doors of a loss.
    needed: int  # Doors.
    aided: bool
    name: str


class Score(TypedDict):
    own: Outcome
    best: int | None  # Of the player's other unaided wins under these rules.
    is_best: bool
    lights: str | None  # The dream of the journey that this win is the first to light.
    sender: Outcome | None


class SharedDeal(TypedDict):
    rules: str  # As we spell them, with every implied word.
    seats: int
    hidden_hands: bool
    sender: Outcome | None
    own: Outcome | None  # The player's first result on it.
    running: str | None  # Their first try at it, while that goes on.
    is_own: bool  # The link was made from one of their own games.
    day: str | None  # The day whose dream it is.


@command()
def read_deal(
    call: Call, rules: str, seed: str, challenge: str = "", by: str = "", today: str | None = None
) -> SharedDeal:
    """What a link says, which someone may have typed or cut short. `by` is how the id of the sender's game begins."""
    if not rules or (number := seating.typed_seed(seed)) is None:
        raise DreamwalkError("app.link-cut")
    read = parse_rules(rules)
    deal = (call.player.id, str(read), number)
    sql = f"SELECT ending = 'won', score, doors, aided {_COUNTED} AND seed = ?3 AND {is_counted()} ORDER BY started"
    own: Outcome | None = None
    if first := call.database.row(f"{sql} LIMIT 1", *deal):
        won, score, doors, aided = first
        count, is_aided = (score or 0) if won else doors, aided not in ("", "seed")
        own = {"won": bool(won), "count": count, "needed": read.doors_needed, "aided": is_aided, "name": ""}
    is_open = of_kinds(lambda kind: kind.counts == "open" and not kind.travels)
    sql = f"SELECT id {_DEALT} AND ending IS NULL AND {is_open} ORDER BY started"
    running = None if own else call.database.row(sql, *deal)
    played = call.database.rows(f"SELECT id {_DEALT} UNION SELECT game_id {_COUNTED} AND seed = ?3", *deal)
    day = daily.day_of(str(read), number, today)
    return {
        "rules": str(read),
        "seats": read.seats,
        "hidden_hands": read.hidden_hands,
        "sender": read_challenge(challenge, str(read)),
        "own": own,
        "running": running[0] if running else None,
        "is_own": bool(by) and any(row["id"].startswith(by) for row in played),
        "day": day.isoformat() if day else None,
    }


def outcome_to_share(database: Database, match: Match, player: int) -> Outcome | None:
    return _outcome_of(database, match, player) if match.game.result and match.kind.counts == "open" else None


def spell_challenge(outcome: Outcome) -> str:
    """As a deal's link carries it, and a game keeps it."""
    result = f"{'won' if outcome['won'] else 'lost'}-{outcome['count']}{'-aided' * outcome['aided']}"
    return f"{result} {outcome['name']}".strip()


def read_challenge(text: str, rules: str) -> Outcome | None:
    if not (found := _CHALLENGE.fullmatch(text)):
        return None
    won, needed, name = found[1] == "won", parse_rules(rules).doors_needed, ""
    with suppress(DreamwalkError):  # The result is worth showing without a name that is too long.
        name = seating.tidy_name(found[4] or "")
    count = int(found[2]) if won else min(int(found[2]), needed)
    return {"won": won, "count": count, "needed": needed, "aided": bool(found[3]), "name": name}


@command()
def show_score(call: Call, game: str) -> Score:
    database, match, player = call.database, call.match(game), call.player.id
    if not match.is_over:
        raise DreamwalkError("app.not-over")
    wins = f"{_COUNTED} AND {is_counted()} AND ending = 'won'"
    clean = f"{wins} AND aided = ''"
    best, counted, unscored, first_win = database.rows(
        f"SELECT (SELECT max(score) {clean} AND game_id != ?3), (SELECT score {clean} AND game_id = ?3),"
        f" EXISTS (SELECT 1 {clean} AND score IS NULL), (SELECT game_id {wins} ORDER BY ended LIMIT 1)",
        *(player, match.game.rules, match.id),
    )[0]
    dream = next((name for name, stop in DREAMS.items() if stop.rules == match.game.rules), None)
    return {
        "own": _outcome_of(database, match, player),
        "best": best,
        "is_best": counted is not None
        and counted == match.score
        and not match.aided
        and (not unscored if best is None else counted > best),
        "lights": dream if first_win == match.id and match.score is not None else None,
        "sender": read_challenge(match.about.get("challenge", ""), match.game.rules),
    }


def _outcome_of(database: Database, match: Match, player: int) -> Outcome:
    # A chosen seed is a help only to someone who has played it before.
    is_replay = "seed" in match.aided and rows.has_met(database, player, match)
    return {
        "won": match.score is not None,
        "count": len(match.gestures[-1].doors) if match.score is None else match.score,
        "needed": parse_rules(match.game.rules).doors_needed,
        "aided": bool(is_replay or {*match.aided} - {"seed"}),
        "name": "",
    }
