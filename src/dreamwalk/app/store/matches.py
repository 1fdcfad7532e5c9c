"""The only writer of matches and their results. Those played lately stay in memory, so a move replays nothing."""

import math
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from dreamwalk.app.match import Holder, Match, Seat
from dreamwalk.app.store import rows
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.rows import ORIGIN_LENGTH, StoredGesture, same_origin
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of

MATCHES_IN_MEMORY = 512

Columns = Mapping[str, object]


class Matches:
    """Not for threads. A match may be dropped from memory at any `await`, so fetch it again after one."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_stored: Callable[[Match], None] = lambda _: None  # Told of each new or changed match.
        self.on_altered: Callable[[str], None] = lambda _: None  # Told of one that no action of a seat has changed.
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

    def copies(self, player: int, match_id: str) -> list[sqlite3.Row]:
        """The player's games that began as this one, here or on another machine."""
        is_own = "EXISTS (SELECT 1 FROM seats WHERE game = number AND player = ?1)"
        return self.database.rows(f"SELECT * FROM games WHERE {same_origin('id', '?2')} AND {is_own}", player, match_id)

    def add(self, match: Match) -> Match:
        match.played = time.time()
        start = {
            "id": match.id,
            "rules": match.game.rules,
            "seed": match.game.seed,
            "seed_is_late": match.seed_is_late,
            "position": rows.position_text(match.game),
            "mode": match.mode,
            "kind": match.kind.name,
            "tag": match.kind.tag(match.about),
            "rematch_of": match.rematch_of,
            "started": match.started,
        }
        with self.database.transaction():
            match.number = self.insert(start | _changeable(match), match.seats, _stored_gestures(match, 0))
            self._count(match)
        self._keep(match)
        self.on_stored(match)
        return match

    @contextmanager
    def changing(self, match: Match) -> Iterator[None]:
        """Store what the block does to the match. After any failure the disk's version is the true one."""
        gestures, seats, version, was_over = len(match.gestures), match.seats.copy(), match.version, match.is_over
        try:
            with self.database.transaction():
                yield
                if match.version != version:  # A hint or an export does not move a game up the list.
                    self.note_states(match.number, [match.played] * was_over)
                    now = time.time()
                    match.played = now if now != match.played else math.nextafter(now, math.inf)
                if match.seats != seats:
                    self._write_seats(match.number, match.seats)
                if len(match.gestures) != gestures:
                    kept = min(gestures, len(match.gestures))
                    self._write_gestures(match.number, kept, _stored_gestures(match, kept))
                self._update(match.number, _changeable(match))
                self._count(match)
                if match.rematch_of and match.is_over and match.awaits_guest:
                    self._withdraw_rematch(match.id)
        except BaseException:
            self.forget(match.id)
            raise
        self.on_stored(match)

    @contextmanager
    def rearranging(self) -> Iterator[None]:
        """One transaction for changes to many matches."""
        try:
            with self.database.transaction():
                yield
        except BaseException:
            self.forget_all()
            raise

    def insert(self, columns: Columns, seats: Sequence[Seat], gestures: Sequence[StoredGesture]) -> int:
        """Gives the new game's number."""
        number = self.database.insert("games", columns)
        self._write_seats(number, seats)
        self._write_gestures(number, 0, gestures)
        return number

    def overwrite(self, game: sqlite3.Row, columns: Columns, gestures: Sequence[StoredGesture]) -> None:
        self._update(game["number"], {**columns, "version": game["version"] + 1})
        self._write_gestures(game["number"], 0, gestures)
        self._alter(game["id"])

    def remove(self, match_id: str, forfeited_by: int | None = None) -> None:
        """A forfeit is a loss only until the game comes back from an export."""
        self._withdraw_rematch(match_id)
        self.database.run("DELETE FROM games WHERE id = ?", match_id)
        if forfeited_by:
            self.database.run(
                "UPDATE results SET is_forfeit = 1 WHERE player = ? AND game_id = ?", forfeited_by, match_id
            )
        self.forget(match_id)

    def hand_over(self, giver: int, taker: int) -> None:
        """A game stays behind if the taker has all of it: it counts once, and nobody may hold both hidden hands."""
        moves = "SELECT number, lines FROM gestures WHERE game ="
        for change in (
            "seats SET player = ?1 WHERE player = ?2 AND game NOT IN (SELECT given.number FROM seats own"
            " CROSS JOIN games kept ON kept.number = own.game"
            f" CROSS JOIN games given ON {same_origin('given.id', 'kept.id')}"
            " WHERE own.player = ?1 AND kept.gave_up >= given.gave_up"
            f" AND NOT EXISTS ({moves} given.number EXCEPT {moves} kept.number))",
            "results SET player = ?1 WHERE player = ?2 AND NOT EXISTS (SELECT 1 FROM results kept"
            f" WHERE kept.player = ?1 AND {same_origin('kept.game_id', 'results.game_id')})",
            "OR IGNORE undone_ends SET player = ?1 WHERE player = ?2",
        ):
            self.database.run(f"UPDATE {change}", taker, giver)
        self.forget_all()

    def clear_name(self, match_id: str, seat: int) -> None:
        self.database.run(
            "UPDATE seats SET name = '' WHERE game = (SELECT number FROM games WHERE id = ?) AND seat = ?",
            match_id,
            seat,
        )
        self.forget(match_id)

    def note_states(self, number: int, states: Iterable[float]) -> None:
        for played in states:
            self.database.insert("past_states", {"game": number, "played": played})

    def note_exported(self, game: sqlite3.Row) -> None:
        """Of a running game. The match in memory is marked too, since it may be in the middle of a change."""
        self.note_states(game["number"], [game["played"]])
        if (aided := aided_once_exported(game)) != game["aided"]:
            self._update(game["number"], {"aided": aided})
            if match := self._matches.get(game["id"]):
                match.mark_aided("record")
            self.on_altered(game["id"])

    def take_back_end(self, match: Match) -> None:
        """Call before the undo is saved."""
        self.database.run("DELETE FROM puzzles WHERE game = ?", match.number)
        if match.is_over and (player := match.seats[0].player) is not None:
            self.cancel_end(player, match.id, match.played)
            match.first_result = rows.first_result(self.database, match.number)

    def cancel_end(self, player: int, match_id: str, ended: float) -> None:
        """It is remembered, so that no export brings its result back. The end of another copy may count instead."""
        self.database.insert("undone_ends", {"player": player, "origin": match_id[:ORIGIN_LENGTH], "ended": ended})
        if (result := self.result(player, match_id)) and result["ended"] == ended:
            self.remove_result(player, match_id)
        for copy in self.copies(player, match_id):
            if copy["ending"] and not self.is_cancelled(player, match_id, copy["played"]):
                self._count(self.get(copy["id"]))

    def is_cancelled(self, player: int, match_id: str, ended: float) -> bool:
        sql = "SELECT 1 FROM undone_ends WHERE player = ? AND origin = ? AND ended = ?"
        return self.database.row(sql, player, match_id[:ORIGIN_LENGTH], ended) is not None

    def result(self, player: int, match_id: str) -> sqlite3.Row | None:
        """All copies of a game share one."""
        sql = f"SELECT * FROM results WHERE player = ?1 AND {same_origin('game_id', '?2')}"
        return self.database.row(sql, player, match_id)

    def add_result(self, player: int, match_id: str, columns: Columns) -> None:
        """In place of any that the game has."""
        self.remove_result(player, match_id)
        self.database.insert("results", {**columns, "player": player, "game_id": match_id})
        self.attach_result(player, match_id)

    def fill_in_score(self, player: int, match: Match) -> None:
        """A win from before there were scores has none."""
        sql = "UPDATE results SET score = ? WHERE player = ? AND game_id = ? AND score IS NULL"
        self.database.run(sql, match.score, player, match.id)

    def attach_result(self, player: int, match_id: str) -> None:
        """To the copy that ended so, or else to the newest."""
        if (result := self.result(player, match_id)) and (copies := self.copies(player, match_id)):
            best = max(copies, key=lambda copy: (copy["played"] == result["ended"], copy["number"]))
            sql = "UPDATE results SET game_id = ?1 WHERE player = ?2 AND game_id = ?3 AND game_id != ?1"
            self.database.run(sql, best["id"], player, result["game_id"])
            self._refresh_results(copies)

    def remove_result(self, player: int, match_id: str) -> None:
        self.database.run(f"DELETE FROM results WHERE player = ?1 AND {same_origin('game_id', '?2')}", player, match_id)
        self._refresh_results(self.copies(player, match_id))

    def forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)

    def forget_all(self) -> None:
        self._matches.clear()

    def _keep(self, match: Match) -> None:
        self._matches[match.id] = match
        self._matches.move_to_end(match.id)
        if len(self._matches) > MATCHES_IN_MEMORY:
            self._matches.popitem(last=False)

    def _alter(self, match_id: str) -> None:
        self.forget(match_id)
        self.on_altered(match_id)

    def _update(self, number: int, columns: Columns) -> None:
        self.database.run(f"UPDATE games SET {' = ?, '.join(columns)} = ? WHERE number = ?", *columns.values(), number)

    def _write_seats(self, number: int, seats: Sequence[Seat]) -> None:
        for place, seat in enumerate(seats):
            values = (number, place, seat.holder, seat.player, seat.token, seat.name)
            self.database.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)", *values)
            if seat.holder is Holder.LEFT:
                self.database.run("DELETE FROM puzzles WHERE game = ? AND seat = ?", number, place)

    def _write_gestures(self, number: int, first: int, gestures: Sequence[StoredGesture]) -> None:
        self.database.run("DELETE FROM gestures WHERE game = ? AND number >= ?", number, first)
        stored = ((number, place, *gesture) for place, gesture in enumerate(gestures, first))
        self.database.run_for_each("INSERT INTO gestures VALUES (?, ?, ?, ?, ?)", stored)

    def _count(self, match: Match) -> None:
        """A result is stored with its deciding move, and the first one stands."""
        if not (match.is_over and match.kind.is_listed):
            return
        for player in {seat.player for seat in match.seats if seat.player is not None}:
            known = self.result(player, match.id)
            if (not known or known["is_forfeit"]) and not self.is_cancelled(player, match.id, match.played):
                self.add_result(player, match.id, _result_of(match))
        match.first_result = rows.first_result(self.database, match.number)

    def _refresh_results(self, games: Iterable[sqlite3.Row]) -> None:
        for game in games:
            if match := self._matches.get(game["id"]):
                match.first_result = rows.first_result(self.database, match.number)

    def _withdraw_rematch(self, match_id: str) -> None:
        sql = "SELECT number, id FROM games WHERE id = (SELECT rematch_of FROM games WHERE id = ?1) AND rematch = ?1"
        if finished := self.database.row(sql, match_id):
            self._update(finished["number"], {"rematch": None})
            self._alter(finished["id"])


