"""Deleting all that a player has."""

from collections.abc import Callable

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.match import Holder, actions
from dreamwalk.app.match.actions import Kept
from dreamwalk.app.store import scanning
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError


def erasing(matches: Matches, player: Player, tell: Callable[[str, Kept], None]) -> Work[None]:
    """`tell` hears each game's id, with the match if a partner keeps it. The player's keys still work."""
    database = matches.database
    database.run("UPDATE players SET erasures = erasures + 1, imported = 0, name = '' WHERE id = ?", player.id)
    for games in in_steps(scanning.games_of(database, player.id)):
        try:
            with database.transaction():
                erased = [each for number in games if (each := _erase_game(matches, player.id, number))]
        except BaseException:
            matches.forget_all()
            raise
        for match_id, kept in erased:
            tell(match_id, kept)
        yield 0.0
    for results in in_steps(scanning.results_of(database, player.id)):
        with database.transaction():
            for result in results:
                _erase_result(matches, player.id, result["game_id"])
        yield 0.5
    database.run("DELETE FROM lessons WHERE player = ?", player.id)
    if not database.wipe_deleted():
        raise DreamwalkError("app.erase-unfinished")


def _erase_game(matches: Matches, player: int, number: int) -> tuple[str, Kept] | None:
    database = matches.database
    sql = "SELECT id, seat, player FROM games JOIN seats ON game = number WHERE number = ? AND player IS NOT NULL"
    seats = database.rows(sql, number)
    own = [seat for seat in seats if seat["player"] == player]
    if not own:
        return None
    match_id = own[0]["id"]
    if len(own) == len(seats):
        matches.remove(match_id)
        return match_id, None
    database.run("UPDATE seats SET name = '' WHERE game = ? AND player = ?", number, player)
    matches.forget(match_id)
    return match_id, actions.delete(matches, match_id, player)


def _erase_result(matches: Matches, player: int, match_id: str) -> None:
    """A game that the player deleted earlier still has their name and puzzles, if a partner keeps it."""
    database = matches.database
    sql = "SELECT game, seat FROM games JOIN seats ON game = number WHERE id = ? AND holder = ?"
    for seat in database.rows(sql, match_id, Holder.LEFT):
        database.run("UPDATE seats SET name = '' WHERE game = ? AND seat = ?", *seat)
        database.run("DELETE FROM puzzles WHERE game = ? AND seat = ?", *seat)
        matches.forget(match_id)
    database.run("DELETE FROM results WHERE player = ? AND game_id = ?", player, match_id)
