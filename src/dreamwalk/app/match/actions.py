"""What a seat may do in a match. Each function checks its rights, and has stored its change when it returns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from dreamwalk import Game
from dreamwalk.app.match import Holder, Match, Mode, Seat, UndoOutcome
from dreamwalk.app.match.gestures import cut_into_gestures, play_automatic_moves, play_intent, play_lines
from dreamwalk.app.match.log import Log, events_seen
from dreamwalk.coach.records import marked_text
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of

if TYPE_CHECKING:
    from dreamwalk.app.store.matches import Matches

ChangeKind = Literal["none", "deal", "move", "undo", "undo-declined", "give-up"]


@dataclass(frozen=True)
class Change:
    kind: ChangeKind = "none"
    before: int | None = None  # The version that it started from, if it made a new one.
    undone: Sequence[Log] = ()  # Per seat, the events taken back.
    gestures: int = 1  # How many a move brought.


Kept = tuple[Match, Change] | None  # A deleted game, if a partner keeps it, with what they are to be told.


def move(matches: "Matches", match: Match, seat: int, version: int, moves: Sequence[str]) -> Change:
    """Just these moves, with nothing added."""
    with _playing(match, seat, version) as game:
        for spelling in moves:
            game.play(spelling)
    return _store_gesture(matches, match, seat, None)


def gesture(matches: "Matches", match: Match, seat: int, version: int, moves: Sequence[str], pause: bool) -> Change:
    """What a player means by one tap, and then the moves that nobody wants to be asked for."""
    with _playing(match, seat, version) as game:
        play_intent(game, moves, match.gestures[-1].events_end)
        auto_from = len(playthrough_of(game).lines())
        play_automatic_moves(game, pause)
    return _store_gesture(matches, match, seat, auto_from)


def branch(matches: "Matches", match: Match, version: int, lines: Sequence[str]) -> Change:
    """Puts these lines in the place of all that followed the deal. The game must have no seed."""
    check_version(match, version)
    with matches.database.transaction():
        with matches.changing(match):
            playthrough_of(match.game).rewind(match.gestures[0].end)
            del match.gestures[1:]
        with matches.changing(match):
            automatic = play_lines(match.game, lines)
            pieces = cut_into_gestures(match.game, automatic)
            match.add_gestures(piece for piece in pieces if piece[2] > match.gestures[0].end)
            return _next_version(match, "none", 0)


def undo(matches: "Matches", match: Match, seat: int, version: int) -> Change:
    """Between two people apart, the first to call only asks."""
    check_version(match, version)
    if not can_undo(match):
        raise DreamwalkError("app.end-is-final" if match.is_final else "app.nothing-to-undo")
    with matches.changing(match):
        if _needs_consent(match) and match.undo_asked_by != 1 - seat:
            match.undo_asked_by, match.undo_outcome = seat, None
            return Change()
        if match.kind.forgives_slips:
            matches.take_back_end(match)
        else:
            match.mark_aided("undo")
        if match.gave_up:
            match.gave_up, match.gave_up_by = False, None
            return _next_version(match, "undo", seat)
        target = match.undo_target()
        assert target is not None
        undone = [events_seen(match, each, target) for each in range(len(match.seats))]
        playthrough_of(match.game).rewind(match.gestures[target].start)
        del match.gestures[target:]
        return replace(_next_version(match, "undo", seat), undone=undone)


def can_undo(match: Match) -> bool:
    partner_left = any(seat.holder is Holder.LEFT for seat in match.seats)
    is_withdrawn = match.rematch_of and match.awaits_guest and match.is_over  # Another offer may stand by now.
    return not (partner_left or is_withdrawn or match.is_final) and (match.gave_up or match.undo_target() is not None)


def answer_undo(matches: "Matches", match: Match, seat: int, version: int, agrees: bool) -> Change:
    """A no from the seat that asked withdraws the request. An answer to one that has ended does nothing."""
    asker = match.undo_asked_by
    if asker is None or version != match.version or (agrees and asker == seat):
        return Change()
    if agrees:
        return undo(matches, match, seat, version)
    with matches.changing(match):
        match.undo_asked_by = None
        match.undo_outcome = UndoOutcome("withdrawn" if asker == seat else "declined", 1 - seat)
    return Change()


def give_up(matches: "Matches", match: Match, version: int | None, seat: int = 0) -> Change:
    if version is not None:
        check_version(match, version)
    if match.is_over:
        raise DreamwalkError("app.game-over")
    with matches.changing(match):
        match.gave_up, match.gave_up_by = True, seat
        return _next_version(match, "give-up", seat)


def delete(matches: "Matches", match_id: str, player: int) -> Kept:
    """Delete the game for this player."""
    try:
        with matches.database.transaction():
            return _leave(matches, matches.get(match_id, lambda seat: seat.player == player), player)
    except DreamwalkError as error:
        matches.forget(match_id)  # A giving up may have been taken back on disk only.
        if error.key != "app.game-damaged":
            raise
    matches.remove(match_id)
    return None


def _leave(matches: "Matches", match: Match, player: int) -> Kept:
    is_alone, had_result = all(seat.player in (player, None) for seat in match.seats), match.first_result is not None
    is_spared = match.is_over or match.kind.forgives_slips or (is_alone and len(matches.copies(player, match.id)) > 1)
    change = Change() if is_spared else give_up(matches, match, None, match.seats_of(player)[0])
    if is_alone:
        matches.remove(match.id, forfeited_by=None if is_spared or had_result else player)
        return None
    with matches.changing(match):
        match.undo_asked_by = match.undo_outcome = None
        match.seats = [Seat(Holder.LEFT, seat.name) if seat.player == player else seat for seat in match.seats]
    return match, change


def reveal_record(matches: "Matches", match: Match) -> str:
    """The record holds the seed, and the seed tells every card to come."""
    if match.keeps_secrets:
        raise DreamwalkError("app.record-hidden")
    if match.kind.travels and not match.is_over:
        raise DreamwalkError("app.record-travels")
    if not match.is_over and match.mode is not Mode.API and match.game.seed is not None:
        mark_aided(matches, match, "record")
    return marked_text(match.game, match.automatic_lines(), match.gave_up)


def mark_aided(matches: "Matches", match: Match, reason: str) -> bool:
    """Whether the mark is new."""
    if reason in match.aided:
        return False
    with matches.changing(match):
        match.mark_aided(reason)
    return True


def _needs_consent(match: Match) -> bool:
    is_apart = match.mode in (Mode.LINK, Mode.API) and len(match.seats) == 2
    return is_apart and not match.awaits_guest and not match.kind.travels


def check_version(match: Match, version: int) -> None:
    if version != match.version:
        raise DreamwalkError("app.stale")


def check_decision(match: Match, seat: int, version: int) -> None:
    """That this seat has a choice to make, and no card to name."""
    _check_step(match, seat, version)
    if match.game.chances():
        raise DreamwalkError("app.name-the-card")


def _check_step(match: Match, seat: int, version: int) -> None:
    check_version(match, version)
    if match.is_over:
        raise DreamwalkError("app.game-over")
    if seat != match.game.seat:
        raise DreamwalkError("app.not-your-step")


@contextmanager
def _playing(match: Match, seat: int, version: int) -> Iterator[Game]:
    """The game, if it is this seat's step. One refused move takes back those before it."""
    _check_step(match, seat, version)
    try:
        yield match.game
    except BaseException:
        playthrough_of(match.game).rewind(match.gestures[-1].end)
        raise


def _store_gesture(matches: "Matches", match: Match, seat: int, auto_from: int | None) -> Change:
    end = len(playthrough_of(match.game).lines())
    with matches.changing(match):
        match.add_gestures([(seat, end if auto_from is None else auto_from, end)])
        return _next_version(match, "move", seat)


def _next_version(match: Match, kind: ChangeKind, seat: int) -> Change:
    """What this seat has just done ends any request to undo."""
    if match.undo_asked_by == seat:
        match.undo_outcome = UndoOutcome("withdrawn", 1 - seat)
    elif match.undo_asked_by is not None:
        match.undo_outcome = UndoOutcome("granted" if kind == "undo" else "overtaken", 1 - seat)
    elif match.undo_outcome and match.undo_outcome.for_seat == seat:
        match.undo_outcome = None
    match.version += 1
    match.undo_asked_by = None
    return Change(kind, match.version - 1)
