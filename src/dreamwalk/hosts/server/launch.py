"""Starting and stopping: the data folder, the port, what the terminal says, and the browser."""

import gc
import io
import json
import os
import signal
import sys
import threading
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import segno
import uvicorn
from starlette.applications import Starlette

from dreamwalk.app.store.database import FILE_NAME, Database
from dreamwalk.app.store.players import Players
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server import routes, socket_route
from dreamwalk.hosts.server.address import Address, is_loopback
from dreamwalk.hosts.server.claims import claim_folder, claim_port
from dreamwalk.hosts.server.errors import HANDLERS
from dreamwalk.hosts.server.gate import Gate
from dreamwalk.hosts.server.limits import MAX_SOCKET_MESSAGE_BYTES
from dreamwalk.hosts.server.site import create_site
from dreamwalk.hosts.server.state import State
from dreamwalk.words import Catalog

_STARTING_SECONDS = 3


@dataclass(frozen=True)
class Options:
    folder: Path
    host: str
    port: int | None
    public_url: str | None
    open_browser: bool
    bot: str = "expert"
    pace: float = 1.2


def serve(options: Options, words: Catalog) -> None:
    """Until Ctrl-C. If a server has this data folder already, open that one instead."""
    options.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with claim_folder(options.folder) as is_ours:
        if not is_ours:
            _visit_running_server(options, words)
            return
        with closing(Database(options.folder)) as database:
            database.set_setting("address", "")
            _run(options, database, words)


def _run(options: Options, database: Database, words: Catalog) -> None:
    with claim_port(options.host, options.port) as listener:
        host, port = listener.getsockname()[:2]
        address = Address(host, port, options.public_url)
        state = State(database, address, options.bot, options.pace)
        code = state.app.players.owner_code(revoke_others=True)
        database.set_setting("address", json.dumps(asdict(address)))
        database.keep_reserve()
        server = uvicorn.Server(configure(state))
        # uvicorn repeats the signal to these handlers once it has shut down. They also cover the moment before it
        # has its own, so that stopping is always orderly.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        _announce(options, address, code, words, "running")
        gc.freeze()  # A collection need not walk the modules again.
        gc.set_threshold(50_000)  # Nor the games in memory, every few moves.
        server.run([listener])
    with suppress(OSError):
        print(words.say("server.start.stopped" if database.is_intact() else "server.start.stopped-lost"), flush=True)


def configure(state: State) -> uvicorn.Config:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        state.app.close()

    api = Starlette(routes=[*routes.ROUTES, socket_route.ROUTE], exception_handlers=HANDLERS, lifespan=lifespan)
    api.router.redirect_slashes = False
    api.state.shared = state
    return uvicorn.Config(
        Gate(api, create_site(), state.address, state.limits),
        loop="asyncio",  # uvloop would accept connections behind the listener's back.
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=state.address.public_url is not None,
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
    )


def _visit_running_server(options: Options, words: Catalog) -> None:
    deadline = time.monotonic() + _STARTING_SECONDS
    with closing(Database(options.folder, may_migrate=False)) as database:
        while not (stored := database.setting("address")):
            if time.monotonic() > deadline:
                raise DreamwalkError("app.folder-busy")
            time.sleep(0.1)
        address = Address(**json.loads(stored))
        is_as_asked = (
            options.port in (None, 0, address.port)
            and (is_loopback(options.host) or options.host == address.host)
            and options.public_url in (None, address.public_url)
        )
        if not is_as_asked:
            raise DreamwalkError("server.already-running", url=address.local_url)
        _announce(options, address, Players(database).owner_code(revoke_others=False), words, "already")


def _announce(options: Options, address: Address, code: str, words: Catalog, state: str) -> None:
    own_link = f"{address.public_url or address.local_url}/#code={code}"
    lines = [
        words.say(f"server.start.{state}", url=f"{address.local_url}/"),
        words.say("server.start.owner", url=own_link),
        words.say("server.start.data", path=options.folder / FILE_NAME),
        *_for_other_devices(address, words),
    ]
    if state == "running":
        lines.append(words.say("server.start.stop"))
    print("\n".join(lines), flush=True)
    if options.open_browser and _has_screen():
        # Some browsers do not return until they are closed.
        opening = threading.Thread(target=webbrowser.open, args=(own_link,), daemon=state == "running")
        opening.start()


def _has_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _for_other_devices(address: Address, words: Catalog) -> list[str]:
    if address.reach == "loopback":
        return []
    if address.reach == "public":
        return [words.say("server.start.public", url=f"{address.public_url}/")]
    if is_loopback(address.shared_url.removeprefix("http://").rpartition(":")[0].strip("[]")):
        return [words.say("server.start.no-network")]
    url, others = f"{address.shared_url}/", address.network_urls()[1:]
    also = [words.say("server.start.other-networks", urls=others)] if others else []
    return [words.say("server.start.network", url=url), _qr_code(url), *also]


def _qr_code(url: str) -> str:
    picture = io.StringIO()
    # Half blocks need Unicode. The wider form is colored spaces, which any terminal shows.
    segno.make_qr(url).terminal(picture, border=2, compact="utf" in (sys.stdout.encoding or "").lower())
    return picture.getvalue().rstrip("\n")
