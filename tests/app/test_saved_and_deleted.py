import io
import os
import random
import re
import resource
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from datetime import date

import pytest

from dreamwalk.app.features import daily
from dreamwalk.app.features.archive.erasing import erasing
from dreamwalk.app.match import actions, seating
from dreamwalk.app.store.database import FILE_NAME, RESERVE_BYTES, Database, migrations
from dreamwalk.app.store.matches import Matches
from dreamwalk.coach.work import finish
from dreamwalk.errors import DreamwalkError
from tests.app.archives import count, erase, export, take, with_a_guest
from tests.app.clients import refused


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


def test_no_stray_copy_of_a_move_stays_among_many_games_of_others(home):
    """Rows that move between pages leave copies, which `secure_delete` does not reach."""
    database, other = home.database, home.players.create()[0]
    own, theirs = home.new(), home.matches.add(seating.for_player(other, "base", 1, None, ()))
    moves = [(own.number, place, f"secret move {place:04}") for place in range(1, 2000)]
    moves += [(theirs.number, place, "a move of theirs") for place in range(1, 2000)]
    database.run_for_each("INSERT INTO gestures VALUES (?, ?, 0, ?, 0)", random.Random(0).sample(moves, len(moves)))
    database.run("INSERT INTO gestures VALUES (?, 2000, 0, ?, 0)", theirs.number, "x" * 9_000_000)
    erase(home)
    assert (b"secret move" in on_disk(home.folder), count(home, "gestures")) == (False, 2001)


def test_with_no_room_to_rebuild_the_file_no_stray_copy_of_a_name_stays(home, monkeypatch):
    monkeypatch.setattr(Database, "_rebuild", lambda _: None)
    match = home.new()
    with home.database.transaction():
        named = {f"Zenobia {number:04}".encode(): home.players.create()[0] for number in range(2000)}
        for name in random.Random(0).sample(list(named), len(named)):
            home.players.remember_name(named[name], name.decode())
    home.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    strays = [name for name, times in Counter(re.findall(rb"Zenobia \d{4}", on_disk(home.folder))).items() if times > 1]
    finish(erasing(home.matches, named[strays[0]], lambda *_: None))
    assert set(re.findall(rb"Zenobia \d{4}", on_disk(home.folder))) == named.keys() - {strays[0]}
    assert home.from_disk(match).seats_of(home.players.with_key(home.key).id) == [0]


@pytest.mark.parametrize("brings", [True, False])
def test_deleting_everything_reaches_the_player_that_a_linked_browser_was(running, host, guest, brings):
    guest.call("new_game", rules="coop", names=["Zenobia", "Zbyszko"])
    guest.call("redeem_code", code=host.call("link_device")["url"].partition("=")[2], bring=brings)
    guest.call("erase_data")
    assert not re.search(b"Zenobia|Zbyszko", on_disk(running.database.path.parent))


def test_deleting_everything_spares_a_player_who_still_has_another_browser(running, host, guest, stranger):
    guest.call("new_game")
    stranger.call("redeem_code", code=guest.call("link_device")["url"].partition("=")[2], bring=False)
    guest.call("redeem_code", code=host.call("link_device")["url"].partition("=")[2], bring=False)
    host.call("erase_data")
    assert len(stranger.games()) == 1


@contextmanager
def full_disk(home):
    """No file may grow past the log's size."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, ((home.folder / f"{FILE_NAME}-wal").stat().st_size, usual[1]))
    try:
        with pytest.raises(DreamwalkError, match="disk"):
            home.new()
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_stops_no_export_and_its_mark_goes_with_the_next_move(home, away):
    home.play_out(home.new())
    match = home.new(seed=None)
    with full_disk(home):
        data = export(home)
    assert (take(away, data)["added"], home.from_disk(match).aided) == (2, ())
    home.matches.forget_all()
    actions.give_up(home.matches, home.matches.get(match.id), None)
    assert (home.results()[-1], home.new(seed=None).aided) == (("gave-up", "record"), ())


def test_on_a_server_the_reserve_lends_room_for_that_mark_so_a_kill_cannot_lose_it(home, monkeypatch):
    def truncate_and_make_room(path, size):
        most, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (most + path.stat().st_size - size, hard))
        truncate(path, size)

    truncate, match = os.truncate, home.new(seed=None)
    monkeypatch.setattr(os, "truncate", truncate_and_make_room)
    home.database.keep_reserve()
    with full_disk(home):
        export(home)
        export(home)
    assert home.from_disk(match).aided == ("record",)
    assert RESERVE_BYTES * 3 / 4 < (home.folder / "reserve").stat().st_size < RESERVE_BYTES


def test_a_full_disk_does_not_stop_deleting_everything(home):
    home.players.remember_name(home.player, "Zenobia")
    home.play_out(home.new())
    home.new()
    with full_disk(home):
        erase(home)
    assert (count(home, "games"), count(home, "results"), b"Zenobia" in on_disk(home.folder)) == (0, 0, False)


def test_the_data_can_be_exported_when_its_folder_is_gone(home, away):
    home.new()
    shutil.rmtree(home.folder)
    assert take(away, export(home)) == {"added": 1}


@pytest.mark.parametrize(("forgets", "is_aided"), [("delete_game", True), ("erase_data", False)])
def test_a_deal_stays_known_until_everything_is_deleted(host, guest, forgets, is_aided):
    day = "2027-03-22"
    table = host.call("new_game", seed=daily.seed_of(date.fromisoformat(day)))
    host.call(forgets, **{"game": table["id"]} if forgets == "delete_game" else {})
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    assert bool(guest.call("start_daily", day=day, today=day)["aided"]) == is_aided
    again = host.act(host.call("new_game", seed=daily.seed_of(date.fromisoformat(day))), "give_up")
    assert host.act(again, "show_score")["own"]["aided"] == is_aided


@pytest.mark.parametrize(
    ("rules", "mode", "may_undo"),
    [("coop", "device", False), ("open-hands", "device", True), ("coop", "computer", True)],
)
def test_an_end_that_shows_another_persons_hand_is_final(host, rules, mode, may_undo):
    table = host.act(host.call("new_game", rules=rules, mode=mode), "give_up")
    assert table["undo"]["possible"] == may_undo
    if not may_undo:
        with refused("end-is-final"):
            host.undo(table)
