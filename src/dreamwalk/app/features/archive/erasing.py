"""Deleting all that a player has."""

from collections.abc import Callable

from dreamwalk.app.core.scheduler import in_steps
from dreamwalk.app.match import Holder, actions
from dreamwalk.app.match.actions import Kept
from dreamwalk.app.store import scanning
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError


def erasing(matches: Matches, player: Player, tell: Callable[[str, Kept], None]) -> Work[None]:
    """`tell` hears each game's id, with the match if a partner keeps it. The player's keys still work."""
    for each in (player.id, *Players(matches.database).former_selves(player)):
        yield from _erasing(matches, each, tell)
    if not matches.database.wipe_deleted():
        raise DreamwalkError("app.erase-unfinished")


def _erasing(matches: Matches, player: int, tell: Callable[[str, Kept], None]) -> Work[None]:
    """The disk may be full, so each step first makes room for itself."""
    database = matches.database
    database.make_room()
    database.run("UPDATE players SET erasures = erasures + 1, imported = 0, name = '' WHERE id = ?", player)
    for games in in_steps(scanning.games_of(database, player)):
        database.make_room()
        with matches.rearranging():
            erased = [each for number in games if (each := _erase_game(matches, player, number))]
        for match_id, kept in erased:
            tell(match_id, kept)
        yield 0.0
    for results in in_steps(scanning.results_of(database, player)):
        database.make_room()
        with matches.rearranging():
            for result in results:
                _erase_result(matches, player, result["game_id"])
        yield 0.5
    database.make_room()
    for table in ("lessons", "undone_ends", "pairings"):
        database.run(f"DELETE FROM {table} WHERE player = ?", player)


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
    matches.clear_name(match_id, own[0]["seat"])
    return match_id, actions.delete(matches, match_id, player)


def _erase_result(matches: Matches, player: int, match_id: str) -> None:
    """A game that the player deleted earlier still has their name and puzzles, if a partner keeps it."""
    database = matches.database
    sql = "SELECT game, seat FROM games JOIN seats ON game = number WHERE id = ? AND holder = ?"
    for seat in database.rows(sql, match_id, Holder.LEFT):
        matches.clear_name(match_id, seat["seat"])
        database.run("DELETE FROM puzzles WHERE game = ? AND seat = ?", *seat)
    matches.remove_result(player, match_id)
