"""What a host tells the application: who is calling, and what the host itself can do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypedDict

from dreamwalk.errors import DreamwalkError

Cost = Literal["game", "archive", "player"]  # What a host may ration.
Reach = Literal["loopback", "lan", "public"]  # Who can reach a server.


class Link(TypedDict):
    url: str
    qr: str
    reach: Reach


class Address(Protocol):
    """Where other devices find the host."""

    @property
    def reach(self) -> Reach: ...

    @property
    def shared_url(self) -> str: ...

    def link(self, path: str) -> Link: ...


@dataclass(frozen=True)
class Caller:
    key: str = ""
    is_owner: bool = False  # The host vouches for it, so no key is needed.
    tab: str = ""  # A tab is not told of its own changes, since it has them in its answers.
    lang: str = "en"
    network: str = ""
    request: str = ""  # Names the call, where the host may make it again after losing the answer.
    is_program: bool = False  # It has commands of its own, and its key is a seat's token.


async def _at_once() -> None:
    pass


@dataclass(frozen=True)
class Host:
    release: str = ""
    address: Address | None = None
    # Awaited before anything imports NumPy, which a browser fetches only after the first move.
    before_thinking: Callable[[], Awaitable[None]] = _at_once
    spend: Callable[[Caller, Cost], None] = lambda _caller, _cost: None  # Raises if the caller has had enough.
    is_storing: Callable[[], bool] = lambda: False  # Long work waits meanwhile.
    partner_bot: str = "expert"
    partner_pace: float = 1.2  # The least seconds between the computer's gestures.

    def reached_at(self) -> Address:
        if self.address is None:
            raise DreamwalkError("app.needs-server")
        return self.address
