import shutil
import sqlite3
from contextlib import closing

import pytest

from dreamwalk.app.match import actions
from dreamwalk.app.store import database as database_module
from dreamwalk.app.store.database import FILE_NAME, Database, migrations
from dreamwalk.app.store.matches import Matches
from dreamwalk.errors import DreamwalkError
from tests.app.archives import erase, with_a_guest


def tap(home, match):
    match = home.matches.get(match.id)
    home.tap(match, match.game.view().legal[-1])


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


@pytest.mark.parametrize("lose", [shutil.rmtree, lambda folder: (folder / f"{FILE_NAME}-wal").unlink()])
def test_no_move_is_acknowledged_once_the_files_are_gone(home, lose):
    match = home.new()
    lose(home.folder)
    for write in (lambda: tap(home, match), home.new, lambda: home.players.remember_name(home.player, "Ann")):
        with pytest.raises(DreamwalkError, match="moved, replaced or deleted"):
            write()


def test_a_database_that_was_moved_away_has_every_acknowledged_move(home, tmp_path_factory):
    match, elsewhere = home.new(), tmp_path_factory.mktemp("elsewhere")
    tap(home, match)
    home.database.path.rename(elsewhere / FILE_NAME)
    home.database.close()
    with closing(Database(elsewhere)) as moved:
        assert Matches(moved).get(match.id).version == 2


@pytest.mark.parametrize("restore", [shutil.move, shutil.copyfile])
@pytest.mark.parametrize("plays_on", [True, False])
def test_a_backup_put_over_the_running_database_is_not_spoiled(home, tmp_path_factory, restore, plays_on):
    kept, backup = home.new(), tmp_path_factory.mktemp("backup") / "copy"
    home.database.rows("VACUUM INTO ?", str(backup))
    expected, later = backup.read_bytes(), home.new("book")
    home.play_out(home.new())
    restore(backup, home.database.path)
    if plays_on:
        with pytest.raises(DreamwalkError, match="moved, replaced or deleted"):
            tap(home, later)
    home.database.close()
    assert home.database.path.read_bytes() == expected
    with closing(Database(home.folder)) as restored:
        assert [row["id"] for row in restored.rows("SELECT id FROM games")] == [kept.id]


@pytest.mark.parametrize("chore", ["PRAGMA wal_checkpoint", "VACUUM", "ANALYZE", "VACUUM; PRAGMA wal_checkpoint"])
def test_another_programs_housekeeping_is_no_replacement(home, chore):
    match = home.new()
    for _ in range(2):
        with closing(sqlite3.connect(home.database.path)) as other:
            other.executescript(chore)
        home.database.path.touch()
        tap(home, match)
    assert home.from_disk(match).version == 3


def test_deleting_everything_leaves_no_name_in_any_file(home):
    home.players.remember_name(home.player, "Zenobia")
    games = [with_a_guest(home, "coop")[1] for _ in range(2)] + [home.new("coop")]
    home.database.run("UPDATE seats SET name = 'Zenobia' WHERE player = ?", home.player.id)
    home.matches.forget_all()
    actions.delete(home.matches, games[0].id, home.player.id)
    erase(home)
    assert (b"Zenobia" in on_disk(home.folder), b"Guest" in on_disk(home.folder)) == (False, True)


def test_deleting_everything_says_so_if_a_reader_keeps_traces_on_the_disk(home):
    home.players.remember_name(home.player, "Zenobia")
    home.database.rows("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(home.database.path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        with pytest.raises(DreamwalkError, match="traces stay on the disk"):
            erase(home)
    erase(home)
    assert b"Zenobia" not in on_disk(home.folder)


def test_what_an_earlier_version_left_in_free_space_goes_at_the_first_start(tmp_path):
    with closing(Database(tmp_path, migrations()[:3])) as old:
        old.rows("PRAGMA secure_delete = OFF")
        old.run_for_each("INSERT INTO players (name, created) VALUES (?, 0)", [("Zenobia",)] * 999)
        old.run("DELETE FROM players WHERE id > 1")
        old.run("UPDATE players SET name = ''")
    assert b"Zenobia" in on_disk(tmp_path)
    with closing(Database(tmp_path)):
        assert b"Zenobia" not in on_disk(tmp_path)


def test_a_large_database_is_wiped_at_once_and_rebuilt_at_the_next_start(home, monkeypatch):
    monkeypatch.setattr(database_module, "MAX_BYTES_REBUILT_AT_ONCE", 0)
    home.players.remember_name(home.player, "Zenobia")
    for seed in range(3):
        home.play_out(home.new(seed=seed))
    erase(home)
    assert (b"Zenobia" in on_disk(home.folder), home.database.row("PRAGMA freelist_count")[0] > 0) == (False, True)
    home.database.close()
    with closing(Database(home.folder)) as again:
        assert again.row("PRAGMA freelist_count")[0] == 0
