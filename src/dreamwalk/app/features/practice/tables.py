"""Matches that count for nothing: a second try, the expert's play of a deal, a puzzle's or a board's table."""

import secrets
import time

from dreamwalk import Game
from dreamwalk.app.match import About, Holder, Match, Mode, Seat
from dreamwalk.app.match.gestures import cut_into_gestures
from dreamwalk.app.match.kinds import Kind, declare, of_kinds
from dreamwalk.app.store.matches import Matches
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of, with_seed
from dreamwalk.text.rules import random_seed

SECOND_TRY = declare(Kind("practice", "practice", "origin", is_listed=False, is_passing=True))
EXPERTS_GAME = declare(Kind("expert", None, "origin", is_listed=False, is_passing=True, coach="expert"))
MATCHES_KEPT = 30  # Of each player.


def second_try(original: Match, player: int, line: int) -> Match:
    """The game just before the decision at this line, with the same cards to come."""
    game = original.game.copy()
    playthrough_of(game).rewind(line)
    if len(playthrough_of(game).lines()) != line or game.result:
        raise DreamwalkError("app.no-turn")
    kept = [original.gestures[0], *(gesture for gesture in original.gestures[1:] if gesture.start < line)]
    pieces = [(gesture.seat, min(gesture.auto_from, line), min(gesture.end, line)) for gesture in kept]
    # A partner who played by link is not here, so the computer stands in.
    seats = [seat if seat.player == player else Seat(Holder.COMPUTER) for seat in original.seats]
    return unlisted_match(game, original.seed_is_late, SECOND_TRY, {"origin": original.id}, seats, pieces)


def experts_game(game: Game, player: int, original_id: str) -> Match:
    seats = [Seat(Holder.PLAYER, "", player)] * game.seats
    return unlisted_match(game, False, EXPERTS_GAME, {"origin": original_id}, seats, cut_into_gestures(game))


def standing_at(game: Game, player: int, kind: Kind) -> Match:
    """The player holds every seat."""
    return unlisted_match(game, False, kind, {}, [Seat(Holder.PLAYER, "", player)] * game.seats, [])


def unlisted_match(
    game: Game, seed_is_late: bool, kind: Kind, about: About, seats: list[Seat], pieces: list[tuple[int, int, int]]
) -> Match:
    """With no pieces, all that came before counts as the deal, so there is nothing to undo."""
    if game.seed is None and not kind.names_draws:  # It comes from a game on paper, or from the study board.
        game, seed_is_late = with_seed(game, random_seed()), True
    has_computer = any(seat.holder is Holder.COMPUTER for seat in seats)
    mode = Mode.SOLO if game.seats == 1 else Mode.COMPUTER if has_computer else Mode.DEVICE
    match = Match(secrets.token_hex(8), game, seed_is_late, mode, kind, seats, time.time(), about)
    end = len(playthrough_of(game).lines())
    match.add_gestures(pieces or [(0, end, end)])
    return match


def add(matches: Matches, match: Match, player: int) -> Match:
    """No list shows these matches, so nobody else would ever delete them. One that holds a puzzle stays."""
    old = matches.database.rows(
        "SELECT DISTINCT id, played FROM seats JOIN games ON number = game"
        f" WHERE player = ? AND {of_kinds(lambda kind: kind.is_passing)}"
        " AND number NOT IN (SELECT game FROM puzzles) ORDER BY played DESC LIMIT -1 OFFSET ?",
        *(player, MATCHES_KEPT - 1),
    )
    for row in old:
        matches.remove(row["id"])
    return matches.add(match)
