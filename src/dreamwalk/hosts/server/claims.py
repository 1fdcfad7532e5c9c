"""What a server must have to itself: its data folder and its port."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dreamwalk.app.store.database import FileTrouble
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.listener import Listener

DEFAULT_PORT = 8642
_PORTS_TRIED = 20


@contextmanager
def claim_folder(folder: Path) -> Iterator[bool]:
    """Whether no other server uses it. The lock ends with the process."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / "server.lock", timeout=0.1))
        except Timeout:
            is_ours = False
        except OSError as error:
            raise FileTrouble("app.database-unwritable") from error
        else:
            is_ours = True
        yield is_ours


def claim_port(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port named, a busy one is passed over."""
    for candidate in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            return _listen(host, candidate)
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            if number not in (errno.EADDRINUSE, errno.EACCES):
                raise DreamwalkError("server.bad-host", host=ascii(host)) from error
            if port is not None:
                raise DreamwalkError(
                    "server.port-busy" if number == errno.EADDRINUSE else "server.port-forbidden", port=port
                ) from error
    raise DreamwalkError("server.port-busy", port=DEFAULT_PORT)


def _listen(host: str, port: int) -> socket.socket:
    # IPv4 first, so that `localhost` is the same place as 127.0.0.1.
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    # Only on a socket that names its protocol does asyncio turn off Nagle's delay of 40 ms.
    listener = Listener(family, kind, protocol)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
