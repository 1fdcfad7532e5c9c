import resource
import socket
import threading
from contextlib import ExitStack

import httpx
import pytest

from dreamwalk.coach import hints
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.address import Address
from dreamwalk.hosts.server.limits import MAX_UPLOADS, MAX_UPLOADS_PER_NETWORK, Limits
from tests.server.clients import PATIENCE, Browser
from tests.server.running import RunningServer


def test_more_silent_connections_than_files_stop_nobody(tmp_path):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (160, 160))

    with RunningServer(tmp_path, preexec_fn=few_files) as server, Browser(server.url) as host, ExitStack() as stack:
        table = host.call("new_game")
        watching = host.watch(table, tab="other")
        watching.table()
        for _ in range(200):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        with Browser(server.url) as newcomer:
            assert newcomer.call("new_game")["version"] == 1
        assert host.tap(table) == watching.table()
    assert server.errors == ""


def test_work_ends_when_its_client_hangs_up(host, monkeypatch):
    dropped = threading.Event()

    def endless(_):
        try:
            while True:
                yield 0.0
        finally:
            dropped.set()

    monkeypatch.setattr(hints, "hinting", endless)
    table = host.call("new_game")
    with pytest.raises(httpx.ReadTimeout):
        host.http.post("/ask_hint", json={"game": table["id"], "version": 1}, timeout=httpx.Timeout(PATIENCE, read=0.5))
    assert dropped.wait(PATIENCE)


def test_only_so_many_uploads_run_at_once():
    limits = Limits(Address("0.0.0.0", 1))
    with ExitStack() as stack:
        for _ in range(MAX_UPLOADS_PER_NETWORK):
            stack.enter_context(limits.upload("first"))
        with pytest.raises(DreamwalkError, match="as many files"):
            limits.upload("first")
        for number in range(MAX_UPLOADS - MAX_UPLOADS_PER_NETWORK):
            stack.enter_context(limits.upload(f"other-{number}"))
        with pytest.raises(DreamwalkError, match="as many files"):
            limits.upload("last")
    with limits.upload("first"):
        pass
