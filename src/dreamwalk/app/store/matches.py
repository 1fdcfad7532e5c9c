"""Where matches are kept: all on disk, and the lately played in memory too, so that a move replays nothing."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dreamwalk.app.match import Match, Seat
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.errors import DreamwalkError

MATCHES_IN_MEMORY = 512


class Matches:
    """Not for threads. A match may be dropped from memory at any `await`, so fetch it again after one."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_stored: Callable[[Match], None] = lambda _: None  # Told of each new or changed match.
        self._matches: OrderedDict[str, Match] = OrderedDict()

    def get(self, match_id: str, is_theirs: Callable[[Seat], bool] = lambda _: True) -> Match:
        """Another's game looks just like one that does not exist."""
        match = self._matches.get(match_id)
        if not any(map(is_theirs, match.seats if match else rows.load_seats(self.database, match_id))):
            raise DreamwalkError("app.no-game")
        match = match or rows.load(self.database, match_id)
        assert match is not None
        self._keep(match)
        return match

    def add(self, match: Match) -> Match:
        with self.database.transaction():
            rows.insert(self.database, match)
        self._keep(match)
        self.on_stored(match)
        return match

    @contextmanager
    def changing(self, match: Match) -> Iterator[None]:
        """Store what the block does to the match. After any failure the disk's version is the true one."""
        gestures, seats = len(match.gestures), match.seats.copy()
        try:
            with self.database.transaction():
                yield
                if match.seats != seats:
                    rows.save_seats(self.database, match)
                rows.save(self.database, match, gestures)
        except BaseException:
            self.forget(match.id)
            raise
        self.on_stored(match)

    def take_back_result(self, match: Match) -> None:
        """Call before the undo is saved. The end is remembered, so that no older export brings it back."""
        sql = (
            "INSERT OR IGNORE INTO undone_ends SELECT number, played FROM games WHERE number = ? AND ending IS NOT NULL"
        )
        self.database.run(sql, match.number)
        self.database.run("DELETE FROM results WHERE player = ? AND game_id = ?", match.seats[0].player, match.id)
        self.database.run("DELETE FROM puzzles WHERE game = ?", match.number)
        match.first_result = None

    def remove(self, match_id: str) -> None:
        self.forget(match_id)
        self.database.run("DELETE FROM games WHERE id = ?", match_id)

    def forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)

    def forget_all(self) -> None:
        """Call after changing stored games by other means."""
        self._matches.clear()

    def _keep(self, match: Match) -> None:
        self._matches[match.id] = match
        self._matches.move_to_end(match.id)
        if len(self._matches) > MATCHES_IN_MEMORY:
            self._matches.popitem(last=False)
