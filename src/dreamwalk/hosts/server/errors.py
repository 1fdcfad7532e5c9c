"""Every error leaves as a 4xx with a `code` and a `detail` in the caller's language."""

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from dreamwalk.app.payloads import explain
from dreamwalk.errors import DreamwalkError
from dreamwalk.words import LANGUAGES

_CODES = {
    400: "bad-json foreign-host body-cut-off",
    401: "no-token",
    403: "unknown-player not-your-step record-hidden bad-code covered foreign-origin",
    404: "no-game no-route no-position bad-invitation",
    405: "wrong-method",
    408: "too-slow",
    409: "stale seat-taken",
    413: "too-large file-too-large archive-too-large imports-full games-full",
    415: "wrong-type",
    423: "database-locked",
    424: "disk-full disk-failed database-damaged database-unwritable game-damaged database-replaced erase-unfinished",
    429: "too-fast too-many-games too-many-players too-many-sockets too-many-uploads",
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}


def language(connection: HTTPConnection) -> str:
    """The first language in `Accept-Language` that we speak."""
    wanted = (part.strip()[:2].lower() for part in connection.headers.get("accept-language", "").split(","))
    return next((lang for lang in wanted if lang in LANGUAGES), "en")


def status_of(code: str) -> int:
    return _STATUS.get(code, 422)


async def answer_error(connection: HTTPConnection, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, HTTPException):
        headers.update(error.headers or {})
        error = DreamwalkError("server.wrong-method" if error.status_code == 405 else "server.no-route")
    assert isinstance(error, DreamwalkError)
    body = explain(error, language(connection))
    status = status_of(body["code"])
    if body["code"] == "no-token":
        headers["WWW-Authenticate"] = "Bearer"
    if "seconds" in error.values:
        headers["Retry-After"] = str(error.values["seconds"])
    return JSONResponse(body, status, headers)


HANDLERS = dict.fromkeys((DreamwalkError, HTTPException), answer_error)
