"""The socket on which a page hears of changes. Moves do not travel here."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from dreamwalk.app.core.commands import checked_arguments
from dreamwalk.app.core.host import Caller
from dreamwalk.app.payloads import explain
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.errors import status_of
from dreamwalk.hosts.server.limits import REQUESTS
from dreamwalk.hosts.server.reading import network_of, parse_json
from dreamwalk.hosts.server.routes import PREFIX
from dreamwalk.hosts.server.state import state_of
from dreamwalk.words import LANGUAGES

GREETING_SECONDS = 10
_BACKLOG = 16

Message = Mapping[str, object]


class Outbox(asyncio.Queue[Message]):
    def post(self, message: Message) -> None:
        """A page that does not keep up loses the oldest messages. Each one holds the whole game anyway."""
        if self.full():
            self.get_nowait()
        self.put_nowait(message)


async def _serve(socket: WebSocket) -> None:
    lang, network = "en", network_of(socket)
    # Starlette raises RuntimeError for a send that comes just after the other side has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with state_of(socket).limits.socket(network):
                caller, game = await _greeting(socket)
                lang = caller.lang
                last = await _watch(socket, caller, game)
        except DreamwalkError as error:
            last = {"type": "error", **explain(error, lang)}
        await socket.send_json(last)
        await socket.close(4000 + status_of(str(last["code"])))


async def _greeting(socket: WebSocket) -> tuple[Caller, str]:
    try:
        message = parse_json(await asyncio.wait_for(_receive(socket), GREETING_SECONDS))
    except TimeoutError:
        raise DreamwalkError("server.too-slow") from None
    return _greeted(socket, **checked_arguments(_greeted, message))


def _greeted(socket: WebSocket, key: str, table: str, tab: str = "", lang: str = "en") -> tuple[Caller, str]:
    """The key comes as a message, because addresses end up in logs."""
    return Caller(key, False, tab, lang if lang in LANGUAGES else "en", network_of(socket)), table


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _watch(socket: WebSocket, caller: Caller, game: str) -> Message:
    """Gives the error that ended it."""
    outbox = Outbox(_BACKLOG)
    stop = state_of(socket).app.watch(caller, game, outbox.post)
    # Without a task that keeps receiving, a closed socket would go unnoticed and Ctrl-C would wait for it.
    tasks = [
        asyncio.create_task(_send_all(socket, outbox)),
        asyncio.create_task(_answer_pings(socket, caller, game, outbox)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        failed = [task for task in done if task.exception()]
        return (failed or tasks)[0].result()
    finally:
        for task in tasks:
            task.cancel()
        stop()


async def _send_all(socket: WebSocket, outbox: Outbox) -> Message:
    while (message := await outbox.get())["type"] != "error":
        await socket.send_json(message)
    return message


async def _answer_pings(socket: WebSocket, caller: Caller, game: str, outbox: Outbox) -> Message:
    state = state_of(socket)
    player = state.app.player(caller).id
    while True:
        await _receive(socket)
        state.limits.spend(REQUESTS, caller.network)
        outbox.post({"type": "pong", "version": state.app.match(game, player).version})


ROUTE = WebSocketRoute(f"{PREFIX}/socket", _serve)
