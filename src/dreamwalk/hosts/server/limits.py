"""What one network may ask for. docs/server.md states these numbers."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import lru_cache

from dreamwalk.app.core.host import Cost
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.server.address import Address, is_loopback

MAX_JSON_BYTES = 16_384
MAX_SOCKET_MESSAGE_BYTES = 1_024
MAX_CONNECTIONS = 4_000
MAX_SOCKETS_PER_NETWORK = 20
MAX_UPLOADS_PER_NETWORK = 2
MAX_UPLOADS = 8
_NETWORKS_REMEMBERED = 50_000


@dataclass(frozen=True)
class Allowance:
    """`burst` at once, and one more every `seconds`."""

    error: str
    burst: int
    seconds: float


REQUESTS = Allowance("server.too-fast", 200, 1 / 20)
GAMES = Allowance("server.too-many-games", 60, 60)
ARCHIVES = Allowance("server.too-fast", 10, 300)
PLAYERS = Allowance("server.too-many-players", 20, 180)
ALLOWANCES: dict[Cost, Allowance] = {"game": GAMES, "archive": ARCHIVES, "player": PLAYERS}


@lru_cache(maxsize=1024)
def network_at(client: str) -> str:
    """One IPv6 customer holds a whole /64."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    if is_loopback(client):
        return client
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Limits:
    def __init__(self, address: Address, clock: Callable[[], float] = time.monotonic) -> None:
        self._address = address
        self._clock = clock
        self._whole_again: OrderedDict[tuple[Allowance, str], float] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._uploads: Counter[str] = Counter()

    def spend(self, allowance: Allowance, network: str) -> None:
        if self._address.spares(network):
            return
        key, now = (allowance, network), self._clock()
        whole_again = max(self._whole_again.get(key, now), now) + allowance.seconds
        wait = whole_again - now - allowance.burst * allowance.seconds
        if wait > allowance.seconds / 1000:  # Not zero, because sums of floats drift.
            raise DreamwalkError(allowance.error, seconds=math.ceil(wait))
        self._whole_again[key] = whole_again
        self._whole_again.move_to_end(key)
        if len(self._whole_again) > _NETWORKS_REMEMBERED:
            self._whole_again.popitem(last=False)

    def socket(self, network: str) -> AbstractContextManager[None]:
        if self._sockets[network] >= MAX_SOCKETS_PER_NETWORK and not self._address.spares(network):
            raise DreamwalkError("server.too-many-sockets", most=MAX_SOCKETS_PER_NETWORK)
        return _counted(self._sockets, network)

    def upload(self, network: str) -> AbstractContextManager[None]:
        is_full = self._uploads[network] >= MAX_UPLOADS_PER_NETWORK or self._uploads.total() >= MAX_UPLOADS
        if is_full and not self._address.spares(network):
            raise DreamwalkError("server.too-many-uploads")
        return _counted(self._uploads, network)


@contextmanager
def _counted(counter: Counter[str], network: str) -> Iterator[None]:
    counter[network] += 1
    try:
        yield
    finally:
        counter[network] -= 1
        if not counter[network]:
            del counter[network]
