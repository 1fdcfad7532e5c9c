"""Reading a request: who sent it, and its body, within limits."""

import asyncio
import io
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from dreamwalk.app.core.commands import check_size
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.limits import MAX_JSON_BYTES, network_at

BODY_PATIENCE_SECONDS = 30
_SLOWEST_BYTES_A_SECOND = 50_000  # A long body earns more time as it arrives.
_BYTES_IN_MEMORY = 1_000_000


def network_of(connection: HTTPConnection) -> str:
    return network_at(connection.client.host) if connection.client else ""


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


@asynccontextmanager
async def uploaded(request: Request, most: int) -> AsyncIterator[IO[bytes]]:
    """The body as a file, which is in memory only while it is small."""
    with tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY) as file:
        try:
            await _copy_body(request, "application/octet-stream", most, file)
        except OSError as error:
            raise DreamwalkError("app.disk-failed") from error
        file.seek(0)
        yield file


async def read_json(request: Request) -> object:
    body = io.BytesIO()
    await _copy_body(request, "application/json", MAX_JSON_BYTES, body)
    return parse_json(body.getvalue())


def parse_json(data: str | bytes) -> object:
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError):
        raise DreamwalkError("server.bad-json") from None


async def _copy_body(request: Request, content_type: str, most: int, file: IO[bytes]) -> None:
    # Another site's page cannot send our content types without asking first, and we never say yes.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != content_type:
        raise DreamwalkError("server.wrong-type", expected=content_type)
    declared = request.headers.get("content-length", "0")
    check_size(int(declared) if declared.isdecimal() else 0, most)
    deadline = asyncio.get_running_loop().time() + BODY_PATIENCE_SECONDS
    try:
        async with asyncio.timeout_at(deadline) as timeout:
            async for chunk in request.stream():
                check_size(file.tell() + len(chunk), most)
                file.write(chunk)
                timeout.reschedule(deadline + file.tell() / _SLOWEST_BYTES_A_SECOND)
    except TimeoutError:
        raise DreamwalkError("server.too-slow") from None
    except ClientDisconnect:
        raise DreamwalkError("server.body-cut-off") from None
