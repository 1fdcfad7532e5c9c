"""The SQLite file: opening it safely, migrating it, and naming what went wrong."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from dreamwalk.app.store.file_watch import FileWatch
from dreamwalk.errors import DreamwalkError

FILE_NAME = "dreamwalk.sqlite3"
APPLICATION_ID = 0x44524D57  # "DRMW"
# Every request waits while we do, so a lock held by another program is reported soon.
LOCK_PATIENCE_SECONDS = 0.5
RESERVE_BYTES = 2_000_000
_LENT_BYTES = 250_000  # Of the reserve, at a time. Half of it is always left for deleting.
_REBUILD_OWED = "rebuild-owed"
_TABLES_WITH_NAMES = ("players", "seats", "pairings")

_CAUSES = {
    sqlite3.SQLITE_BUSY: "database-locked",
    sqlite3.SQLITE_LOCKED: "database-locked",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-failed",
    sqlite3.SQLITE_CORRUPT: "database-damaged",
    sqlite3.SQLITE_NOTADB: "database-damaged",
    sqlite3.SQLITE_READONLY: "database-unwritable",
    sqlite3.SQLITE_CANTOPEN: "database-unwritable",
    sqlite3.SQLITE_PERM: "database-unwritable",
}


class FileTrouble(DreamwalkError):
    """The database's file or its disk is at fault, so whoever runs the host needs its path."""


