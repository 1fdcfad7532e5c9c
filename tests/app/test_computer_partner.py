import asyncio
import sqlite3
from contextlib import closing

import pytest

from dreamwalk import View, bots
from dreamwalk.app.features import partner
from tests.app.clients import Client, RunningApp


class Spy:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return view.legal_moves()[0]


@pytest.fixture
def spy(monkeypatch):
    spy = Spy()
    monkeypatch.setattr(bots, "load", lambda name, seed: spy)
    return spy


def next_step(socket, table):
    while table["view"]["seat"] == 1 and not table["result"]:
        table = socket.table()
    return table


def start(host, rules="coop"):
    table = host.call("new_game", rules=rules, seed=2, mode="computer")
    socket = host.watch(table)
    socket.drain()
    return table, socket


def test_it_plays_a_whole_game_from_its_own_view_alone(host, spy):
    table, socket = start(host, "book towers premonitions coop")
    while not table["result"]:
        table = next_step(socket, host.tap(table))
    assert len(spy.views) > 20
    assert all(type(view) is View and view.extra["viewer"] == 1 and set(view.partner) <= {"?"} for view in spy.views)


def test_undo_takes_back_its_reply_with_the_players_move(host, spy):
    table, socket = start(host)
    assert host.undo(next_step(socket, host.tap(table)))["view"] == table["view"]


def test_its_thinking_stalls_nobody_and_is_dropped_after_an_undo(tmp_path, spy):
    may_think = asyncio.Event()
    with RunningApp(tmp_path, before_thinking=may_think.wait) as running:
        host = Client(running)
        table, socket = start(host)
        moved = host.tap(table, table["view"]["legal"][0])
        other = host.tap(host.undo(moved), table["view"]["legal"][-1])
        may_think.set()
        assert socket.table()["change"]["from"] == other["version"]
        assert spy.views[-1].shared == tuple(other["view"]["shared"]) != spy.views[0].shared


def test_it_tries_again_when_the_database_was_locked(tmp_path, spy, monkeypatch):
    monkeypatch.setattr(partner, "RETRY_SECONDS", 0)
    may_think = asyncio.Event()
    with RunningApp(tmp_path, before_thinking=may_think.wait) as running:
        host = Client(running)
        table, socket = start(host)
        moved = host.tap(table)
        with closing(sqlite3.connect(running.database.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            may_think.set()
            running.until(lambda: len(spy.views) > 1)
        assert socket.table()["version"] == moved["version"] + 1


def test_it_carries_on_after_a_restart(tmp_path):
    with RunningApp(tmp_path, partner_pace=60) as slow:
        host = Client(slow, is_owner=True)
        moved = host.tap(host.call("new_game", rules="coop", mode="computer"))
    with RunningApp(tmp_path) as running:
        socket = Client(running, is_owner=True).watch(moved)
        assert next_step(socket, socket.table())["version"] == moved["version"] + 1
