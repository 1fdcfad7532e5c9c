"""What every request passes first: the host check and the rate limit going in, the security headers going out."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.address import Address
from dreamwalk.hosts.server.errors import answer_error
from dreamwalk.hosts.server.limits import REQUESTS, Limits
from dreamwalk.hosts.server.reading import network_of

_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_API_HEADERS = [*_ALWAYS, (b"cache-control", b"no-store")]
# Older Safari does not count a socket as 'self', so the socket is named.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Gate:
    def __init__(self, api: ASGIApp, site: ASGIApp, address: Address, limits: Limits) -> None:
        self._api = api
        self._site = site
        self._address = address
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._api(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        is_api = scope["path"].startswith("/api/")
        try:
            self._admit(connection, is_api)
        except DreamwalkError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await (await answer_error(connection, error))(scope, receive, _adding(_API_HEADERS, send))
            return
        headers = _API_HEADERS if is_api else _site_headers(connection.headers["host"])
        await (self._api if is_api else self._site)(scope, receive, _adding(headers, send))

    def _admit(self, connection: HTTPConnection, is_api: bool) -> None:
        host = connection.headers.get("host", "")
        if not self._address.answers_to(host):
            raise DreamwalkError("server.foreign-host", host=ascii(host[:80]))
        if connection.scope["type"] == "websocket":
            if not is_api:
                raise DreamwalkError("server.no-route")
            # Browsers let any site open a socket to any other.
            origin = connection.headers.get("origin")
            if origin not in (None, f"http://{host}", f"https://{host}", self._address.public_url):
                raise DreamwalkError("server.foreign-origin")
        if is_api:  # One load of the page is hundreds of files.
            self._limits.spend(REQUESTS, network_of(connection))


def _site_headers(host: str) -> list[tuple[bytes, bytes]]:
    # A policy cannot spell an IPv6 address.
    policy = _POLICY.replace(" ws://{host} wss://{host}", "") if "[" in host else _POLICY.format(host=host)
    return [*_ALWAYS, (b"content-security-policy", policy.encode()), (b"cache-control", b"no-cache")]


def _adding(headers: list[tuple[bytes, bytes]], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return send_with_headers
