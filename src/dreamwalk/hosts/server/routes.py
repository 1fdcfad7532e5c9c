"""A route for each of the application's commands: the page's, and the public ones that docs/server.md describes."""

import asyncio
from collections.abc import Awaitable
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dreamwalk.app.core.commands import COMMANDS
from dreamwalk.app.core.host import Caller
from dreamwalk.app.features import programs
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.errors import language
from dreamwalk.hosts.server.reading import bearer, network_of, read_json, uploaded
from dreamwalk.hosts.server.state import state_of

PREFIX = "/api/page"
# Not `Authorization`, in which a browser sends the password of a proxy.
KEY_HEADER = "x-player-key"
PUBLIC = {
    "create": ("POST", "/api/games"),
    "show": ("GET", "/api/games/{game}"),
    "move": ("POST", "/api/games/{game}/moves"),
    "undo": ("POST", "/api/games/{game}/undo"),
    "record": ("GET", "/api/games/{game}/record"),
}
# Several times as fast as `json`. The hook is for NumPy's floats.
_encode = msgspec.json.Encoder(enc_hook=float).encode


async def _answer_page(name: str, request: Request) -> Response:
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
    return _response(answer)


async def _answer_program(name: str, request: Request) -> Response:
    app, named = state_of(request).app, request.path_params
    caller = Caller(bearer(request), lang=language(request), network=network_of(request), is_program=True)
    if named:  # A stranger is turned away before the body is judged.
        if not caller.key:
            raise DreamwalkError("server.no-token")
        programs.seated(app.matches, named["game"], caller.key)
    body = await read_json(request) if request.method == "POST" else {}
    if isinstance(body, dict) and "game" in body:
        raise DreamwalkError("app.field-unknown", field="'game'")
    answer = await app.call(caller, name, body | named if isinstance(body, dict) else body)
    return _response(answer, 200 if named else 201)


def _response(answer: object, status: int = 200) -> Response:
    if isinstance(answer, bytes | str):
        return Response(answer, media_type="application/gzip" if isinstance(answer, bytes) else "text/plain")
    return Response(_encode(answer), status, media_type="application/json")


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


ROUTES = [
    *(Route(path, partial(_answer_program, name), methods=[method]) for name, (method, path) in PUBLIC.items()),
    *(Route(f"{PREFIX}/{name}", partial(_answer_page, name), methods=["POST"]) for name in COMMANDS),
]