def migrations() -> list[str]:
    """Script N takes a database from `user_version` N - 1 to N."""
    scripts = sorted(files("dreamwalk.app.store").joinpath("schema").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


@contextmanager
def naming_trouble() -> Iterator[None]:
    """Turns SQLite's complaints about the file or the disk into our errors. Any other is a bug, and stays one."""
    try:
        yield
    except sqlite3.Error as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise FileTrouble(f"app.{cause}") from error


class Database:
    def __init__(
        self, folder: Path, scripts: Sequence[str] | None = None, *, may_migrate: bool = True, wal: bool = True
    ) -> None:
        """Without `wal` the journal is in memory, for a host that stores the file by its own means."""
        self.path = folder / FILE_NAME
        self._reserve = folder / "reserve"
        self._keeps_reserve = False
        self._owed: dict[object, Callable[[], None]] = {}
        self._watch: FileWatch | None = None
        with naming_trouble():
            # One thread uses it at a time, but not always the one that opened it.
            self._connection = sqlite3.connect(
                self.path, timeout=LOCK_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            try:
                self._prepare(migrations() if scripts is None else scripts, may_migrate, wal)
            except BaseException:
                self.close()
                raise

    @property
    def changes(self) -> int:
        """How many rows have been written so far."""
        return self._connection.total_changes

    def close(self) -> None:
        with suppress(DreamwalkError):
            if self._owed and self._keeps_reserve:
                self.make_room()
                self.pay_owed()
            self._check_files()
        self._watch = None
        self._connection.close()

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with naming_trouble():
            return self._connection.execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> sqlite3.Row | None:
        """The first. The others are never read."""
        with naming_trouble(), closing(self._connection.execute(sql, values)) as cursor:
            first: sqlite3.Row | None = cursor.fetchone()
        return first

    def run(self, sql: str, *values: object) -> int:
        """Gives the number of the last row inserted."""
        with self.transaction(), naming_trouble():
            return self._connection.execute(sql, values).lastrowid or 0

    def insert(self, table: str, fields: Mapping[str, object]) -> int:
        """A row whose key is taken is passed over."""
        marks = ", ".join("?" * len(fields))
        return self.run(
            f"INSERT INTO {table} ({', '.join(fields)}) VALUES ({marks}) ON CONFLICT DO NOTHING", *fields.values()
        )

    def run_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction(), naming_trouble():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the block ends. An inner block joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self._check_files()
        self.rows("BEGIN IMMEDIATE")
        try:
            for write in self._owed.values():
                write()
            yield
            self.rows("COMMIT")
            self._owed.clear()
        except BaseException:
            self._connection.rollback()
            raise
        self._check_files()

    def owe(self, name: object, write: Callable[[], None]) -> None:
        """A write that goes with the next transaction to succeed. It replaces an earlier one of its name."""
        self._owed[name] = write

    def owes(self, name: object) -> bool:
        return name in self._owed

    def pay_owed(self) -> None:
        """On a full disk it takes some of the reserve, so that a kill loses nothing. Failing that, it stays owed."""
        self._try_paying()
        if self._owed and self._keeps_reserve:
            with suppress(OSError):
                if (left := self._reserve.stat().st_size - _LENT_BYTES) >= RESERVE_BYTES // 2:
                    os.truncate(self._reserve, left)
            self._try_paying()

    def keep_reserve(self) -> None:
        """Holds a little of the disk back, since even deleting must first write to the log."""
        self._keeps_reserve = True
        try:
            self._reserve.write_bytes(os.urandom(RESERVE_BYTES))  # A file system could compress zeros away.
        except OSError:
            self._release_reserve()

    def make_room(self) -> None:
        """Gives up the reserve, and lets the next transaction write over the log instead of adding to it."""
        self._check_files()
        self._release_reserve()
        self.rows("PRAGMA wal_checkpoint(PASSIVE)")

    def is_intact(self) -> bool:
        with naming_trouble():
            return self._watch is None or self._watch.is_intact()

    def wipe_deleted(self) -> bool:
        """Take what was deleted out of the files. False if a program that is reading them keeps it there."""
        # Even with `secure_delete`, a row that once moved between pages may have left a copy.
        self.set_setting(_REBUILD_OWED, "yes")
        self._rebuild()
        if self.setting(_REBUILD_OWED):  # The disk has no room for that, so at least the names go.
            self.make_room()
            self._rewrite(_TABLES_WITH_NAMES)
        is_wiped = self._number("wal_checkpoint(TRUNCATE)") == 0
        if self._keeps_reserve:
            self.keep_reserve()
        return is_wiped

    def setting(self, name: str) -> str | None:
        row = self.row("SELECT value FROM settings WHERE name = ?", name)
        return None if row is None else str(row["value"])

    def set_setting(self, name: str, value: str) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def _pragma(self, text: str) -> object:
        return self.rows(f"PRAGMA {text}")[0][0]

    def _number(self, pragma: str) -> int:
        return int(self.rows(f"PRAGMA {pragma}")[0][0])

    def _check_files(self) -> None:
        if not self.is_intact():
            raise FileTrouble("app.database-replaced")

    def _try_paying(self) -> None:
        with suppress(DreamwalkError), self.transaction():
            pass

    def _release_reserve(self) -> None:
        with suppress(OSError):
            self._reserve.unlink()

    def _rewrite(self, tables: Iterable[str]) -> None:
        """Emptying a table zeroes all its pages. It needs far less room than rebuilding the file."""
        self.rows("PRAGMA foreign_keys = OFF")
        try:
            with self.transaction():
                for table in tables:
                    self.rows(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                    self.rows(f"DELETE FROM {table}")
                    self.rows(f"INSERT INTO {table} SELECT * FROM kept")
                    self.rows("DROP TABLE kept")
        finally:
            self.rows("PRAGMA foreign_keys = ON")

    def _rebuild(self) -> None:
        with suppress(DreamwalkError):  # On a full disk it stays owed.
            self.rows("VACUUM")
            self.run("DELETE FROM settings WHERE name = ?", _REBUILD_OWED)

    def _prepare(self, scripts: Sequence[str], may_migrate: bool, wal: bool) -> None:
        version = self._check(len(scripts))
        if version < len(scripts) and not may_migrate:
            raise DreamwalkError("app.folder-busy")
        if may_migrate:
            self._release_reserve()
        is_logged = self._pragma(f"journal_mode = {'WAL' if wal else 'MEMORY'}") == "wal"
        self.rows("PRAGMA secure_delete = ON")
        self.rows("PRAGMA synchronous = FULL")
        self.rows("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the drive's cache.
        self.rows("PRAGMA foreign_keys = OFF")  # A script may build a table anew.
        for number in range(version + 1, len(scripts) + 1):
            self._migrate(number, scripts[number - 1])
        self.rows("PRAGMA foreign_keys = ON")
        if may_migrate and self.setting(_REBUILD_OWED):
            self._rebuild()
        if may_migrate and is_logged:
            self._watch = FileWatch(self._connection, self.path)

    def _check(self, newest: int) -> int:
        """The file's version. Only reads, so a file that we refuse stays as it was."""
        version = self._number("user_version")
        is_new = version == 0 and self.row("SELECT 1 FROM sqlite_master") is None
        if not is_new and self._pragma("application_id") != APPLICATION_ID:
            raise FileTrouble("app.database-foreign")
        if version > newest:
            raise FileTrouble("app.database-newer")
        if self._pragma("quick_check(1)") != "ok" or (version < 1 and not is_new):
            raise FileTrouble("app.database-damaged")
        return version

    def _migrate(self, number: int, script: str) -> None:
        # `executescript` commits whatever is open, so the transaction has to be inside the script.
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        try:
            self._connection.executescript(f"BEGIN IMMEDIATE;\n{script}\n;{stamp} COMMIT;")
        except sqlite3.Error:
            self._connection.rollback()
            raise
