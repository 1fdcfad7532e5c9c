"""Turns the worker's requests into calls of the application. The site has one player, who needs no key."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from dreamwalk.app.core.application import App
from dreamwalk.app.core.host import Caller, Host
from dreamwalk.app.features.archive.writing import owe_marks
from dreamwalk.app.payloads import explain
from dreamwalk.app.store.database import Database
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.browser.files import Read, open_file

# Takes the request's id, the kind of reply ("answer", "file", "push" or "error"), and JSON or a file's bytes.
Reply = Callable[[str, str, str | bytes], None]
Fetch = Callable[[], Awaitable[bool]]


class Session:
    """`fetch` brings NumPy and the weights, the only part that comes late, and tells whether it could."""

    def __init__(self, folder: str, release: str, fetch: Fetch, reply: Reply, is_storing: Callable[[], bool]) -> None:
        self._fetch = fetch
        self._reply = reply
        self._database = Database(Path(folder), wal=False)
        self._app = App(self._database, Host(release, before_thinking=self._need_coach, is_storing=is_storing))
        self._stops: dict[str, Callable[[], object]] = {}
        self._app.player(Caller(is_owner=True))  # A new store has its first write at once, not at a move.

    def begin(self, text: str, size: int = 0, read: Read | None = None) -> None:
        """`size` and `read` are those of the request's file."""
        request = json.loads(text)
        caller = Caller(is_owner=True, tab=request["tab"], lang=request["lang"], request=request["id"])
        if read:
            request["args"]["file"] = open_file(size, read)
        self._stops[request["id"]] = asyncio.ensure_future(self._serve(request, caller)).cancel

    def cancel(self, request_id: str) -> None:
        if stop := self._stops.pop(request_id, None):
            stop()

    def close(self) -> None:
        for request_id in list(self._stops):
            self.cancel(request_id)
        self._app.close()
        self._database.close()

    async def _serve(self, request: dict[str, Any], caller: Caller) -> None:
        name = request["id"]
        try:
            if exported := request.get("unmarked"):  # The page remembers an export that found no room for its marks.
                owe_marks(self._app.matches, self._app.player(caller).id, exported)
            if "watch" in request:
                self._stops[name] = self._app.watch(
                    caller, request["watch"], lambda news: self._send(name, "push", news)
                )
                return
            self._send(name, "answer", await self._app.call(caller, request["command"], request["args"]))
        except DreamwalkError as error:
            self._send(name, "error", explain(error, caller.lang))
        except Exception:
            logging.getLogger(__name__).exception("A command failed.")
            self._send(name, "error", explain(DreamwalkError("app.browser-fault"), caller.lang))
        self._stops.pop(name, None)

    def _send(self, request_id: str, kind: str, value: object) -> None:
        if isinstance(value, bytes):
            self._reply(request_id, "file", value)
        else:
            self._reply(request_id, kind, json.dumps(value))

    async def _need_coach(self) -> None:
        # Shielded, because the download is shared with those who still wait for it.
        if not await asyncio.shield(self._fetch()):
            raise DreamwalkError("app.not-downloaded")


def open_session(
    folder: str, release: str, fetch: Fetch, reply: Reply, is_storing: Callable[[], bool]
) -> Session | str:
    """The session, or the code of what is wrong with the database."""
    try:
        return Session(folder, release, fetch, reply, is_storing)
    except DreamwalkError as error:
        return error.key.partition(".")[2]
