"""The application on an event loop that runs only while a test waits for it, and players who call it."""

import asyncio
import json
import random
import secrets
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest

from dreamwalk import DreamwalkError
from dreamwalk.app.core.application import App
from dreamwalk.app.core.host import Caller, Host
from dreamwalk.app.payloads import explain
from dreamwalk.app.store.database import Database

PATIENCE = 60


class Failure(Exception):
    def __init__(self, code, detail, status=None):
        super().__init__(code, detail)
        self.code, self.detail, self.status = code, detail, status


@contextmanager
def refused(code, words=""):
    with pytest.raises(Failure) as caught:
        yield caught
    assert caught.value.code == code
    assert words in caught.value.detail


class Commands(ExitStack):
    """What the page does, over any `call`. `heard` collects every answer."""

    def act(self, table, command, **arguments):
        return self.call(command, game=table["id"], **arguments)

    def show(self, table, **arguments):
        return self.act(table, "show_game", **arguments)

    def tap(self, table, *moves):
        moves = list(moves) or [any_move(table)]
        return self.act(table, "gesture", version=table["version"], moves=moves, seat=table["seat"])

    def undo(self, table):
        return self.act(table, "undo", version=table["version"], seat=table["seat"])

    def invite(self, table):
        return self.act(table, "invite")["url"].partition("#")[2]

    def games(self):
        return self.call("list_games")["games"]


class _Address:
    reach, shared_url = "lan", "http://dream.example"

    def link(self, path):
        return {"url": self.shared_url + path, "qr": "", "reach": self.reach}


class RunningApp(ExitStack):
    def __init__(self, folder, **host):
        super().__init__()
        self.database = Database(folder)
        self.callback(self.database.close)
        self._runner = self.enter_context(asyncio.Runner())
        usual = {"address": _Address(), "partner_bot": "random", "partner_pace": 0}
        self.app = App(self.database, Host(**usual | host))

    def run(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, PATIENCE))

    def do(self, function, *arguments):
        async def on_the_loop():
            return function(*arguments)

        return self.run(on_the_loop())

    def until(self, condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.001)

        self.run(poll())


class Client(Commands):
    def __init__(self, running, **caller):
        super().__init__()
        self.running, self.caller, self.heard = running, Caller(tab=secrets.token_hex(4), **caller), []
        self.me = self.call("hello")

    def calling(self, command, **arguments):
        """The bare coroutine, for calls that are to overlap."""
        return self.running.app.call(self.caller, command, arguments)

    def call(self, command, **arguments):
        with self._explaining():
            answer = self.running.run(self.calling(command, **arguments))
        if command in ("hello", "redeem_code"):
            self.caller = replace(self.caller, key=answer["key"])
        return answer if isinstance(answer, bytes) else self._hear(answer)

    def watch(self, table, tab=None):
        caller, watch = replace(self.caller, tab=tab or self.caller.tab), Watch(self.running)
        with self._explaining():
            stop = self.running.do(self.running.app.watch, caller, table["id"], lambda m: watch.add(self._hear(m)))
        watch.close = lambda: self.running.do(stop)
        return watch

    def _hear(self, answer):
        self.heard.append(json.dumps(answer, allow_nan=False))
        return json.loads(self.heard[-1])

    @contextmanager
    def _explaining(self):
        try:
            yield
        except DreamwalkError as error:
            raise Failure(**self._hear(explain(error, self.caller.lang))) from error


class Watch:
    def __init__(self, running):
        self._running, self._messages = running, []
        self.add = self._messages.append

    def receive(self):
        self._running.until(lambda: self._messages)
        return self._messages.pop(0)

    def table(self):
        return self.receive()["table"]

    def drain(self):
        messages = self._messages.copy()
        self._messages.clear()
        return messages


def any_move(table):
    return random.Random(table["version"]).choice(table["view"]["legal"])


def seated(host, guest, rules="coop", seed=3):
    """A game by link, as each of the two sees it."""
    table = host.call("new_game", rules=rules, seed=seed, mode="link", names=["Ola"])
    theirs = guest.call("accept_invitation", code=host.invite(table), name="Jan")
    return host.show(table), theirs
