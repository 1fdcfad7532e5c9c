"""The page's routes: one for each of the application's commands."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dreamwalk.app.core.commands import COMMANDS
from dreamwalk.app.core.host import Caller
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.errors import language
from dreamwalk.hosts.server.reading import network_of, read_json, uploaded
from dreamwalk.hosts.server.state import state_of

PREFIX = "/api/page"
# Not `Authorization`, in which a browser sends the password of a proxy.
KEY_HEADER = "x-player-key"


async def _answer(name: str, request: Request) -> Response:
    state, command, headers = state_of(request), COMMANDS[name], request.headers
    caller = Caller(
        headers.get(KEY_HEADER, ""), False, headers.get("x-tab", ""), language(request), network_of(request)
    )
    if command.most_bytes:
        player = state.app.player(caller)  # A stranger is turned away before the file is taken.
        with state.limits.upload(caller.network):
            async with uploaded(request, command.most_bytes) as file:
                state.app.players.check_not_erased(player)
                answer = await _while_connected(request, state.app.call(caller, name, {"file": file}))
    else:
        calling = state.app.call(caller, name, await read_json(request))
        answer = await (calling if command.is_immediate else _while_connected(request, calling))
    if isinstance(answer, bytes):
        return Response(answer, media_type="application/gzip")
    return Response(to_json(answer), media_type="application/json")  # Several times as fast as `json`.


async def _while_connected(request: Request, answer: Awaitable[object]) -> object:
    """The body has been read, so the only message still to come says that the client has gone."""
    working, leaving = asyncio.ensure_future(answer), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise DreamwalkError("server.body-cut-off")
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


ROUTES = [Route(f"{PREFIX}/{name}", partial(_answer, name), methods=["POST"], name=name) for name in COMMANDS]
