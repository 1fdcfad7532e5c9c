"""Serves the page's sources as they are, and the page itself at every screen's address."""

import gzip
import hashlib
import re
from functools import cache, lru_cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.page import WEB, data_files
from dreamwalk.hosts.server.errors import HANDLERS

# Not `StaticFiles`: it asks the Windows registry for a file's type, where a wrong answer would stop the page from
# loading, and it takes a thread for each of the page's many small files.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_PATH = re.compile(r"(?:[\w-]{1,40}/){0,5}\w[\w.-]{0,60}(\.\w{1,5})", re.ASCII)


def create_site() -> ASGIApp:
    routes = [Route("/static/{name:path}", _static), Route("/{path:path}", _screen)]
    return Starlette(routes=routes, exception_handlers=HANDLERS)


async def _static(request: Request) -> Response:
    return _file(request, request.path_params["name"])


async def _screen(request: Request) -> Response:
    if "." in request.path_params["path"].rpartition("/")[2]:
        raise DreamwalkError("server.no-route")
    return _file(request, "index.html")


def _file(request: Request, name: str) -> Response:
    path = _PATH.fullmatch(name)
    if not path or path[1] not in _TYPES or (content := _content(name)) is None:
        raise DreamwalkError("server.no-route")
    tag, compressed = _prepared(content)
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return Response(content, media_type=_TYPES[path[1]], headers=headers)


def _content(name: str) -> bytes | None:
    """A source is read each time, so a reload shows a developer's change."""
    return (WEB / name).read_bytes() if (WEB / name).is_file() else _data_files().get(name)


_data_files = cache(data_files)


@lru_cache(1024)
def _prepared(content: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(content).hexdigest()[:16]}"', gzip.compress(content, 6)
