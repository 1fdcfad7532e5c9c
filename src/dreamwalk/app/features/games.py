"""Commands that start, save and delete games."""

import time
from collections.abc import Sequence
from typing import Annotated, BinaryIO, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features import daily, scores
from dreamwalk.app.features.phones.sides import PHONES
from dreamwalk.app.match import Match, Mode, actions, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.table import Table
from dreamwalk.app.store import rows
from dreamwalk.app.store.rows import is_listed
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from dreamwalk.text.moves import is_chance
from dreamwalk.text.record import MAX_BYTES, parse_record
from dreamwalk.text.rules import random_seed
from dreamwalk.text.shapes import sized

MOST_DEALS_TRIED = 150
_TWINS_TRIED = 100

Names = Annotated[list[str], sized(0, 2)] | None


class RecordFile(TypedDict):
    filename: str
    text: str
    rules: str
    seed: int | None
    outcome: scores.Outcome | None
    challenge: str | None  # The outcome, as a link carries it.


@command(cost="game")
def new_game(
    call: Call,
    rules: str = "base",
    seed: int | str | None = None,
    mode: str | None = None,
    names: Names = None,
    challenge: str | None = None,
    today: str | None = None,
) -> Table:
    """A deal with a `challenge`, even an empty one, came by a link. One that cannot be read is left out.

    A first try at a link to a daily dream is the player's own attempt at it, for which the page names its `today`.
    """
    match = seating.for_player(call.player, rules, seed, mode, names or ())
    if seed is not None and challenge is not None:
        if sender := scores.read_challenge(challenge, match.game.rules):
            match.about = {"challenge": scores.spell_challenge(sender)}
        if not rows.has_met(call.database, call.player.id, match):
            match.aided = ()
            daily.recognize(match, today)
    return _deal(call, match, names)


@command(cost="game", thinks=True)
def new_winnable(call: Call, rules: str = "base", mode: str | None = None, names: Names = None) -> Work[Table]:
    """A deal that the expert wins."""
    from dreamwalk.coach.exercises import is_won_by_expert

    check_expert_knows(rules)
    for _ in range(MOST_DEALS_TRIED):
        seed = random_seed()
        match = seating.for_player(call.player, rules, seed, mode, names or ())
        if (yield from is_won_by_expert(match.game.rules, seed)):
            match.aided = ("winnable",)
            return _deal(call, match, names)
    raise DreamwalkError("app.none-winnable", count=MOST_DEALS_TRIED)


def _deal(call: Call, match: Match, names: Sequence[str] | None) -> Table:
    if match.mode is Mode.LINK and call.app.host.address is None:
        match.kind = PHONES
    if match.mode in (Mode.DEVICE, Mode.LINK) and names:
        call.app.players.remember_name(call.player, match.seats[0].name)
    return call.show(call.matches.add(match), Change("deal", 0))


@command(cost="game", most_bytes=MAX_BYTES)
def import_record(call: Call, file: BinaryIO) -> Work[Table]:
    """The page has read the player's file, and sends its text as UTF-8. A game that is here already just opens."""
    record = seating.check_length(file.read().decode(errors="replace"))
    yield 0.5
    match = seating.from_record(call.player, record)
    # A record with no seed may stop before a draw, which each opening then deals anew.
    told = playthrough_of(match.game).lines()[: len(parse_record(record).moves) if match.seed_is_late else None]
    return call.show(_twin_of(call, match, told) or call.matches.add(match), Change())


def _twin_of(call: Call, new: Match, told: list[str]) -> Match | None:
    """A game of the player's that stands just so. Not a running one whose seed they were never shown."""
    candidates = call.database.rows(
        "SELECT id, number, position FROM seats JOIN games ON number = game WHERE player = ? AND rules = ?"
        f" AND gave_up = ? AND {is_listed()} AND (ending IS NOT NULL OR kind = ? OR aided LIKE '%record%')"
        " AND CASE WHEN ? THEN seed_is_late OR seed IS NULL ELSE seed = ? END ORDER BY played DESC LIMIT ?",
        *(call.player.id, new.game.rules, new.gave_up, new.kind.name, new.seed_is_late, new.game.seed, _TWINS_TRIED),
    )
    for row in candidates:
        theirs = rows.moves_of(rows.load_gestures(call.database, row["number"]))
        is_same = theirs[: len(told)] == told and all(map(is_chance, theirs[len(told) :]))
        if is_same and row["position"] == rows.position_text(new.game):
            return call.match(row["id"])
    return None


@command()
def export_record(call: Call, game: str) -> RecordFile:
    """In mid-game this marks the game aided."""
    match = call.match(game)
    aided, text = match.aided, actions.reveal_record(call.matches, match)
    if match.aided != aided:
        call.app.subscriptions.publish(match, Change())  # The answer holds no game, so this tab is told too.
    name = f"dreamwalk-{time.strftime('%Y-%m-%d', time.localtime(match.started))}-{match.id[:6]}.dream"
    outcome = scores.outcome_to_share(call.database, match, call.player.id)
    return {
        "filename": name,
        "text": text,
        "rules": match.game.rules,
        "seed": match.shareable_seed,
        "outcome": outcome,
        "challenge": scores.spell_challenge(outcome) if outcome else None,
    }


@command()
def delete_game(call: Call, game: str) -> None:
    call.announce_deleted(game, actions.delete(call.matches, game, call.player.id))
