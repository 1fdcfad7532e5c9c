import hashlib
import sqlite3
from contextlib import closing

import pytest

from dreamwalk.app.match import actions
from dreamwalk.app.store import database as database_module
from dreamwalk.app.store.database import FILE_NAME, Database, migrations
from dreamwalk.app.store.matches import Matches
from dreamwalk.errors import DreamwalkError
from tests.app.positions import Home

RELEASED_SCRIPTS = [
    "e0e59cd779fe9565",
    "d874d5f7bc30bb43",
    "a028903e099ef2ef",
    "b6aae1aab3d92474",
    "8f5efccdc0bbc9fa",
    "94541c9549e2c397",
]


def sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def refusal_of(action, *arguments):
    with pytest.raises(DreamwalkError) as caught:
        action(*arguments)
    return caught.value.key.removeprefix("app.")


def test_a_released_migration_never_changes():
    hashes = [hashlib.sha256(script.encode()).hexdigest()[:16] for script in migrations()]
    assert hashes[: len(RELEASED_SCRIPTS)] == RELEASED_SCRIPTS


def test_every_commit_waits_for_the_disk(home):
    assert [home.database.row(f"PRAGMA {name}")[0] for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_a_migration_keeps_the_games(home):
    match = home.play_out(home.new())
    home.database.close()
    scripts = [*migrations(), "ALTER TABLE games ADD COLUMN note TEXT"]
    with closing(Database(home.folder, scripts)) as newer:
        assert newer.row("PRAGMA user_version")[0] == len(scripts)
        assert Matches(newer).get(match.id).game.to_text() == match.game.to_text()


def test_a_migration_that_fails_half_way_changes_nothing(home):
    match = home.new()
    home.database.close()
    with pytest.raises(sqlite3.OperationalError):
        Database(home.folder, [*migrations(), "DELETE FROM gestures; DELETE FROM missing"])
    with closing(Database(home.folder)) as same:
        assert Matches(same).get(match.id).game.to_text() == match.game.to_text()


def overwrite(folder, place, data):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(place)
        file.write(data)


def cut_short(folder):
    with (folder / FILE_NAME).open("r+b") as file:
        file.truncate(10_000)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda folder: sql(folder, "PRAGMA user_version = 999"), "database-newer"),
        (lambda folder: sql(folder, "PRAGMA application_id = 0; PRAGMA user_version = 0"), "database-foreign"),
        (lambda folder: overwrite(folder, 0, b"Dear diary"), "database-damaged"),
        (lambda folder: overwrite(folder, 3 * 4096, b"\xff" * 8192), "database-damaged"),
        (cut_short, "database-damaged"),
    ],
)
def test_a_file_that_we_cannot_use_is_left_as_it_is(home, spoil, code):
    home.new()
    home.database.close()
    spoil(home.folder)
    before = (home.folder / FILE_NAME).read_bytes()
    assert refusal_of(Database, home.folder) == code
    assert (home.folder / FILE_NAME).read_bytes() == before


def test_a_move_refused_by_a_lock_can_be_played_again(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_PATIENCE_SECONDS", 0)
    home = Home(tmp_path)
    match = home.new()
    before, move = home.see(match), match.game.view().legal[0]
    with closing(home.database), closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert refusal_of(home.tap, match, move) == "database-locked"
        assert refusal_of(actions.delete, home.matches, match.id, home.player.id) == "database-locked"
        assert home.see(home.matches.get(match.id)) == before
        other.execute("ROLLBACK")
        assert home.tap(home.matches.get(match.id), move).before == before["version"]


def test_a_full_disk_loses_no_acknowledged_move(home):
    made = [home.new("book towers premonitions", seed) for seed in range(4)]
    home.database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(DreamwalkError, match="disk is full"):
        for match in made:
            while not match.is_over:
                acknowledged = home.see(match)
                home.tap(match, match.game.view().legal[0])
    assert home.see(home.matches.get(match.id)) == acknowledged
    home.database.rows("PRAGMA max_page_count = 100000")
    assert home.play_out(home.matches.get(match.id)).is_over


def test_one_damaged_game_leaves_the_others_playable_and_can_be_deleted(home):
    damaged, sound = home.play_out(home.new()), home.new()
    home.database.run("UPDATE gestures SET lines = 'play red-door' WHERE game = ? AND number = 2", damaged.number)
    assert refusal_of(home.from_disk, damaged) == "game-damaged"
    assert home.from_disk(sound).version == 1
    home.matches.forget_all()
    actions.delete(home.matches, damaged.id, home.player.id)
    assert refusal_of(home.from_disk, damaged) == "no-game"