def aided_once_exported(game: sqlite3.Row) -> str:
    """A running game's seed tells the cards to come."""
    is_told = game["ending"] is None and game["seed"] is not None
    return " ".join(dict.fromkeys([*game["aided"].split(), *["record"] * is_told]))


def _changeable(match: Match) -> dict[str, object]:
    outcome, outcome_for = match.undo_outcome or (None, None)
    return {
        **{
            name: getattr(match, name)
            for name in ("version", "played", "gave_up", "gave_up_by", "undo_asked_by", "rematch")
        },
        **rows.standing_of(match)._asdict(),
        "aided": " ".join(match.aided),
        "undo_outcome": outcome,
        "undo_outcome_for": outcome_for,
    }


def _result_of(match: Match) -> Columns:
    return {
        **{name: getattr(match, name) for name in ("mode", "started", "ending", "score")},
        **{name: getattr(match.game, name) for name in ("rules", "seed", "turns")},
        "kind": match.kind.name,
        "tag": match.kind.tag(match.about).partition(" ")[0],  # A result outlives its game, and a name must not.
        "aided": " ".join(match.aided),
        "doors": len(match.gestures[-1].doors),
        "ended": match.played,
    }


def _stored_gestures(match: Match, first: int) -> list[StoredGesture]:
    lines = playthrough_of(match.game).lines()
    return [
        (gesture.seat, "\n".join(lines[gesture.start : gesture.end]), gesture.auto_from - gesture.start)
        for gesture in match.gestures[first:]
    ]
