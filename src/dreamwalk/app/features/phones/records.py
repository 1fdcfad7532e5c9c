"""A match's gestures as a letter spells them, and playing them back."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.features.phones.letters import Record
from dreamwalk.app.match import Match
from dreamwalk.game import playthrough_of

_THEN, _AND = " + ", ", "


class Replayed(NamedTuple):
    game: Game
    pieces: list[tuple[int, int, int]]  # Of the new gestures, for `Match.add_gestures`.


def record_of(match: Match) -> Record:
    played = playthrough_of(match.game)
    decided = {mark.lines: played.played[mark.lines].text for mark in played.marks}

    def spelled(start: int, end: int) -> str:
        return _AND.join(decided[line] for line in range(start, end) if line in decided)

    gestures = [
        _THEN.join(filter(None, [spelled(each.start, each.auto_from), spelled(each.auto_from, each.end)]))
        for each in match.gestures[1:]
    ]
    assert match.game.seed is not None
    return {"seed": match.game.seed, "aided": list(match.aided), "gestures": gestures}


def replayed(match: Match, kept: int, gestures: Sequence[str]) -> Replayed:
    """On a copy: the match's first gestures, and then these."""
    game, pieces = match.game_after(kept), []
    for gesture in gestures:
        seat, (by_hand, _, by_table) = game.seat, gesture.partition(_THEN)
        auto_from = _play(game, seat, by_hand)
        if gesture.endswith(_THEN):
            raise DreamwalkError("app.letter-illegal")
        pieces.append((seat, auto_from, _play(game, seat, by_table) if by_table else auto_from))
    return Replayed(game, pieces)


def _play(game: Game, seat: int, moves: str) -> int:
    """Gives the record's length after them."""
    played = playthrough_of(game).played
    for move in moves.split(_AND):
        if game.seat != seat and game.result is None:
            raise DreamwalkError("app.letter-wrong-seat")
        line = len(played)
        try:
            game.play(move)
        except DreamwalkError:  # Its cause could name a hidden card.
            raise DreamwalkError("app.letter-illegal") from None
        if played[line].text != move:  # Both phones must spell the game alike.
            raise DreamwalkError("app.letter-illegal")
    return len(played)
