"""The real command, in a process of its own."""

import os
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from dreamwalk.app.store.database import FILE_NAME, Database
from dreamwalk.hosts.cli import main
from dreamwalk.hosts.server import claims
from tests.app.clients import Failure, seated
from tests.server.clients import Browser
from tests.server.running import COMMAND, RunningServer


def error(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["serve", "--lang", "en", "--no-browser", *map(str, arguments)])
    said = capsys.readouterr().err
    assert (stop.value.code, said.count("\n")) == (2, 1)
    return said


def test_acknowledged_moves_and_requests_survive_kill_9(tmp_path):
    with RunningServer(tmp_path) as server, Browser(server.url) as host, Browser(server.url) as guest:
        solo = host.call("new_game", rules="book towers premonitions")
        while not solo["result"]:
            solo = host.tap(solo)
        asked = host.undo(host.tap(seated(host, guest)[0]))
        server.kill()
        server.start()
        after = host.show(solo)
        assert (after["version"], after["view"], after["result"]) == (solo["version"], solo["view"], solo["result"])
        assert guest.undo(guest.watch(asked).table())["version"] == asked["version"] + 1


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_closes_open_sockets_and_leaves_one_whole_file(tmp_path, how):
    with RunningServer(tmp_path) as server, Browser(server.url) as host:
        socket = host.watch(host.call("new_game"))
        socket.table()
        assert (server.stop(how), server.errors, server.farewell) == (0, "", "Stopped. Every move is saved.\n")
        with pytest.raises(ConnectionClosed, match="1012"):
            socket.receive()
    assert [path.name for path in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]


def test_a_second_start_opens_the_running_table_as_its_owner(tmp_path, capsys):
    opener = tmp_path / "browser.py"
    opener.write_text("import sys; print('opened', sys.argv[1])")
    with RunningServer(tmp_path) as server, Browser(server.url, server.owner_code) as owner:
        table = owner.call("new_game")
        env = {**os.environ, "BROWSER": f"'{sys.executable}' '{opener}' %s"}
        second = subprocess.run([*COMMAND, "--data", tmp_path], env=env, capture_output=True, text=True, check=True)
        assert f"already running at {server.url}/" in second.stdout
        with Browser(server.url, re.search(rf"opened {server.url}/#code=(\S+)", second.stdout)[1]) as cleared:
            assert (cleared.me["owner"], cleared.show(table)["view"]) == (True, table["view"])
        assert "with other options" in error(capsys, "--data", tmp_path, "--public-url", "https://dream.example")
        assert f"Port {server.port} is in use" in error(capsys, "--data", tmp_path / "b", "--port", server.port)


def test_a_disk_that_takes_no_more_refuses_the_move_and_keeps_the_rest(tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    with RunningServer(tmp_path, preexec_fn=limit_file_size) as server, Browser(server.url) as host:
        table = host.call("new_game", rules="book towers premonitions", seed=1)
        with pytest.raises(Failure, match="nothing was saved") as caught:
            while True:
                table = host.tap(table)
        assert caught.value.status == 424
        assert host.show(table)["view"] == table["view"]
        server.kill()
        server.popen_options.clear()
        server.start()
        assert host.tap(table)["version"] == table["version"] + 1


def test_with_no_port_named_a_busy_one_is_passed_over(monkeypatch):
    with claims.claim_port("127.0.0.1", 0) as busy:
        monkeypatch.setattr(claims, "DEFAULT_PORT", busy.getsockname()[1])
        with claims.claim_port("127.0.0.1", None) as free:
            assert free.getsockname() != busy.getsockname()


def test_a_database_that_cannot_be_used_stops_the_start_in_one_line(tmp_path, capsys):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in error(capsys, "--data", tmp_path)
        other.executescript("PRAGMA user_version = 99")
    assert f"{tmp_path / FILE_NAME}: This database is from a newer" in error(capsys, "--data", tmp_path)
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    assert "damaged" in error(capsys, "--data", tmp_path)


def test_bad_options_stop_the_start_in_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert "file" in error(capsys, "--data", tmp_path / "file" / "below")
    assert "either --lan or --host" in error(capsys, "--data", tmp_path, "--lan", "--host", "127.0.0.1")
    assert "--public-url takes" in error(capsys, "--data", tmp_path, "--public-url", "dream.example")
    assert "Cannot listen" in error(capsys, "--data", tmp_path, "--host", "a" * 70)


def test_stopping_does_not_say_saved_when_the_data_folder_is_gone(tmp_path):
    with RunningServer(tmp_path / "data") as server, Browser(server.url) as host:
        host.call("new_game")
        shutil.rmtree(tmp_path / "data")
        server.stop(signal.SIGINT)
        assert "moved, replaced or deleted" in server.farewell
