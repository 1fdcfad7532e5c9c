"""Players without accounts: a browser holds a key, and a code earns another browser one. Only hashes are stored."""

import hashlib
import secrets
import time
from dataclasses import dataclass

from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.rows import is_listed
from dreamwalk.errors import DreamwalkError

DEVICE_CODE_SECONDS = 600
MAX_VISITORS_SEATS = 100_000


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    is_owner: bool
    erasures: int = 0


def new_secret(size: int = 32) -> str:
    return secrets.token_urlsafe(size)


def new_code() -> str:
    """Shorter than a key, so that its QR code stays easy to scan."""
    return new_secret(16)


def digest(secret: str) -> bytes:
    """A fast hash is enough, since nobody chooses these strings."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def with_key(self, key: str) -> Player | None:
        return self._find("id = (SELECT player FROM player_keys WHERE digest = ?)", digest(key))

    def owner(self) -> Player:
        """Whoever runs this Dreamwalk."""
        if owner := self._find("is_owner"):
            return owner
        return Player(self._database.run("INSERT INTO players (is_owner) VALUES (1)"), "", True)

    def create(self) -> tuple[Player, str]:
        with self._database.transaction():
            player = Player(self._database.run("INSERT INTO players DEFAULT VALUES"), "", False)
            return player, self._new_key(player)

    def remember_name(self, player: Player, name: str) -> None:
        self._database.run("UPDATE players SET name = ? WHERE id = ?", name, player.id)

    def check_not_erased(self, player: Player) -> None:
        """Long work must not outlast "Delete everything"."""
        if not self._database.row("SELECT 1 FROM players WHERE id = ? AND erasures = ?", player.id, player.erasures):
            raise DreamwalkError("app.erased-meanwhile")

    def check_room(self, player: Player) -> None:
        """Whether they may start another game. The owner always may."""
        sql = "SELECT 1 FROM seats WHERE player = ? LIMIT 1 OFFSET ?"
        if not player.is_owner and self._database.row(sql, player.id, MAX_VISITORS_SEATS - 1):
            raise DreamwalkError("app.games-full")

    def count_games(self, player: Player) -> int:
        sql = f"SELECT count(DISTINCT game) FROM seats JOIN games ON number = game WHERE player = ? AND {is_listed()}"
        return int(self._database.rows(sql, player.id)[0][0])

    def owner_code(self, *, revoke_others: bool) -> str:
        """A code for whoever can read the terminal. It may be used again, until the next start revokes it."""
        with self._database.transaction():
            if revoke_others:
                self._database.run("DELETE FROM codes WHERE expires IS NULL")
            return self._new_code(self.owner(), None)

    def device_code(self, player: Player) -> str:
        with self._database.transaction():
            self._database.run("DELETE FROM codes WHERE expires < ?", time.time())
            return self._new_code(player, time.time() + DEVICE_CODE_SECONDS)

    def read_code(self, code: str) -> tuple[Player, bool]:
        """Its player, and whether it is a device's code rather than the owner's. It is not spent."""
        row = self._database.row(
            "SELECT * FROM codes WHERE digest = ? AND (expires IS NULL OR expires > ?)", digest(code), time.time()
        )
        player = None if row is None else self._find("id = ?", row["player"])
        if row is None or player is None:
            raise DreamwalkError("app.bad-code")
        return player, row["expires"] is not None

    def redeem(self, code: str, visitor: Player | None, bringing: Matches | None) -> tuple[Player, str]:
        """The code's player and a key for them. With `bringing`, the visitor's own games move over."""
        with self._database.transaction():
            player, is_for_device = self.read_code(code)
            if visitor is not None and visitor != player:
                if bringing:
                    bringing.hand_over(visitor.id, player.id)
                    self._hand_over(visitor, player)
                self._database.run(
                    "UPDATE players SET became = ?1 WHERE ?2 IN (id, became) AND id != ?1 AND NOT ?3"
                    " AND (SELECT count(*) FROM player_keys WHERE player = ?2) = 1",
                    *(player.id, visitor.id, visitor.is_owner),
                )
            self._database.run("UPDATE players SET became = NULL WHERE id = ?", player.id)
            if is_for_device:
                self._database.run("DELETE FROM codes WHERE digest = ?", digest(code))
            return player, self._new_key(player)

    def former_selves(self, player: Player) -> list[int]:
        """The players that their browsers were before a link, and that nobody can reach now."""
        return [row["id"] for row in self._database.rows("SELECT id FROM players WHERE became = ?", player.id)]

    def has_played(self, player: Player) -> bool:
        return bool(self.count_games(player) or self._database.row("SELECT 1 FROM results WHERE player = ?", player.id))

    def _hand_over(self, giver: Player, taker: Player) -> None:
        """All but their matches."""
        for change in (
            "OR IGNORE lessons SET player = ?1 WHERE player = ?2",
            "players SET name = (SELECT name FROM players WHERE id = ?2) WHERE id = ?1 AND name = ''",
            "players SET name = '' WHERE id = ?2 AND id != ?1",
        ):
            self._database.run(f"UPDATE {change}", taker.id, giver.id)

    def _find(self, condition: str, *values: object) -> Player | None:
        row = self._database.row(f"SELECT * FROM players WHERE {condition}", *values)
        return None if row is None else Player(row["id"], row["name"], bool(row["is_owner"]), row["erasures"])

    def _new_key(self, player: Player) -> str:
        key = new_secret()
        self._database.run("INSERT INTO player_keys VALUES (?, ?)", digest(key), player.id)
        return key

    def _new_code(self, player: Player, expires: float | None) -> str:
        code = new_code()
        self._database.run("INSERT INTO codes VALUES (?, ?, ?)", digest(code), player.id, expires)
        return code
